// Contest input to contest output.
#pragma once

#include <functional>
#include <optional>

#include "chess/harness/subject.h"
#include "chess/problems/lexer.h"

namespace crosscheck {

using Sink = std::function<absl::Status(std::string_view)>;

// Streams, in constant memory. Tidy lines take the solver's fast path and the rest the careful
// reader, which words every error. Answers before an error are still written.
absl::Status SolveText(const Rules& rules, const Solver& solver, Lexer& input, const Sink& write);

struct TextDifference {
  std::string solver;
  std::string description;  // A sentence, without its full stop.
};

// Runs any text, valid or not, with and without each solver's fast path. Says how the two differ.
std::optional<TextDifference> CompareTextPaths(const Rules& rules, std::span<const Solver> solvers,
                                               std::string_view text);

}  // namespace crosscheck
