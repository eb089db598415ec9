// Sentences for compile errors, crashes and broken limits.
#pragma once

#include "judge/builder.h"
#include "results/judge.h"

namespace crosscheck {

// Makes a rejection an ERROR when the source is in a dialect that we have no tools for.
void ExcuseForeignDialect(std::string_view source, Graded& graded);

// The line that names an exception or a sanitizer's finding, if there is one.
std::string_view TellingLine(std::string_view errors);

// Sets the message and the details.
void DescribeCompileError(const Built& built, std::string_view source, Graded& graded);
void DescribeFailure(Verdict verdict, const Execution& run, const Limits& limits,
                     int64_t memory_limit_mib, Graded& graded);

}  // namespace crosscheck
