// What the tools of a language already know about a program's lines.
#pragma once

#include "judge/draft.h"
#include "judge/workshop.h"
#include "tasks/task.h"

namespace crosscheck {

// The name under which the draft's source is built.
std::string FileOf(const Draft& draft);

absl::StatusOr<std::vector<LineHint>> HintsFromWarnings(Workshop& workshop, const Draft& draft);

// From a run on `test` with sanitizers, or with the checks that its language has in their place.
absl::StatusOr<std::vector<LineHint>> HintsFromCheckedRun(Workshop& workshop, const Draft& draft,
                                                          const Test& test);

}  // namespace crosscheck
