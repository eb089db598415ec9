// Where a hunt goes once it has used up the ranges that the examples show.
#pragma once

#include "inputs/format.h"

namespace crosscheck::inputs {

inline constexpr int kWideningSteps = 2;
inline constexpr int kStepsBeyond = kWideningSteps + 2;

// Each step, from 1, assumes more than the one before. The first ones widen the ranges, so a
// permutation or a tree remains one. The others are for formats that allow too few inputs: they
// drop the orders between single values, and then every rule.
Format Beyond(Format format, int step);

// Without what a few examples show only by chance: their single numbers may then be equal or in any
// order, and each has the range of them all. Counts stay as they are.
Format WithoutChanceRules(Format format);

// Widens one field as that step does.
void WidenRange(Field& field, int step);

}  // namespace crosscheck::inputs
