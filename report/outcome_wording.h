// The main sentence and the summary for each kind of `Grounds::outcome`.
#pragma once

#include "results/judge.h"

namespace crosscheck {

// Sets only `summary` and `message`, with no remark on scores, shrinking, hunts or dialects.
Wording WordOutcome(const Graded& graded);

// "out of time on secret/3". It needs no grounds, so it serves for a stored result too.
std::string FailureOnTest(const Graded& graded, std::string_view crash = "crashes");

// "20 tests".
std::string CountOf(uint64_t cases, CaseUnit unit);

std::string SentenceOn(const SolutionsDisagree& solutions);

// "12 of the 40 inputs that it made up".
std::string ShareUsed(const HuntReach& reach);

}  // namespace crosscheck
