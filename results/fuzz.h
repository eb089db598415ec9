// What `fuzz` reports. All text is printable.
#pragma once

#include "results/common.h"

namespace crosscheck {

// Stored in a campaign as finding.json. Paths are added on loading, so the folder may move.
struct FuzzFinding {
  std::string signature;
  std::string target;
  std::string kind;  // mismatch, crash, timeout, oom or damaged.
  std::string key;   // What the signature is made from.
  std::string solver;
  std::string summary;
  bool reproducible = true;
  bool fixed = false;  // It reproduced once, and no longer does.
  Counterexample counterexample;
  std::string path;
  std::string replay;
};

struct TargetResult {
  std::string target;
  uint64_t executions = 0;
  uint64_t comparisons = 0;
  uint64_t corpus_files = 0;
  std::vector<FuzzFinding> findings;
  std::vector<FuzzFinding> fixed;
  uint64_t executions_per_second = 0;  // On one core, in this run.
  std::string error;
};

struct FuzzResult {
  std::vector<TargetResult> targets;
};

}  // namespace crosscheck
