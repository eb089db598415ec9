// Reads what a line of an input-format file says of its values: kinds, ranges, properties and
// conditions, as in `n 1..100; a 1..n, distinct; n*m <= 500`.
#pragma once

#include "inputs/line_reader.h"

namespace crosscheck::inputs {

// To the end of the line. A note that names no value is about `only_value`, if that is not kNone.
// After a failure the format is of no use.
void ReadNotes(LineReader& line, Format& format, const Names& names, int only_value);

// A formula, or a range such as 1..n.
void ReadLength(LineReader& line, Format& format, int repeat);

// A number that has no bounds yet.
int AddUnknown(Format& format, Field::Kind kind = Field::kNumber);

}  // namespace crosscheck::inputs
