// The baseline for the queens kernel: sliding attacks from PEXT-indexed tables, as chess engines
// look them up. Needs BMI2.
#pragma once

#include <cstddef>
#include <cstdint>

#include "solvers/bitboard.h"

namespace crosscheck {

// Each function gets its boards in the layout that suits it, here two squares a board.
struct PextBoards {
  const Bitboard* pawns;
  const uint8_t* queen_squares;
  size_t count;
};

// Whole bitboards in the tables, 841 KiB.
void CountByPext(const PextBoards& boards, uint8_t* counts);

// Attacks packed into 16 bits and spread again by PDEP, 210 KiB.
void CountByPextAndPdep(const PextBoards& boards, uint8_t* counts);

}  // namespace crosscheck
