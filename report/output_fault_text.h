// What reports say of an output that has the right values in the wrong form.
#pragma once

#include "results/judge.h"

namespace crosscheck {

// Both are empty if it has no such fault. Neither quotes a test.
std::string OutputFaultTitle(const Graded& graded);
std::string OutputFaultAdvice(const Graded& graded);

}  // namespace crosscheck
