#pragma once

#include <variant>

#include "results/audit.h"
#include "results/contest.h"
#include "results/fuzz.h"
#include "results/judge.h"
#include "results/mutants.h"
#include "results/verify.h"

namespace crosscheck {

// All that one command found.
struct Results {
  std::string command;
  uint64_t seed = 1;
  Shard shard;
  // The options and inputs that shards must share to be parts of one run.
  std::string run;
  bool interrupted = false;
  std::variant<VerifyResult, JudgeResult, FuzzResult, MutantsResult, ContestResult, AuditResult>
      body;
};

}  // namespace crosscheck
