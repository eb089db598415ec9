// An output as lines of tokens, and the list with which it ends.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace crosscheck {

struct TokenLines {
  // Blank lines at the end are dropped.
  static TokenLines Of(std::string_view text);
  std::string Text() const;

  std::vector<std::vector<std::string>> lines;
};

struct TokenPlace {
  size_t line = 0;
  size_t token = 0;

  auto operator<=>(const TokenPlace&) const = default;
};

// The tokens of an output's last line, or its last lines.
class LastList {
 public:
  // Nothing for an output of less than two tokens.
  static std::optional<LastList> In(const TokenLines& output);

  // The whole output with other items, and a count that fits them.
  std::string With(const std::vector<std::string>& others) const;
  bool is_counted() const { return count_.has_value(); }

  std::vector<std::string> items;

 private:
  TokenLines before_;
  bool is_of_lines_ = false;  // If not, the items go on in the last line of `before_`.
  std::optional<TokenPlace> count_;
};

std::optional<int64_t> WholeNumber(std::string_view token);

}  // namespace crosscheck
