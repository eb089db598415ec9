// Where a hunt goes once it has used up the ranges that the examples show.
#pragma once

#include "inputs/format.h"

namespace crosscheck::inputs {

inline constexpr int kStepsBeyond = 3;

// Each step, from 1, assumes wider ranges than the one before. Rules among the items of a list
// stay, so a permutation or a tree remains one. The last step also drops the orders between single
// values, which a few examples show by chance.
Format Beyond(Format format, int step);

// Widens one field as that step does.
void WidenRange(Field& field, int step);

}  // namespace crosscheck::inputs
