// Contests whose programs read a file such as chess.in, and write one such as chess.out.
#pragma once

#include <span>

#include "results/grounds.h"
#include "run/run_pool.h"

namespace crosscheck {

// The input is on standard input too. The first output file that is written is the output.
absl::StatusOr<Execution> RunWithFiles(RunPool& pool, Invocation invocation,
                                       std::span<const NamedFiles> files);

// A few pairs that the source's string literals suggest. Only a run shows whether it opens them.
std::vector<NamedFiles> GuessNamedFiles(std::string_view source);

}  // namespace crosscheck
