#include "statement/tokens.h"

#include <map>

#include "absl/strings/ascii.h"
#include "base/pattern.h"

namespace crosscheck::statement {
namespace {

// Puts quotations between \x01 and \x02, and takes away what only changes the look. An apostrophe
// within a word becomes \x03.
std::string Tidied(std::string text) {
  static const std::vector<std::pair<Pattern, std::string_view>> steps = {
      {*Pattern::Compile(
           R"(!\[[^\]]*+\]\([^)]*+\)|(?<!\w)\*\*(?=\S)|(?<=\S)\*\*(?![\d(])|\\(?=[_*](?!\}|\x02)))"),
       ""},
      {*Pattern::Compile(
           R"(\\(?:texttt|mathtt|t)\s*\{((?:[^{}\\]|\\.)*+)\}|\{\\tt\s*([^{}]*+)\}|\\texttt\s+(\w))"),
       "\x01$1$2$3\x02"},
      {*Pattern::Compile(
           R"re(`([^`]{1,60})`|"([^"]{1,60})"|[“«]([^”»]{1,60})[”»]|(?<![\w$}])['‘]([^\s'’]{1,20}| )['’](?!\w))re"),
       "\x01$1$2$3$4\x02"},
      {*Pattern::Compile(R"(\\not\s*=)"), "≠"},
      {*Pattern::Compile(R"((?<=_)\\ell(?![a-z]))"), "l"},
      {*Pattern::Compile(R"(\\ell(?![a-z])|ℓ)"), " l"},
      // x' is a name of its own.
      {*Pattern::Compile(
           R"((?<![\p{L}\\'‘`])([A-Za-z])(?:['′]|\^\{?\\prime\}?)(?=[_$]| ?[,<≤=)]| ?\\[lgn]e))"),
       "$1p"},
      {*Pattern::Compile(R"(\${2,3}|\\[()\[\]])"), "$$"},
      {*Pattern::Compile(R"(\^\{?(?:\\[a-z]+\{)?th\}*+(\$?))"), "$1-th"},
      {*Pattern::Compile(
           R"(\\(?:text|mathrm|mathit|mathbf|textrm|operatorname|mbox|emph|textbf|textit)\s*\{([^{}]*+)\})"),
       "$1"},
      {*Pattern::Compile(
           R"((?<=\d)(?:\\[, ;:!]\s*|\{,\}|[,'~])(?=\d{3}(?!\d))|(?<=\d) (?=000(?!\d)))"),
       ""},
      {*Pattern::Compile(R"((?<=\p{L})['’](?=(?:s|t|re|ll)\b))"), "\x03"}};
  for (const auto& [pattern, replacement] : steps) text = pattern.Replace(text, replacement);
  return text;
}

std::string PlainSign(const std::string& sign) {
  static const std::map<std::string, std::string> plain = {
      {"≤", "<="}, {"⩽", "<="},  {"≦", "<="},  {"=<", "<="},  {"≥", ">="},  {"⩾", ">="},
      {"≧", ">="}, {"≠", "!="},  {"<>", "!="}, {"==", "="},   {"−", "-"},   {"×", "*"},
      {"·", "*"},  {"⋅", "*"},   {"∗", "*"},   {"∣", "|"},    {"∑", "sum"}, {"Σ", "sum"},
      {"∈", "in"}, {"⋯", "..."}, {"⋮", "⋮"},   {"..", "..."}, {"**", "^"},  {"–", "—"},
      {"--", "—"}, {"---", "—"}, {"√", "sqrt"}};
  return plain.contains(sign) ? plain.at(sign) : sign;
}

std::string Unquoted(const std::string& quotation) {
  static const Pattern marks =
      *Pattern::Compile(R"([\x01\x02]|^\$(?=.)|(?<=.)\$$|\\(?=[#$%&_{}]))");
  static const Pattern quotes = *Pattern::Compile(R"(^['"`“]{1,2}(.+?)['"`”]{1,2}$)");
  return quotes.Replace(marks.Replace(marks.Replace(quotation, ""), ""), "$1");
}

class Lexer {
 public:
  explicit Lexer(const Notation& notation) : notation_(notation) {}

  std::vector<Token> Run(const std::string& text) {
    static const Pattern token = *Pattern::Compile(
        R"((?<quoted>\x01(?:[^\x01\x02]++|(?&quoted))*+\x02)|\\(?<command>[A-Za-z]++|.)|)"
        R"((?<number>[0-9]++(?:\.[0-9]++)?(?:[eE]-?[0-9]{1,3}\b)?)|)"
        R"((?<word>[A-Za-z]++(?![\p{L}\x03])|\p{L}[\p{L}\p{M}\x03]*+)(?:\s*_\s*(?:\{(?<index>[^{}]{1,20})\}|(?<index>[0-9]++|ij\b|[A-Za-z]))|)"
        R"((?<index>[0-9]{1,2})(?![0-9])|(?<index>(?:\[[^\]\[]{1,6}\]){1,2}))?|)"
        R"((?<sign>\.{2,}|-{2,3}|[<>!=]=|=<|<>|\*\*|[^\s~]))");
    size_t end = 0;
    token.ForEach(text, [&](Pattern::Groups& found, Pattern::Span span) {
      is_joined_ = (span.begin == end && end > 0) && (is_joined_ || !was_mark_);
      end = span.end;
      was_mark_ = false;
      Read(found);
    });
    for (size_t i = 0; i < tokens_.size(); ++i) Classify(i);
    if (notation_.lacks_scripts) RestoreScripts();
    return std::move(tokens_);
  }

 private:
  const Token& At(size_t place) const {
    static const Token none;
    return place < tokens_.size() ? tokens_[place] : none;
  }

  void Add(Token::Kind kind, std::string text, std::string index = "") {
    tokens_.push_back(
        {kind, std::move(text), std::move(index), in_formula_ ? formulas_ : 0, is_joined_});
    is_joined_ = true;
  }

  void Read(Pattern::Groups& found) {
    if (found.contains("quoted")) return Add(Token::kQuoted, Unquoted(found["quoted"]));
    if (found.contains("number")) return Add(Token::kNumber, found["number"]);
    if (found.contains("word")) {
      static const Pattern noise = *Pattern::Compile(R"([\s\[]|\]$|\\[,a-z]*)");
      const std::string index =
          ReplaceAll(ReplaceAll(noise.Replace(found["index"], ""), "]", ","), "−", "-");
      return Add(Token::kWord, ReplaceAll(found["word"], "\x03", ""), index);
    }
    if (found.contains("command")) return ReadCommand(found["command"]);
    if (found["sign"] != "$")
      return Add(Token::kSign, found["sign"].starts_with("..") ? "..." : PlainSign(found["sign"]));
    formulas_ += (in_formula_ = !in_formula_) ? 1 : 0;
    was_mark_ = true;
  }

  void ReadCommand(const std::string& command) {
    if (command == "lfloor" || command == "lceil") Add(Token::kSign, command.substr(1));
    if (IsOneOf(command, Words("lfloor lceil rfloor rceil")))
      return Add(Token::kSign, command[0] == 'l' ? "(" : ")");
    if (IsOneOf(command, Words("{ lbrace } rbrace")))
      return Add(Token::kSign, command == "{" || command == "lbrace" ? "\\{" : "\\}");
    const std::string sign = SignOfCommand(command);
    if (!sign.empty()) return Add(Token::kSign, PlainSign(sign));
    was_mark_ = true;
    is_joined_ &= !IsOneOf(command, std::array{" ", ",", ";", "quad", "qquad"});
  }

  static bool IsOperator(const Token& token) {
    return token.is_comparison() || token.Is("*") || token.Is("+") || token.Is("^") ||
           token.Is("|") || token.Is("in");
  }

  // "a", "A" and "I" are words more often than names, as are some letters in other languages.
  bool IsLetterAName(size_t i) const {
    const Token& before = At(i - 1);
    const Token& after = At(i + 1);
    const auto is_among = [](const Token& token, std::string_view words) {
      return token.kind == Token::kWord && IsOneOf(Lower(token.text), Words(words));
    };
    const bool in_word =
        (after.is_joined && (after.Is("'") || after.Is("’")) && !is_among(At(i + 2), "th")) ||
        (after.Is(".") && At(i + 2).is_joined) || (tokens_[i].is_joined && before.Is("."));
    if (in_word) return false;
    if (!notation_.marks_formulas && !Contains("aAI", tokens_[i].text)) return true;
    return IsOperator(before) || IsOperator(after) ||
           (!Contains("aAI", tokens_[i].text) && is_among(after, "space integers numbers lines")) ||
           (!notation_.marks_formulas &&
            ((after.kind == Token::kSign && !after.Is("-")) || after.kind == Token::kEnd ||
             (after.kind == Token::kWord && after.text.size() == 1) ||
             is_among(after, "and is of has are to or will consists contains lines integers")));
  }

  // As in "made of the letters W and B".
  bool IsListedLetter(size_t i) const {
    const Token& token = tokens_[i];
    if (token.text.size() != 1 || !absl::ascii_isupper(token.text[0]) || !token.index.empty() ||
        token.formula != 0)
      return false;
    const auto joins = [](const Token& one) {
      return one.kind == Token::kQuoted || IsOneOf(one.text, Words(", and or"));
    };
    size_t before = i - 1;
    while (joins(At(before))) --before;
    return joins(At(before == i - 1 ? i + 1 : i - 1)) &&
           ((IsOneOf(At(before).text, Words("characters letters")) &&
             IsOneOf(At(before - 1).text, Words("of the only"))) ||
            (At(before).text == "either" && notation_.marks_formulas));
  }

  void Classify(size_t i) {
    Token& token = tokens_[i];
    if (token.kind != Token::kWord) return;
    if (IsOneOf(token.text, Words("min max gcd")) && At(i + 1).Is("(")) token.kind = Token::kSign;
    if (IsListedLetter(i)) return void(token.kind = Token::kQuoted);
    const bool is_latin = std::ranges::all_of(token.text, absl::ascii_isalpha);
    if (token.kind == Token::kSign || !is_latin) return;
    const bool is_prose =
        IsOneOf(Lower(token.text), Words("and or for all if is of even odd with where th"));
    if (token.text == "mod" &&
        (At(i + 1).kind == Token::kNumber || At(i + 1).kind == Token::kWord) &&
        token.formula != 0 && At(i + 1).formula == token.formula) {
      token = {Token::kSign, "%", "", token.formula};
      return;
    }
    if ((token.formula != 0 && !is_prose) || !token.index.empty() ||
        notation_.long_names.contains(token.text) || (token.text.size() == 1 && IsLetterAName(i)) ||
        (token.text.size() <= 2 && (IsOperator(At(i - 1)) || IsOperator(At(i + 1))) && !is_prose))
      token.kind = Token::kName;
    const bool has_mark =
        At(i + 1).Is("-") || At(i + 1).Is("'") || At(i + 1).Is("’") || At(i + 1).Is(":");
    const Token& ending = At(i + (has_mark ? 2 : 1));
    token.is_ordinal = token.kind == Token::kName && At(i + 1).is_joined && ending.is_joined &&
                       ending.kind == Token::kWord && ending.formula == 0 &&
                       (ending.text.size() > 1) && token.index.empty();
    // The dash is no minus.
    if (token.is_ordinal && has_mark)
      tokens_.erase(tokens_.begin() + static_cast<ptrdiff_t>(i) + 1);
  }

  // `ai` was a_i, and `105` was 10^5.
  void RestoreScripts() {
    std::vector<Token> restored;
    for (size_t i = 0; i < tokens_.size(); ++i) {
      Token token = tokens_[i];
      if (token.kind == Token::kNumber) {
        RestorePower(i, restored);
        continue;
      }
      const bool ends_list =
          restored.size() >= 2 && (restored.back().Is("...") || restored.end()[-2].Is("..."));
      const std::string rest = token.text.substr(std::min<size_t>(1, token.text.size()));
      const bool had_index =
          (token.kind == Token::kWord || token.kind == Token::kName) && token.index.empty() &&
          absl::ascii_isalpha(token.text[0]) &&
          ((IsOneOf(rest, Words("i j ij")) && token.text != "Hi") ||
           (rest == "k" && token.text != "ok" && At(i + 1).is_comparison()) ||
           (ends_list && rest.size() == 1 && std::ranges::any_of(restored, [&](const Token& one) {
              return !one.index.empty() && one.text[0] == token.text[0];
            })));
      if (had_index) {
        token = {Token::kName, token.text.substr(0, 1), rest, token.formula, token.is_joined};
        const bool goes_on = At(i + 1).is_joined && At(i + 2).is_joined &&
                             (((At(i + 1).Is("-") || At(i + 1).Is("+")) && At(i + 2).text == "1") ||
                              (At(i + 1).Is(",") && At(i + 2).text == "j"));
        if (goes_on) Append(token.index, At(i + 1).text, At(i + 2).text);
        i += goes_on ? 2 : 0;
      }
      restored.push_back(std::move(token));
    }
    tokens_ = std::move(restored);
  }

  void RestorePower(size_t i, std::vector<Token>& restored) const {
    static const Pattern of_ten = *Pattern::Compile("^10(?:[3-9]|1[0-8])$");
    static const Pattern of_two = *Pattern::Compile("^2(?:1[5-8]|20|29|3[0-2]|6[0-4])$");
    Token token = tokens_[i];
    const auto add = [&](Token::Kind kind, std::string text) {
      restored.push_back({kind, std::move(text), "", token.formula, true});
    };
    // n(n−1)2 was a fraction.
    if (token.text == "2" && token.is_joined && At(i - 1).Is(")") && notation_.has_lost_scripts)
      add(Token::kSign, "/");
    const bool is_of_two = notation_.has_lost_scripts && of_two.Search(token.text);
    if (!is_of_two && !of_ten.Search(token.text)) return restored.push_back(token);
    const size_t base = is_of_two ? 1 : 2;
    const std::string exponent = token.text.substr(base);
    token.text.resize(base);
    token.is_doubtful =
        is_of_two ? !At(i - 1).Is("<") && !At(i + 1).Is("-") : !notation_.has_lost_scripts;
    restored.push_back(token);
    add(Token::kSign, "^");
    add(Token::kNumber, exponent);
  }

  const Notation& notation_;
  std::vector<Token> tokens_;
  int formulas_ = 0;
  bool in_formula_ = false;
  bool is_joined_ = false;
  bool was_mark_ = false;  // The last match gave no token.
};

}  // namespace

bool Token::is_comparison() const {
  return kind == kSign && IsOneOf(text, std::array{"<", "<=", ">", ">=", "=", "!="});
}

Notation Notation::Of(std::string_view text) {
  static const Pattern marks =
      *Pattern::Compile(R"(\$[^$\n]{0,40}(?:\\[a-z]|[_^<≤])[^$\n]*\$|\$[A-Za-z]\$|\\\()");
  static const Pattern scripts =
      *Pattern::Compile(R"(\w ?[\^_] ?[{\w(]|\\[a-z]{2}|\d\*\*\d|\de\d)");
  static const Pattern lost = *Pattern::Compile(
      R"([·⋅×*] ?10[3-9]\b|\b([a-zA-Z])1, ?\1[2]|\b[a-zA-Z][ij] ?[≤<]|≤ ?101[0-8]\b|≤ ?10[4-9]\b[\s\S]*≤ ?10[4-9]\b)");
  static const Pattern chained = *Pattern::Compile(
      R"((?:<=?|≤) ?(?:[A-Za-z]++, ?)?([A-Za-z]{3,12})(?= ?(?:[<≤]|, ?[A-Za-z]++ ?[<≤])))");
  Notation notation = {marks.Search(text).has_value()};
  notation.lacks_scripts = !notation.marks_formulas && !scripts.Search(text);
  notation.has_lost_scripts = notation.lacks_scripts && lost.Search(text);
  chained.ForEach(text, [&](Pattern::Groups& found, Pattern::Span /*span*/) {
    if (!notation.marks_formulas) notation.long_names.insert(found["1"]);
  });
  return notation;
}

std::vector<Token> TokensOf(std::string_view sentence, const Notation& notation) {
  return Lexer(notation).Run(Tidied(std::string(sentence)));
}

std::string SignOfCommand(std::string_view command) {
  static const std::vector<std::pair<std::string_view, std::string_view>> signs = {
      {"≤", "le leq leqslant leqq"},
      {"≥", "ge geq geqslant geqq"},
      {"≠", "ne neq"},
      {"<", "lt"},
      {">", "gt"},
      {"⋅", "cdot"},
      {"×", "times"},
      {"∈", "in"},
      {"∑", "sum"},
      {"...", "dots ldots dotsc"},
      {"⋯", "cdots dotsb"},
      {"⋮", "vdots"},
      {"|", "vert lvert rvert mid"},
      {"frac", "frac dfrac tfrac"},
      {"binom", "binom dbinom tbinom"},
      {"%", "bmod"},
      {"/", "div"},
      {"",
       "left right big Big bigl bigr Bigl Bigr displaystyle textstyle limits quad qquad , ; : ! / "
       "- "
       "rm it bf em tt noindent emph textbf textit text mathrm mathit mathbf underline medskip "
       "smallskip bigskip centering ensuremath xspace relax small"}};
  if (command == " ") return "";
  for (const auto& [sign, commands] : signs) {
    if (IsOneOf(command, Words(commands))) return std::string(sign);
  }
  return std::string(command);
}

}  // namespace crosscheck::statement
