// A rejected program, and the hints that its language's tools give.
#pragma once

#include "judge/draft.h"
#include "judge/workshop.h"
#include "tasks/task.h"

namespace crosscheck {

// Hints go to `graded` as they are found.
class Rejected {
 public:
  Rejected(Workshop& workshop, const Draft& draft, const FailedTest& failure, Graded& graded)
      : workshop(workshop), draft(draft), failure(failure), graded(graded) {}

  absl::Status AskCompiler();

  // Runs the counterexample with sanitizers or their like. That is slow, so it happens only once.
  absl::Status RunWithChecks();

  // Undefined behaviour comes and goes with any change, so a cure has to remove its signs too.
  absl::StatusOr<bool> SignsRemainIn(const Draft& changed);

  bool fails_now_and_then() const { return graded.reruns_failed < graded.reruns; }

  Workshop& workshop;
  const Draft& draft;
  const FailedTest& failure;
  Graded& graded;

 private:
  void Add(std::vector<LineHint> hints);

  size_t warnings_ = 0;
  std::optional<bool> fails_checks_;
};

// The name under which the draft's source is built.
std::string FileOf(const Draft& draft);

}  // namespace crosscheck
