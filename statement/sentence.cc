#include "statement/sentence.h"

#include "base/pattern.h"
#include "statement/formulas.h"

namespace crosscheck::statement {
namespace {

constexpr size_t kMostTokens = 400;

std::vector<std::string> SplitIntoSentences(const std::string& paragraph) {
  static const Pattern bullet = *Pattern::Compile(R"(^(?:[-*+•]|\d+\.) +)");
  // Formulas and code are passed over.
  static const Pattern end = *Pattern::Compile(
      R"((?:(\${1,3})[^$]{1,300}(?<!\.)\1|`[^`]{1,20}`|\b[ei]\. ?[ge]\.|\.{2,})(*SKIP)(*FAIL)|)"
      R"((?:(?<![\s{'"“‘])|(?<=[\w)] )(?=\. \p{Lu}\p{Ll})|(?<=\S['"]))(?:[.!?]\)?(?:\s+(?=[\p{Lu}$(_*]|\d\S*[≤<])|(?=\p{Lu}\p{Ll}))|。))");
  const std::string text = bullet.Replace(paragraph, "");
  std::vector<std::string> sentences;
  size_t start = 0;
  end.ForEach(text, [&](Pattern::Groups& /*groups*/, Pattern::Span span) {
    sentences.emplace_back(Trim(std::string_view(text).substr(start, span.end - start)));
    start = span.end;
  });
  if (start < text.size()) sentences.push_back(text.substr(start));
  return sentences;
}

}  // namespace

bool Mention::has_running_index() const {
  static const Pattern running =
      *Pattern::Compile(R"(^[ijkl](?:[-+]1)?(?:,?[ijkl](?:[-+]1)?){0,2}$)");
  return running.Search(index).has_value();
}

bool Sentence::has_words() const {
  return std::ranges::count(pieces, Piece::kWord, &Piece::kind) > 0;
}

Sentence ParseSentence(std::string_view text, const Notation& notation) {
  const std::vector<Token> tokens = TokensOf(text, notation);
  Sentence sentence = {.text = Join(Words(text), " ")};
  if (tokens.size() > kMostTokens) {
    sentence.pieces.push_back({Piece::kMath, "", {Math::kUnparsed}});
    return sentence;
  }
  for (size_t next = 0; next < tokens.size();) {
    const Token& token = tokens[next];
    const size_t first = next;
    if (std::optional<Math> math = ReadMath(tokens, next, sentence.mentions)) {
      sentence.pieces.push_back(
          {Piece::kMath, next == first + 1 ? token.text : "", *std::move(math)});
    } else {
      ++next;
      sentence.pieces.push_back(token.kind == Token::kWord ? Piece{Piece::kWord, Lower(token.text)}
                                : token.kind == Token::kQuoted ? Piece{Piece::kQuoted, token.text}
                                                               : Piece{Piece::kSign, token.text});
    }
    for (size_t i = first; i < next; ++i) {
      if (tokens[i].is_doubtful)
        sentence.doubts.push_back(Cat(tokens[i].text, tokens[i + 2].text, " was read as ",
                                      tokens[i].text, "^", tokens[i + 2].text));
    }
  }
  return sentence;
}

std::vector<Sentence> SentencesOf(const Document& document, const Notation& notation) {
  std::vector<Sentence> sentences;
  for (const Section& section : document.sections) {
    for (const Paragraph& paragraph : section.paragraphs) {
      if (paragraph.is_picture) continue;
      for (const std::string& text : SplitIntoSentences(paragraph.text)) {
        sentences.push_back(ParseSentence(text, notation));
        sentences.back().role = section.role;
      }
    }
  }
  return sentences;
}

}  // namespace crosscheck::statement
