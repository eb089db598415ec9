// What a statement says of judging: its limits, and how outputs are compared.
#pragma once

#include "statement/document.h"

namespace crosscheck::statement {

struct JudgingTerms {
  int64_t time_ms = 0;  // 0 if it is not stated.
  int64_t memory_mib = 0;
  std::optional<double> absolute_tolerance;
  std::optional<double> relative_tolerance;
  bool ignores_case = false;
  std::string several_answers;  // The words that allow them, if any do.
  bool is_interactive = false;
};

JudgingTerms JudgingTermsOf(const Document& document);

}  // namespace crosscheck::statement
