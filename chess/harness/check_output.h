// The output checker behind `check`, which streams all three files.
#pragma once

#include "chess/harness/subject.h"
#include "chess/problems/checker.h"

namespace crosscheck {

struct CheckedOutput {
  uint64_t cases = 0;
  Remark remark;  // Its text names the case.
};

// An error means that the jury's input or answer is at fault. `answer` may be null.
absl::StatusOr<CheckedOutput> CheckOutput(const Subject& subject, Lexer& input, Lexer& output,
                                          Lexer* answer, bool ignore_case);

}  // namespace crosscheck
