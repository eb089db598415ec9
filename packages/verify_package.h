// A problem setter's regression test.
#pragma once

#include "packages/problem_task.h"
#include "results/verify.h"

namespace crosscheck {

// Validates every input, checks every answer, and holds each submission to its folder. A shard has
// its share of the tests and of the submissions.
// Without `all_tests`, a submission that keeps timing out does not run on them all.
ProblemCheck VerifyPackage(ProblemTask& task, int jobs, Shard shard, bool all_tests,
                           const ReuseOptions& reuse);

}  // namespace crosscheck
