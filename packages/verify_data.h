// The part of `verify` that holds a package's files against its validators.
#pragma once

#include "packages/earlier_results.h"
#include "packages/problem_jury.h"
#include "results/verify.h"

namespace crosscheck {

// Fills in the counts of `check`, and adds to its remarks.
absl::Status VerifyData(const Problem& problem, ProblemJury& jury, int jobs, Shard shard,
                        const EarlierResults& earlier, ProblemCheck& check);

}  // namespace crosscheck
