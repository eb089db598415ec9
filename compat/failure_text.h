#pragma once

#include "judge/examiner.h"
#include "judge/failure_sentences.h"

namespace crosscheck {

inline void DescribeFailedRun(const Attempt& attempt, const Limits& limits,
                              int64_t memory_limit_mib, Graded& graded) {
  DescribeFailure(attempt.verdict, attempt.run, limits, memory_limit_mib, graded);
}

}  // namespace crosscheck
