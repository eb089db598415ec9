#pragma once

#include "task/task.h"

namespace crosscheck {

// The same tests, where no failure ends the run. The result is the one that `tests` would give,
// with `tests` and `tests_passed` filled in. If they are all `alike`, a program that is too
// slow on each of the first few is spared the rest.
std::shared_ptr<const TestSet> RunningEveryTest(std::shared_ptr<const TestSet> tests, bool alike);

}  // namespace crosscheck
