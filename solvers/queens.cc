// Runs the queens kernel on one board at a time, or on a vector of boards. Highway compiles the
// SIMD part once for each instruction set, by including this file again.

#include "solvers/queens.h"

#include <algorithm>
#include <array>
#include <bit>

#include "solvers/queens_kernel.h"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/queens.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace crosscheck::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::ScalableTag<Bitboard>;
constexpr size_t kLanes = hn::MaxLanes(Tag());

// A vector of bitboards with the operators of one.
struct Boards {
  hn::Vec<Tag> lanes;

  Boards operator&(const Boards& other) const { return {hn::And(lanes, other.lanes)}; }
  Boards operator|(const Boards& other) const { return {hn::Or(lanes, other.lanes)}; }
  Boards operator-(const Boards& other) const { return {hn::Sub(lanes, other.lanes)}; }
  Boards operator&(Bitboard mask) const { return {hn::And(lanes, hn::Set(Tag(), mask))}; }
  Boards operator~() const { return {hn::Not(lanes)}; }
  Boards operator<<(int bits) const { return {hn::ShiftLeftSame(lanes, bits)}; }
  Boards operator>>(int bits) const { return {hn::ShiftRightSame(lanes, bits)}; }
};

HWY_INLINE void CountVector(const Bitboard* pawns, const Bitboard* queens, uint8_t* counts) {
  const Boards attacked =
      AttackedPawns(Boards{hn::LoadU(Tag(), pawns)}, Boards{hn::LoadU(Tag(), queens)});
  std::array<Bitboard, kLanes> boards;
  hn::StoreU(attacked.lanes, Tag(), boards.data());
  // The scalar units are idle while the vector units fill, so they count. Without `volatile`, the
  // compiler moves the counting back into the vector.
  const volatile Bitboard* stored = boards.data();
  for (size_t i = 0; i < kLanes; ++i) counts[i] = static_cast<uint8_t>(std::popcount(stored[i]));
}

[[maybe_unused]] void CountAll(const Bitboard* pawns, const Bitboard* queens, size_t boards,
                               uint8_t* counts) {
  size_t done = 0;
  for (; done + kLanes <= boards; done += kLanes)
    CountVector(pawns + done, queens + done, counts + done);
  if (done == boards) return;

  // The last few are padded, so that even a single board exercises the vector code.
  std::array<Bitboard, kLanes> last_pawns = {};
  std::array<Bitboard, kLanes> last_queens = {};
  std::array<uint8_t, kLanes> last_counts = {};
  std::copy(pawns + done, pawns + boards, last_pawns.begin());
  std::copy(queens + done, queens + boards, last_queens.begin());
  CountVector(last_pawns.data(), last_queens.data(), last_counts.data());
  std::copy_n(last_counts.begin(), boards - done, counts + done);
}

}  // namespace
}  // namespace crosscheck::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE

namespace crosscheck {
namespace {

void CountOneByOne(const Bitboard* pawns, const Bitboard* queens, size_t boards, uint8_t* counts) {
  for (size_t i = 0; i < boards; ++i) {
    counts[i] = static_cast<uint8_t>(std::popcount(AttackedPawns(pawns[i], queens[i])));
  }
}

}  // namespace

QueensSolver QueensSolverFor(Backend backend) {
  return ForBackend<QueensSolver>(backend, CountOneByOne, N_SSE4::CountAll, N_AVX2::CountAll,
                                  N_AVX3::CountAll);
}

}  // namespace crosscheck
#endif
