// A legacy package's grader. It reads a verdict and a score on each line, and prints one such line.
#pragma once

#include "packages/test_data.h"

namespace crosscheck {

// It never asks the program the same thing twice.
GroupGrader NewCustomGrader(std::shared_ptr<const JuryProgram> program);

}  // namespace crosscheck
