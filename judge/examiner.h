// Runs one program on inputs, and gives each run a verdict.
#pragma once

#include "harness/subject.h"
#include "judge/builder.h"
#include "judge/named_files.h"
#include "judge/results.h"
#include "problems/checker.h"

namespace crosscheck {

// An input made ready once, for every submission to share.
struct PreparedInput {
  Batch batch;
  std::string text;
  std::string expected;
};

PreparedInput Prepare(const Subject& subject, Batch batch);

struct Attempt {
  Verdict verdict = Verdict::kAC;
  Execution run;
  Remark remark;  // The fault to report for a WA.
  // Numbers of cases, ascending: those that are wrong only in letter case, and the others.
  std::vector<uint32_t> miscased;
  std::vector<uint32_t> wrong_cases;

  bool OnlyLetterCase() const { return remark.fault == Fault::kLetterCase; }

  // For a WA.
  uint32_t FirstWrongCase() const {
    return OnlyLetterCase() ? miscased.front() : wrong_cases.front();
  }
};

// A built submission and how it is to be judged.
struct Candidate {
  const Subject& subject;
  const Language& language;
  const Sandbox& sandbox;
  const Job& job;
  Domain domain;
  bool ignore_case;
  std::span<const NamedFiles> files = {};
};

class Examiner {
 public:
  explicit Examiner(const Candidate& candidate)
      : candidate_(candidate), runner_(candidate.sandbox, candidate.job) {}

  absl::StatusOr<Attempt> Try(const PreparedInput& input);

 private:
  const Candidate& candidate_;
  Runner runner_;
};

}  // namespace crosscheck
