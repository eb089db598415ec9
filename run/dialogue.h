// Runs a submission and an interactor, each in its own sandbox, with pipes between them.
//
// Who is blamed never depends on who is quicker:
//   - If the interactor rejects or fails on what the submission wrote, that stands.
//   - If the submission fails and the interactor then waits for more, the failure stands.
//   - The interactor sees the end of its input only once the submission has ended well, or has
//     closed its output and waits.
//   - If both wait, that is the submission's fault. So is writing on until the interactor's time
//     is over.
#pragma once

#include "run/dialogue_log.h"
#include "run/sandbox/sandbox.h"

namespace crosscheck {

// A submission's `invocation.input` is a few bytes that it gets before the interactor's.
struct Party {
  Runner& runner;
  const Invocation& invocation;
};

// The side that has no say in the verdict has the ending kStopped.
struct DialogueRuns {
  bool blames_submission() const {
    return !submission.Succeeded() && submission.ending != Ending::kStopped;
  }

  Execution submission;
  Execution interactor;
};

// With a `log`, each message makes a detour through this thread.
absl::StatusOr<DialogueRuns> RunDialogue(Party submission, Party interactor,
                                         const std::function<bool(const Execution&)>& accepts,
                                         DialogueLog* log);

}  // namespace crosscheck
