// Runs one program on inputs, and gives each run a verdict.
#pragma once

#include "judge/builder.h"
#include "judge/results.h"
#include "judge/sandboxed_program.h"
#include "tasks/chess/trial.h"

namespace crosscheck {

// A built submission and how it is to be judged.
struct Candidate {
  const Subject& subject;
  const Language& language;
  const Sandbox& sandbox;
  const Job& job;
  Domain domain;
  bool ignore_case;

  ChessRules rules() const { return {subject, domain, ignore_case}; }
  SandboxedProgram program(int64_t memory_mib = 0) const {
    return {sandbox, language, job, memory_mib};
  }
};

class Examiner {
 public:
  explicit Examiner(const Candidate& candidate)
      : program_(candidate.program()), trial_(candidate.rules(), program_) {}
  Examiner(const Examiner&) = delete;
  Examiner& operator=(const Examiner&) = delete;

  absl::StatusOr<Attempt> Try(const PreparedInput& input) { return trial_.Try(input); }

 private:
  SandboxedProgram program_;
  Trial trial_;
};

}  // namespace crosscheck
