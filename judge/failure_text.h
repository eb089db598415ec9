// Sentences for compile errors, crashes and broken limits.
#pragma once

#include "judge/examiner.h"

namespace crosscheck {

// Sets the message and the details.
void DescribeCompileError(const Built& built, std::string_view source, Graded& graded);
void DescribeFailedRun(const Attempt& attempt, const Limits& limits, int64_t memory_limit_mib,
                       Graded& graded);

}  // namespace crosscheck
