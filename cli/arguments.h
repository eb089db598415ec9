// The values of all options, and the options that several commands share.
#pragma once

#include "base/parallel.h"
#include "cli/command.h"
#include "harness/catalogue.h"
#include "judge/judge.h"

namespace crosscheck {

struct Arguments {
  std::vector<std::string> problems;
  std::vector<std::string> operands;
  std::vector<std::string> corpus;
  std::string solver;
  std::string folder;
  uint64_t seed = 1;
  uint64_t cases = 0;
  uint64_t jobs = CoreCount();
  Shard shard;
  bool allow_check = false;
  bool ignore_case = false;

  bool json = false;
  std::string junit;
  std::string csv;
  std::string html;

  std::optional<absl::Duration> time;
  std::optional<absl::Duration> time_limit;
  std::optional<absl::Duration> shrink_time;
  uint64_t memory_mib = 0;
  std::string language;
  std::string tests;
  std::string archive_encoding;
  std::string save;
  std::vector<NamedFiles> files;
  Verdict expect = Verdict::kAC;
  WorkshopOptions workshop;

  Domain domain() const { return allow_check ? Domain::kWithImpossible : Domain::kLegal; }
  absl::StatusOr<const Subject*> subject() const { return FindSubject(problems.front()); }
  PlanOptions Plan() const { return {seed, cases, domain()}; }
  JudgeOptions Judging(const Subject& problem) const;

  // The options that can change a verdict, which shards must agree on.
  std::string DescribeJudging(const Subject& problem) const;
};

// A short digest of the files in or below `paths`, which does not depend on where they are.
std::string DescribeFiles(std::string_view label, const std::vector<std::string>& paths);

using Options = std::vector<Option>;

Options operator+(Options options, const Options& more);

Option ProblemOperand(Arguments& arguments);
Option ProblemsOperand(Arguments& arguments);
Option SeedOption(Arguments& arguments);
Option CorpusOption(Arguments& arguments);
Option SolverOption(Arguments& arguments, const std::string& help);
Option AllowCheckOption(Arguments& arguments);
Option IgnoreCaseOption(Arguments& arguments);
Option TestsOption(Arguments& arguments, const std::string& help);
Option JsonOption(Arguments& arguments);

// --json, --junit, --csv and --html.
Options ReportOptions(Arguments& arguments);

// Those, and --seed, --jobs, --shard and --corpus.
Options RunOptions(Arguments& arguments);

// Which inputs `judge` runs.
Options PlanningOptions(Arguments& arguments);

Options WorkshopFlags(Arguments& arguments);

// What `judge` and `stress` share.
Options GradingOptions(Arguments& arguments);

}  // namespace crosscheck
