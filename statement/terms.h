// What a statement says of judging: its limits, and how outputs are compared.
#pragma once

#include "statement/document.h"

namespace crosscheck::statement {

struct JudgingTerms {
  int64_t time_ms = 0;  // 0 if it is not stated.
  int64_t memory_mib = 0;
  std::optional<double> absolute_tolerance;
  std::optional<double> relative_tolerance;
  std::string tolerance_sentence;
  bool ignores_case = false;
  std::string several_answers;  // The words that allow them, if any do.
  bool is_interactive = false;
  bool allows_loose_spacing = false;  // In the input, as are the zeros.
  bool allows_leading_zeros = false;
  std::string on_output;  // The whole section.
};

JudgingTerms JudgingTermsOf(const Document& document);

}  // namespace crosscheck::statement
