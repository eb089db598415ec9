// Any command's results as one flat list. The exit code and every format take pass or fail from
// here, so they cannot disagree.
#pragma once

#include "report/results.h"

namespace crosscheck {

enum class Outcome { kPassed, kSkipped, kFailed, kBadInput, kError };  // Worst last.

std::string_view NameOf(Outcome outcome);

struct Check {
  std::string group;
  std::string name;
  Outcome outcome;
  std::string summary;  // One line.
  std::string details;
  int64_t time_ms = 0;
};

// When nothing was checked, or the run was interrupted, one check says so and fails.
std::vector<Check> ChecksOf(const Results& results);

Outcome WorstOutcome(const Results& results);

}  // namespace crosscheck
