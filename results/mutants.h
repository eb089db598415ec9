// What `mutants` reports.
#pragma once

#include "results/common.h"

namespace crosscheck {

struct LayerScore {
  std::string layer;
  bool caught = false;
  uint64_t cases = 0;  // Tried until it was caught, or in all. For the fuzzer, runs.
};

struct MutantScore {
  std::string problem;
  std::string id;
  bool equivalent = false;
  std::vector<std::string> caught_by;
  std::vector<LayerScore> layers;
  uint64_t uniform_cases = 0;
  uint64_t uniform_wrong = 0;
  std::string witness;  // A legal position on which it differs from the reference.
  std::string failure;  // Empty unless it survived, or is not what it claims to be.
  std::string error;
};

struct MutantsResult {
  std::vector<MutantScore> mutants;
  std::vector<TestFileRemark> test_files;
};

}  // namespace crosscheck
