// The parts that several commands' results share. All text is printable.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/shard.h"

namespace crosscheck {

// A failing input. In chess, also the one position in it that shows the fault.
struct Counterexample {
  std::string input;
  std::string expected;
  std::string actual;
  std::string position;  // Empty when no single position is to blame.
  std::string diagram;   // See board/diagram.h.
  std::string reason;    // Why the answer is right, or what the checker said.
  bool validated = true;

  // Outside chess.
  std::string test;
  std::string expected_near;  // A few lines around the first difference.
  std::string actual_near;
  bool cut = false;          // Whether `input`, `expected` or `actual` is only the start.
  uint64_t shrunk_from = 0;  // The bytes of `test`, when `input` is a smaller one made from it.
};

// A jury's file with something wrong. Unless that is fatal, the file is still used.
struct TestFileRemark {
  std::string path;
  std::string message;
  bool fatal = true;
};

}  // namespace crosscheck
