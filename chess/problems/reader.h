// Reads contest input as people save it.
#pragma once

#include "chess/problems/lexer.h"
#include "chess/problems/problem.h"

namespace crosscheck {

class CaseReader {
 public:
  CaseReader(const Rules& rules, Lexer& lexer) : rules_(rules), lexer_(lexer) {}

  // False at the end of the input.
  absl::StatusOr<bool> Next(Position& position);

  // For fast paths, which take cases straight from the lexer once the first has been read.
  uint64_t cases_left() const { return announced_ - done_; }
  void CountAsRead(uint64_t cases) { done_ += cases; }

 private:
  absl::Status ReadCount();
  absl::Status ReadCountedCase(Position& position);

  const Rules& rules_;
  Lexer& lexer_;
  bool started_ = false;
  uint64_t announced_ = 0;
  uint64_t done_ = 0;
  Place count_place_;
};

absl::StatusOr<Batch> ReadBatch(const Rules& rules, std::string_view name, std::string_view text);

// One case with no count before it: all that is left in `lexer`.
absl::StatusOr<Position> ReadLoneCase(const Rules& rules, Lexer& lexer);

// Why `text` is not a square.
std::string WhyNotASquare(std::string_view text);

}  // namespace crosscheck
