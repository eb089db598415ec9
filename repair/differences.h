// How far an output is from its answer, and a mended source from the original.
#pragma once

#include "task/program.h"

namespace crosscheck {

// 0 for AC and 1 for a crash. A wrong answer lies between, by how much of it is wrong.
double DistanceFromAnswer(const TestRun& run, std::string_view answer);

// In the order of the original. The texts are as they stand there, and may not be printable.
std::vector<LineEdit> LineEditsBetween(std::string_view original, std::string_view changed);

// `edits` are in order.
std::string WithLineEdits(std::string_view original, std::span<const LineEdit> edits);

// A line that is moved counts once, and one with only a closing brace not at all.
size_t CountLines(std::span<const LineEdit> edits);

// Whether they differ in at most a third of their letters, whatever their case.
bool AreSpeltAlike(std::string_view a, std::string_view b);

}  // namespace crosscheck
