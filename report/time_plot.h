#pragma once

#include "results/judge.h"

namespace crosscheck {

// A figure of time against input size, with the time limit. Empty if a hunt timed no large input.
std::string TimePlot(const Graded& graded);

}  // namespace crosscheck
