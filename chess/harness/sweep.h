// Cross-checks a whole domain, or many generated cases, on every core.
#pragma once

#include "base/shard.h"
#include "chess/harness/compare.h"
#include "results/verify.h"

namespace crosscheck {

struct SweepOptions {
  uint64_t seed = 1;
  uint64_t generated_cases = 10'000'000;  // For problems that are not enumerable.
  int jobs = 1;
  Shard shard;
};

struct SweepResult {
  uint64_t cases = 0;
  uint64_t mismatches = 0;
  std::optional<Mismatch> simplest;  // The same for any number of jobs.
};

SweepResult Sweep(const Subject& subject, std::span<const Solver> solvers,
                  const SweepOptions& options);

struct DamageResult {
  uint64_t inputs = 0;
  std::optional<Finding> finding;  // With no command to reproduce it.
};

// Holds the text fast paths against the careful reader on inputs with one bad line: every
// placement that has no answer, and every wrong byte at every column, in every SIMD lane.
DamageResult SweepDamagedText(const Subject& subject, std::span<const Solver> solvers,
                              const SweepOptions& options);

}  // namespace crosscheck
