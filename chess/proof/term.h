#pragma once

#include <z3++.h>

#include "solvers/bitboard.h"

namespace crosscheck {

// A Z3 bit-vector with the operators of an unsigned 64-bit integer.
struct Term {
  z3::expr bits;

  Term operator&(const Term& other) const { return {bits & other.bits}; }
  Term operator|(const Term& other) const { return {bits | other.bits}; }
  Term operator-(const Term& other) const { return {bits - other.bits}; }
  Term operator&(Bitboard mask) const { return {bits & bits.ctx().bv_val(mask, 64)}; }
  Term operator~() const { return {~bits}; }
  Term operator<<(int count) const { return {z3::shl(bits, count)}; }
  Term operator>>(int count) const { return {z3::lshr(bits, count)}; }
};

}  // namespace crosscheck
