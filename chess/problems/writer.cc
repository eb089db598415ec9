#include "chess/problems/writer.h"

#include "base/strings.h"
#include "chess/board/notation.h"

namespace crosscheck {

void AppendCase(const Rules& rules, const Position& position, std::string& text) {
  for (const Square square : position) {
    text += NameOf(square);
    text += rules.counted() ? ' ' : '\n';
  }
  text.back() = '\n';
}

std::string FormatInput(const Rules& rules, std::span<const Position> batch) {
  std::string text = rules.counted() ? Cat(batch.size(), "\n") : "";
  for (const Position& position : batch) AppendCase(rules, position, text);
  return text;
}

std::string FormatAnswer(int number) { return std::to_string(number) + '\n'; }

std::string FormatAnswer(const SquareList& squares) { return NamesOf(squares, "\n") + '\n'; }

std::string_view TakeAnswer(const Rules& rules, std::string_view& answers) {
  size_t length = 0;
  for (size_t token = 0; token < rules.answer_tokens && length < answers.size(); ++token) {
    length = std::min(answers.find('\n', length), answers.size() - 1) + 1;
  }
  const std::string_view answer = answers.substr(0, length);
  answers.remove_prefix(length);
  return answer;
}

bool SameAnswer(std::string_view a, std::string_view b) {
  return a == b || std::ranges::is_permutation(Words(a), Words(b));
}

}  // namespace crosscheck
