#include "audit/output_text.h"

#include <span>

#include "base/strings.h"
#include "inputs/parse.h"

namespace crosscheck {

TokenLines TokenLines::Of(std::string_view text) {
  TokenLines output;
  for (const std::string_view line : inputs::LinesOfInput(text)) {
    const std::vector<std::string_view> words = Words(line);
    output.lines.emplace_back(words.begin(), words.end());
  }
  return output;
}

std::string TokenLines::Text() const {
  std::string text;
  for (const std::vector<std::string>& line : lines) Append(text, Join(line, " "), "\n");
  return text;
}

std::optional<LastList> LastList::In(const TokenLines& output) {
  const auto& lines = output.lines;
  if (lines.empty() || lines.back().empty() || (lines.size() == 1 && lines[0].size() == 1))
    return std::nullopt;
  const auto count_in = [&](size_t line, size_t items) -> std::optional<TokenPlace> {
    const auto token = std::ranges::find(lines[line], Cat(items));
    if (token == lines[line].end() || lines[line].size() > 2) return std::nullopt;
    return TokenPlace{line, static_cast<size_t>(token - lines[line].begin())};
  };
  const size_t last = lines.size() - 1;
  const auto of_tokens = [&](size_t first, std::optional<TokenPlace> count) {
    LastList list;
    list.items = {lines[last].begin() + static_cast<ptrdiff_t>(first), lines[last].end()};
    list.before_ = output;
    list.before_.lines[last].resize(first);
    list.count_ = count;
    return list;
  };
  const auto of_lines = [&](size_t first, std::optional<TokenPlace> count) {
    LastList list;
    list.items =
        Mapped(std::span(lines).subspan(first), [](const auto& line) { return Join(line, " "); });
    list.before_ = output;
    list.before_.lines.resize(first);
    list.is_of_lines_ = true;
    list.count_ = count;
    return list;
  };
  for (size_t line = 0; line < std::min<size_t>(last, 2); ++line) {
    if (const auto count = count_in(line, last - line)) return of_lines(line + 1, count);
  }
  if (const auto count = last > 0 ? count_in(last - 1, lines[last].size()) : std::nullopt)
    return of_tokens(0, count);
  if (lines[last].size() > 2 && lines[last][0] == Cat(lines[last].size() - 1))
    return of_tokens(1, TokenPlace{last, 0});
  const bool is_table = last > 1 && lines[last].size() == lines[last - 1].size();
  if (!is_table && lines[last].size() > 1) return of_tokens(0, std::nullopt);
  const bool has_heading =
      lines[0].size() != lines[last].size() ||
      WholeNumber(lines[0][0]).has_value() != WholeNumber(lines[last][0]).has_value();
  return of_lines(has_heading ? 1 : 0, std::nullopt);
}

std::string LastList::With(const std::vector<std::string>& others) const {
  TokenLines output = before_;
  if (count_) output.lines[count_->line][count_->token] = Cat(others.size());
  for (const std::string& item : others)
    (is_of_lines_ ? output.lines.emplace_back() : output.lines.back()).push_back(item);
  return output.Text();
}

std::optional<int64_t> WholeNumber(std::string_view token) { return inputs::ReadNumber(token); }

}  // namespace crosscheck
