#include "task/comparison.h"

#include <cmath>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "base/display.h"
#include "base/unicode.h"

namespace crosscheck {
namespace {

class Tokens {
 public:
  explicit Tokens(std::string_view text, MoreText more = nullptr)
      : text_(text),
        more_(std::move(more)),
        end_(text.starts_with(kUtf8Bom) ? kUtf8Bom.size() : 0) {}

  std::string_view NextSpace() { return Take(true); }
  std::string_view NextToken() { return Take(false); }

  // Of what was taken last.
  size_t offset() const { return forgotten_ + start_; }
  size_t line() const { return 1 + std::ranges::count(text_.substr(0, start_), '\n'); }

 private:
  std::string_view Take(bool space) {
    start_ = end_;
    while ((end_ < text_.size() || ReadOn()) && absl::ascii_isspace(text_[end_]) == space) ++end_;
    return text_.substr(start_, end_ - start_);
  }

  bool ReadOn() {
    const std::string piece = more_ ? more_() : "";
    if (piece.empty()) return false;
    window_ = Cat(text_.substr(start_), piece);
    text_ = window_;
    forgotten_ += start_;
    end_ -= std::exchange(start_, 0);
    return true;
  }

  std::string_view text_;
  MoreText more_;
  std::string window_;
  size_t forgotten_ = 0;
  size_t start_ = 0;
  size_t end_;
};

bool Agree(std::string_view wanted, std::string_view given, const Comparison& comparison) {
  if (wanted == given) return true;
  const bool tolerant = comparison.absolute_tolerance || comparison.relative_tolerance;
  if (const std::optional<double> right = tolerant ? ParseNumber(wanted) : std::nullopt) {
    const std::optional<double> number = ParseNumber(given);
    return number && std::abs(*number - *right) <=
                         std::max(comparison.absolute_tolerance.value_or(0),
                                  comparison.relative_tolerance.value_or(0) * std::abs(*right));
  }
  return !comparison.case_sensitive && absl::EqualsIgnoreCase(ForAbseil(wanted), ForAbseil(given));
}

}  // namespace

std::optional<double> ParseNumber(std::string_view token) {
  double number = 0;
  if (token.find_first_not_of("+-.0123456789eE") != std::string_view::npos ||
      !absl::SimpleAtod(ForAbseil(token), &number) || !std::isfinite(number))
    return std::nullopt;
  return number;
}

absl::StatusOr<Comparison> ParseComparison(const std::vector<std::string>& flags,
                                           Comparison comparison) {
  for (size_t i = 0; i < flags.size(); ++i) {
    const std::string& flag = flags[i];
    const bool absolute = flag == "float_tolerance" || flag == "float_absolute_tolerance";
    const bool relative = flag == "float_tolerance" || flag == "float_relative_tolerance";
    if (flag == "case_sensitive") {
      comparison.case_sensitive = true;
    } else if (flag == "space_change_sensitive") {
      comparison.space_sensitive = true;
    } else if (absolute || relative) {
      const std::optional<double> tolerance = ParseNumber(++i < flags.size() ? flags[i] : "");
      if (!tolerance || *tolerance < 0)
        return BadInput(flag, " needs a number that is not negative");
      if (absolute) comparison.absolute_tolerance = tolerance;
      if (relative) comparison.relative_tolerance = tolerance;
    } else {
      return BadInput("the default output validator has no flag ", Quoted(flag));
    }
  }
  return comparison;
}

std::optional<Difference> FirstDifference(std::string_view answer, std::string_view output,
                                          const Comparison& comparison,
                                          const MoreText& more_answer) {
  Tokens right(answer, more_answer);
  Tokens given(output);
  const auto differ = [&](TokenDifference::Kind kind, std::string_view wanted,
                          std::string_view got) {
    return Difference{right.offset(),
                      given.offset(),
                      {kind, given.line(), Head(wanted, 40, 40), Head(got, 40, 40)}};
  };
  while (true) {
    const std::string_view wanted_space = right.NextSpace();
    if (const std::string_view space = given.NextSpace();
        comparison.space_sensitive && space != wanted_space)
      return differ(TokenDifference::kSpacing, wanted_space, space);
    const std::string_view wanted = right.NextToken();
    const std::string_view token = given.NextToken();
    if (wanted.empty() && token.empty()) return std::nullopt;
    if (wanted.empty()) return differ(TokenDifference::kSurplus, wanted, token);
    if (token.empty()) return differ(TokenDifference::kMissing, wanted, token);
    if (!Agree(wanted, token, comparison)) return differ(TokenDifference::kToken, wanted, token);
  }
}

}  // namespace crosscheck
