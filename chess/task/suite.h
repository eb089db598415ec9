// Many inputs, and what a program's run on them comes to in positions.
#pragma once

#include <map>

#include "chess/harness/jury_tests.h"
#include "chess/task/trial.h"
#include "task/task.h"

namespace crosscheck {

struct Suite {
  std::vector<PreparedInput> inputs;
  // For each case of each input, the number of its position among the distinct ones.
  std::vector<std::vector<uint32_t>> position_numbers;
  uint64_t distinct = 0;
};

Suite MakeSuite(const Subject& subject, std::vector<TestInput> inputs, int jobs);

struct Failure {
  size_t input;
  Attempt attempt;
};

struct SuiteOutcome {
  size_t inputs_run = 0;                         // All of these first ones ran.
  uint64_t cases = 0;                            // Distinct positions.
  std::vector<const Position*> wrong_positions;  // Distinct too.
  uint64_t miscased = 0;  // Other positions, wrong in nothing but letter case.
  int64_t cpu_us = 0;
  int64_t memory_kib = 0;
  bool interrupted = false;  // The rest then holds what had been seen by that time.
  // Letter case is blamed only when nothing else is wrong.
  std::optional<Failure> first_failure;
  std::optional<Failure> stopper;  // A failure other than WA, which ends the run.
  // By input, the tokens of each wrong output, in lower case; cut when far too long.
  std::map<size_t, std::string> wrong_outputs;
};

SuiteOutcome Tally(const Suite& suite, const RunLog& log);

}  // namespace crosscheck
