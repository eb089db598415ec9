#pragma once

#include "inputs/format.h"

namespace crosscheck::inputs {

// A row for each line of the format, with what is known of its values. For example:
//   n m         n 2..1000; m 0..5000
//   m times:
//     a b       a 1..1000, at most n; b 1..1000, at most n, not a
std::string Describe(const Format& format);

}  // namespace crosscheck::inputs
