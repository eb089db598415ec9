// What `verify` reports, and the parts that other commands' results share.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/shard.h"

namespace crosscheck {

// A failing input, and the one position in it that shows the fault. All text is printable.
struct Counterexample {
  std::string input;
  std::string expected;
  std::string actual;
  std::string position;  // Empty when no single position is to blame.
  std::string diagram;   // See board/diagram.h.
  std::string reason;
};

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
};

struct VerifyResult {
  std::vector<ProblemCheck> problems;
};

// A jury's test file with something wrong. One that is only untidy is still used.
struct TestFileRemark {
  std::string path;
  std::string message;
  bool fatal = true;
};

}  // namespace crosscheck
