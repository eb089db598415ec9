// How far an output is from its answer, and a mended source from the original.
#pragma once

#include "task/program.h"

namespace crosscheck {

// Only the start of an output or an answer is compared.
inline constexpr size_t kKeptOutputBytes = 16 << 10;

// A wrong answer, or an output that is followed by a failing exit code.
inline bool HasOutputToMend(const TestRun& run) {
  return run.verdict == Verdict::kWA ||
         (run.verdict == Verdict::kRE && run.execution.ending == Ending::kExited &&
          !run.execution.output.empty());
}

// 0 for AC and 1 for a crash. A wrong answer lies between, by how much of it is wrong.
double DistanceFromAnswer(const TestRun& run, std::string_view answer);

// In the order of the original. The texts are as they stand there, and may not be printable.
std::vector<LineEdit> LineEditsBetween(std::string_view original, std::string_view changed);

// The sources that have only some of the changed lines, the fewest first, and then those that lack
// one of several changes within a line.
std::vector<std::string> WithFewerChanges(std::string_view original, std::string_view changed);

// A line that is moved counts once, and one with only a closing brace not at all.
size_t CountLines(std::span<const LineEdit> edits);

// Whether they differ in at most a third of their letters, whatever their case.
bool AreSpeltAlike(std::string_view a, std::string_view b);

}  // namespace crosscheck
