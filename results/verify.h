// What `verify` reports.
#pragma once

#include "results/judge.h"

namespace crosscheck {

struct Finding {
  std::string summary;
  Counterexample counterexample;
  std::string reproduce;
};

struct ProblemCheck {
  std::string problem;
  uint64_t cases = 0;
  uint64_t mismatches = 0;
  bool exhaustive = false;
  bool proved = false;
  uint64_t domain_size = 0;  // 0 when there are too many positions to try.
  uint64_t corpus_cases = 0;
  uint64_t damaged_inputs = 0;
  std::vector<std::string> solvers;
  std::vector<Finding> findings;
  std::string error;  // Why a part of the check could not be done.

  // For a package, whose `cases` are its tests.
  bool is_package = false;
  uint64_t time_limit_ms = 0;
  uint64_t validations = 0;  // Runs of its validators on its own files.
  std::vector<Graded> submissions;
  std::vector<Skipped> skipped;  // Submissions that were not run.
  std::vector<TestFileRemark> test_files;
  uint64_t validators_not_run = 0;
  uint64_t reused = 0;  // Submissions whose results are those of an earlier run.
};

struct VerifyResult {
  std::vector<ProblemCheck> problems;
};

}  // namespace crosscheck
