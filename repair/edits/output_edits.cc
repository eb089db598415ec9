// Edits that come from the difference between an output and the answer.
#include "base/display.h"
#include "base/strings.h"
#include "repair/edits/formats.h"
#include "repair/edits/mending.h"
#include "repair/edits/scopes.h"
#include "task/output_pieces.h"

namespace crosscheck::edits {
namespace {

constexpr size_t kLongestText = 80;
constexpr size_t kMostTexts = 10;
constexpr size_t kLongestShape = 4;  // In lines.

// A part of the answer, as text with numbers between.
struct AnswerShape {
  explicit AnswerShape(std::string_view part) {
    size_t done = 0;
    for (const OutputPiece& piece : PiecesOf(part)) {
      if (piece.kind != OutputPiece::kNumber) continue;
      texts.push_back(part.substr(done, piece.begin - done));
      numbers.push_back(piece);
      done = piece.begin + piece.text.size();
    }
    texts.push_back(part.substr(done));
  }

  // Of a number that has zeros in front, or 0.
  size_t PaddedWidth() const {
    for (const OutputPiece& number : numbers) {
      if (number.text.size() > 1 && number.text[0] == '0' && number.decimals() == 0)
        return number.text.size();
    }
    return 0;
  }

  std::vector<std::string_view> texts;
  std::vector<OutputPiece> numbers;
};

// The first line that differs, those at both ends, and a short answer whole.
std::vector<AnswerShape> ShapesOf(std::string_view answer, std::string_view output) {
  answer = answer.substr(0, answer.find_last_not_of(" \r\n") + 1);
  const std::vector<std::string_view> wanted = Lines(answer);
  if (wanted.empty()) return {};
  const std::vector<std::string_view> given = Lines(output);
  const auto differs = std::ranges::mismatch(wanted, given, {}, Words, Words).in1;
  std::vector<std::string_view> parts = {differs != wanted.end() ? *differs : wanted[0], wanted[0],
                                         wanted.back()};
  if (wanted.size() <= kLongestShape) parts.push_back(answer);
  std::erase_if(parts,
                [](std::string_view part) { return PrintableLines(Trim(part)) != Trim(part); });
  return Mapped(parts, [](std::string_view part) { return AnswerShape(part); });
}

class OutputEditor {
 public:
  OutputEditor(const Outline& outline, std::string_view output, std::string_view answer)
      : outline_(outline), output_(output), shapes_(ShapesOf(answer, output)) {}

  std::vector<Edit> Run() {
    for (const Block& block : FindBlocks(outline_)) {
      for (size_t i = 0; i < block.statements.size(); ++i) {
        const Range statement = block.statements[i];
        if (Prints(outline_, outline_.Find(statement.first, statement.end, "( <<") - 1))
          found_.push_back(Removal(outline_, block, i));
      }
      if (!block.is_bare) AddMissingLine(block);
    }
    for (int i = 0; i < outline_.size(); ++i) {
      const std::optional<FormatString> format = FormatString::At(outline_, i);
      if (format && MayBePrinted(*format, i)) ChangeLiteral(*format, i);
      if (Prints(outline_, i) && outline_.Is(i + 1, "(")) ChangeArguments(i + 1);
      ChangeDecimals(i);
    }
    DropRepeats(found_);
    std::erase_if(found_, [&](const Edit& edit) {
      return edit.text == outline_.source.substr(edit.begin, edit.end - edit.begin);
    });
    return std::move(found_);
  }

 private:
  void Offer(Range range, std::string text) {
    found_.push_back(Replacement(outline_, range, std::move(text)));
  }

  // One with no value in it: a heading, a closing line, or the "no" of an `if` that says "yes".
  void AddMissingLine(const Block& block) {
    const bool is_python = outline_.syntax.language == "python";
    if (!is_python && !(outline_.syntax.has_preprocessor && IsMentioned(outline_, "printf")))
      return;
    for (const AnswerShape& shape : shapes_) {
      const std::string_view line = Trim(shape.texts[0]);
      if (!shape.numbers.empty() || line.size() > kLongestText || Contains(line, "\n") ||
          Contains(output_, line))
        continue;
      const std::string text = FormatString{}.Escaped(line);
      const std::string code =
          is_python ? Cat("print(\"", text, "\")") : Cat("puts(\"", text, "\");");
      size_t end = block.statements.size();
      for (size_t i = 0; i < end; ++i) {
        const auto [first, after] = block.statements[i];
        if (outline_.Is(first, "if") && outline_.Find(first, after, "else") == after)
          found_.push_back(
              Insertion(outline_, block, i + 1, (is_python ? "else: " : "else ") + code));
      }
      if (block.parent >= 0) continue;
      if (end > 0 && outline_.Is(block.statements.back().first, "return")) --end;
      for (const size_t place : {end, size_t{0}})
        found_.push_back(Insertion(outline_, block, place, code));
    }
  }

  bool MayBePrinted(const FormatString& format, int token) const {
    if (outline_.Is(outline_.parent(token) - 1, "scanf fscanf sscanf split open freopen fopen") ||
        outline_.Is(token - 1, "== != case") || outline_.Is(token + 1, "== !="))
      return false;
    return std::ranges::all_of(format.texts, [&](std::string_view text) {
      return Contains(output_, Trim(text.substr(0, text.find_first_of("\\%{"))));
    });
  }

  void ChangeLiteral(const FormatString& format, int token) {
    const auto offer = [&](FormatString changed, int end) {
      std::string& last = changed.texts.back();
      const size_t size = last.size();
      const std::string own =
          Contains(format.texts.back(), "\\n") || format.texts.back().ends_with("/n") ? "\\n" : "";
      for (const std::string& ending :
           {own, std::string(own.empty() ? "\\n" : ""), std::string(" ")}) {
        last.erase(size).append(ending);
        const bool is_no_letter = changed.quote == '\'' && outline_.syntax.types_come_first &&
                                  last.size() != (last.starts_with('\\') ? 2 : 1);
        if (!is_no_letter) Offer({token, end}, changed.Written());
      }
    };
    if (format.fields.empty()) RemoveOperand(token);
    // Plain text needs none of the values that follow a format.
    const int call_end = outline_.Is(token + 1, ", %") && !format.fields.empty()
                             ? outline_.partner(outline_.parent(token))
                             : kNoToken;
    for (const AnswerShape& shape : shapes_) {
      if (format.fields.empty() || (shape.numbers.empty() && call_end > token)) {
        for (const std::string_view text : PlainTextsOf(shape))
          offer({format.quote, {format.Escaped(text)}}, std::max(token + 1, call_end));
      } else if (shape.numbers.size() >= format.fields.size()) {
        for (const size_t first : {size_t{0}, shape.numbers.size() - format.fields.size()}) {
          for (const FormatString& changed : InShape(format, shape, first))
            offer(changed, token + 1);
        }
      }
    }
    if (outline_.Is(token - 2, "input")) return;  // It is better with no prompt than a blank one.
    FormatString bare = format;
    std::ranges::fill(bare.texts, " ");
    bare.texts.front() = bare.texts.back() = "";
    offer(bare, token + 1);
    FormatString own = format;
    if (own.texts.back().ends_with("\\n")) own.texts.back().resize(own.texts.back().size() - 2);
    offer(own, token + 1);
  }

  // What stands between its numbers, and then each word and mark of that.
  static std::vector<std::string_view> PlainTextsOf(const AnswerShape& shape) {
    std::vector<std::string_view> texts;
    const auto add = [&](std::string_view text) {
      if (!text.empty() && text.size() <= kLongestText && texts.size() < kMostTexts &&
          !IsOneOf(text, texts))
        texts.push_back(text);
    };
    std::ranges::for_each(shape.texts, add);
    for (const std::string_view text : shape.texts) {
      for (const OutputPiece& piece : PiecesOf(text)) add(piece.text);
    }
    return texts;
  }

  // Its fields stand for the shape's numbers from `first` on.
  static std::vector<FormatString> InShape(FormatString format, const AnswerShape& shape,
                                           size_t first) {
    const size_t count = format.fields.size();
    for (size_t i = 0; i <= count; ++i)
      format.texts[i] = format.Escaped(shape.texts[first + i].substr(0, kLongestText));
    if (first > 0) format.texts[0].clear();
    const FormatString with_own_fields = format;
    for (size_t i = 0; i < count; ++i) {
      const OutputPiece& number = shape.numbers[first + i];
      std::string& field = format.fields[i];
      if (number.decimals() > 0 || field.starts_with('%'))
        field = WithDecimals(field, std::max(0, number.decimals()));
      if (shape.PaddedWidth() > 0 && number.text.size() == shape.PaddedWidth())
        field = WithZerosInFront(field, number.text.size());
    }
    return {with_own_fields, format};
  }

  // As in input("n? "), print("sum", s) and cout << "sum " << s.
  void RemoveOperand(int token) {
    const int first = outline_.Is(token - 1, "f $") ? token - 1 : token;
    const auto join = [&](int from, int to) {
      found_.push_back(
          {outline_.token(from).begin, outline_.token(to).begin, "", outline_.token(token).line});
    };
    if (outline_.Is(first - 1, "(") && outline_.Is(token + 1, ")")) {
      Offer({first, token + 1}, "");
    } else if (outline_.Is(token + 1, ", + <<")) {
      join(first, token + 2);
    } else if (outline_.Is(first - 1, ", + <<")) {
      found_.push_back({outline_.token(first - 2).end(), outline_.token(token).end(), "",
                        outline_.token(token).line});
    }
  }

  // Of the first number that has any, or 0.
  int decimals() const {
    for (const AnswerShape& shape : shapes_) {
      for (const OutputPiece& number : shape.numbers) {
        if (number.decimals() > 0) return number.decimals();
      }
    }
    return 0;
  }

  void ChangeArguments(int open) {
    const int close = outline_.partner(open);
    Range before;
    for (Range one = {open + 1}; one.first < close; before = one, one.first = one.end + 1) {
      one.end = outline_.Find(one.first, close, ",");
      const std::string_view text = outline_.TextOf(one);
      if (text.empty() || outline_.token(one.first).kind == TokenKind::kString ||
          outline_.Is(one.first + 1, "="))
        continue;
      if (before.end > 0 && outline_.token(before.first).kind != TokenKind::kString) {
        Offer({before.first, one.end}, Cat(text, ", ", outline_.TextOf(before)));
      }
      if (outline_.syntax.language != "python") continue;
      if (decimals() > 0) Offer(one, Cat("format(", text, ", \".", decimals(), "f\")"));
      if (Contains(output_, ".0")) Offer(one, Cat("round(", text, ")"));
      if (output_.find_first_of("[(") != std::string_view::npos) Offer(one, Cat("*", text));
    }
  }

  void ChangeDecimals(int token) {
    if (decimals() == 0) return;
    const bool is_count =
        outline_.token(token).kind == TokenKind::kNumber && outline_.Is(token + 1, ")") &&
        (outline_.Is(outline_.parent(token) - 1, "setprecision precision round Round toFixed") ||
         outline_.Is(token - 1, ":"));
    if (is_count) Offer({token, token + 1}, Cat(decimals()));
    if (outline_.Is(token, "cout") && outline_.Is(token + 1, "<<")) {
      const std::string_view prefix = outline_.Is(token - 1, "::") ? "std::" : "";
      Offer({token, token + 1}, Cat("cout << ", prefix, "fixed"));
      Offer({token, token + 1},
            Cat("cout << ", prefix, "fixed << ", prefix, "setprecision(", decimals(), ")"));
      Offer({token, token + 1}, Cat("cout.precision(", decimals(), "), std::cout << std::fixed"));
    }
  }

  const Outline& outline_;
  std::string_view output_;
  std::vector<AnswerShape> shapes_;
  std::vector<Edit> found_;
};

}  // namespace

bool Prints(const Outline& outline, int token) {
  return outline.Is(token,
                    "printf puts putchar fputs fprintf cout print println write writeln Write "
                    "WriteLine Print Println Printf log") ||
         (outline.Is(token, "!") && outline.Is(token - 1, "print println"));
}

std::vector<Edit> FindOutputEdits(const Outline& outline, std::string_view output,
                                  std::string_view answer) {
  return OutputEditor(outline, output, answer).Run();
}

}  // namespace crosscheck::edits
