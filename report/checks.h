// Any command's results as one flat list. The exit code and JUnit take pass or fail from here,
// so they cannot disagree.
#pragma once

#include "results/results.h"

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
  bool is_mark = false;  // A low mark in a contest does not fail the run.
};

// What may be somebody's work and has no verdict. Every report has a row for each.
std::vector<Skipped> WorkWithoutVerdict(const JudgeResult& result);

// For a reader: past the first few files with one reason, a single entry counts the rest.
std::vector<Skipped> Summarised(const std::vector<Skipped>& files);

// "30 submissions", or after Ctrl-C "11 of 300 submissions".
std::string HowManyJudged(const JudgeResult& result);

// When nothing was checked, or the run was interrupted, one check says so and fails.
std::vector<Check> ChecksOf(const Results& results);

Outcome WorstOutcome(const Results& results);

}  // namespace crosscheck
