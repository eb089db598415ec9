// Which inputs the judge runs, and `gen` writes.
#pragma once

#include "chess/harness/corpus.h"
#include "chess/harness/jury_tests.h"

namespace crosscheck {

struct PlanOptions {
  uint64_t seed = 1;
  // Distinct positions. 0 is the whole domain, or kDefaultCases where that is too large.
  uint64_t cases = 0;
  Domain domain = Domain::kLegal;
};

inline constexpr uint64_t kDefaultCases = 500;

// Small inputs come first, so that most failures are small from the start.
std::vector<TestInput> PlanInputs(const Subject& subject, const Corpus& corpus,
                                  const PlanOptions& options);

// Equal for two positions that differ only in the order of pieces of one kind.
std::string BoardKey(const Rules& rules, const Position& position);

}  // namespace crosscheck
