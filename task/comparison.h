// Compares an output with an answer token by token, as the package format's default validator does.
#pragma once

#include <functional>
#include <optional>

#include "base/status.h"
#include "results/grounds.h"

namespace crosscheck {

struct Comparison {
  bool case_sensitive = false;
  bool space_sensitive = false;
  std::optional<double> absolute_tolerance;
  std::optional<double> relative_tolerance;  // Measured against the answer.
  bool may_need_checker = false;             // Nothing says that only one answer is right.
};

// Changes `comparison` by flags such as `float_tolerance 1e-6`.
absl::StatusOr<Comparison> ParseComparison(const std::vector<std::string>& flags,
                                           Comparison comparison = {});

// Decimal, perhaps with an exponent. No infinity, NaN or hexadecimal.
std::optional<double> ParseNumber(std::string_view token);

struct Difference {
  size_t answer_offset;
  size_t output_offset;
  TokenDifference tokens;
};

// Gives the next piece of a text, and an empty one at its end.
using MoreText = std::function<std::string()>;

// `answer` is only the start, if there is `more_answer`.
std::optional<Difference> FirstDifference(std::string_view answer, std::string_view output,
                                          const Comparison& comparison,
                                          const MoreText& more_answer = nullptr);

}  // namespace crosscheck
