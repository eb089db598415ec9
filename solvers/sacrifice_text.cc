// The fast path from lines such as "a1 b2 c3\n" to YES and NO. Highway compiles the SIMD part
// once for each instruction set, by including this file again.

#include "solvers/sacrifice_text.h"

#include <array>
#include <bit>
#include <cstring>

#include "solvers/sacrifice.h"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/sacrifice_text.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

#ifndef CROSSCHECK_SACRIFICE_TEXT_SHARED
#define CROSSCHECK_SACRIFICE_TEXT_SHARED

namespace crosscheck {
namespace {

constexpr size_t kLineBytes = 9;

// A line minus this has its six coordinates in the bits of kCoordinates, and no other bit set.
constexpr uint64_t kOrigin =
    std::bit_cast<uint64_t>(std::array{'a', '1', ' ', 'a', '1', ' ', 'a', '1'});
constexpr uint64_t kCoordinates = 0x0707'00'0707'00'0707;

// The text of eight answers, by their bits.
constexpr auto kEightAnswers = [] {
  std::array<std::array<char, 32>, 256> table = {};
  for (size_t bits = 0; bits < table.size(); ++bits) {
    char* text = table[bits].data();
    for (int i = 0; i < 8; ++i) {
      for (const char c : std::string_view((bits >> i & 1) != 0 ? "YES\n" : "NO\n")) *text++ = c;
    }
  }
  return table;
}();

size_t SolveLineByLine(const char* text, size_t lines, char*& out) {
  size_t done = 0;
  for (; done < lines; ++done, text += kLineBytes) {
    uint64_t line = 0;
    std::memcpy(&line, text, sizeof line);
    line -= kOrigin;
    if ((line & ~kCoordinates) != 0 || text[8] != '\n') break;
    const auto square_at = [&](int bit) {
      return Square::FromIndex(static_cast<int>((line | line >> 5) >> bit & 63));
    };
    const SacrificeCase position = {square_at(0), square_at(24), square_at(48)};
    if (position.king == position.rook ||
        ((KingZone(position.king.bit()) | position.rook.bit()) & position.enemy_king.bit()) != 0) {
      break;
    }
    const size_t yes = SolveSacrifice(position) ? 1 : 0;
    std::memcpy(out, kEightAnswers[yes].data(), 4);
    out += 3 + yes;
  }
  return done;
}

}  // namespace
}  // namespace crosscheck

#endif

HWY_BEFORE_NAMESPACE();
namespace crosscheck::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// Each 64-bit lane holds one line. Lane i of a load at `text + i` starts at byte 9i, so a line's
// lane is picked from the load that is shifted by its number.
template <class D>
HWY_INLINE hn::Vec<D> LoadLines(D d, const char* text) {
  const hn::Repartition<uint8_t, D> bytes;
  const auto* start = reinterpret_cast<const uint8_t*>(text);
  auto lines = hn::BitCast(d, hn::LoadU(bytes, start));
#pragma clang loop unroll(full)
  for (size_t i = 1; i < hn::MaxLanes(d); ++i) {
    lines = hn::IfThenElse(hn::Eq(hn::Iota(d, 0), hn::Set(d, i)),
                           hn::BitCast(d, hn::LoadU(bytes, start + i)), lines);
  }
  return lines;
}

// Returns the number of each line's bit in the table. Sets bits of `faults` for bad lines.
template <class D>
HWY_INLINE hn::Vec<D> ReadLanes(D d, const char* text, hn::Vec<D>& faults) {
  const hn::Repartition<uint8_t, D> bytes;
  const auto line = hn::Sub(LoadLines(d, text), hn::Set(d, kOrigin));
  const auto newline = hn::ShiftRight<56>(LoadLines(d, text + 1));
  faults = hn::Or3(faults, hn::AndNot(hn::Set(d, kCoordinates), line),
                   hn::Xor(newline, hn::Set(d, '\n')));

  const auto squares = hn::Or(line, hn::ShiftRight<5>(line));
  const auto king = hn::And(squares, hn::Set(d, 63));
  const auto rook = hn::And(hn::ShiftRight<24>(squares), hn::Set(d, 63));
  const auto enemy = hn::And(hn::ShiftRight<48>(squares), hn::Set(d, 63));

  // The kings touch when both gaps, in files and in ranks, are 0 or 1.
  const auto ours = hn::BitCast(bytes, line);
  const auto theirs = hn::BitCast(bytes, hn::ShiftRight<48>(line));
  const auto gaps =
      hn::BitCast(d, hn::Or(hn::SaturatedSub(ours, theirs), hn::SaturatedSub(theirs, ours)));
  const auto touch = hn::Eq(hn::And(gaps, hn::Set(d, 0xFEFE)), hn::Zero(d));
  faults = hn::Or(
      faults, hn::VecFromMask(d, hn::Or(touch, hn::Or(hn::Eq(king, rook), hn::Eq(rook, enemy)))));

  return hn::Or3(hn::ShiftLeft<12>(king), hn::ShiftLeft<6>(rook), enemy);
}

// Returns a bit for each of eight lines whose answer is YES. Plain loads beat a gather, and
// `volatile` keeps the compiler from taking the numbers out of the vector lane by lane.
HWY_INLINE unsigned LookUp(const Bitboard* table, const volatile uint64_t* bits) {
  unsigned answers = 0;
#pragma clang loop unroll(full)
  for (size_t i = 8; i-- > 0;) {
    const uint64_t bit = bits[i];
    answers = 2 * answers + (table[bit / kSquareCount] >> bit % kSquareCount & 1);
  }
  return answers;
}

[[maybe_unused]] size_t SolveTidy(const char* text, size_t lines, char*& out) {
  const hn::CappedTag<uint64_t, 8> d;
  const Bitboard* table = WinningEnemySquares().data();
  char* next = out;
  size_t done = 0;
  for (; done + 8 <= lines; done += 8) {
    auto faults = hn::Zero(d);
    std::array<uint64_t, 8> bits;
#pragma clang loop unroll(full)
    for (size_t i = 0; i < 8; i += hn::MaxLanes(d)) {
      hn::StoreU(ReadLanes(d, text + (done + i) * kLineBytes, faults), d, &bits[i]);
    }
    if (!hn::AllTrue(d, hn::Eq(faults, hn::Zero(d)))) break;
    const unsigned answers = LookUp(table, bits.data());
    std::memcpy(next, kEightAnswers[answers].data(), 32);
    next += 24 + std::popcount(answers);
  }
  out = next;
  // The scalar loop finds the line at fault, or does the last few.
  return done + SolveLineByLine(text + done * kLineBytes, lines - done, out);
}

}  // namespace
}  // namespace crosscheck::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE

namespace crosscheck {

TidySolver TidySacrificeSolver(Backend backend) {
  return ForBackend<TidySolver>(backend, SolveLineByLine, N_SSE4::SolveTidy, N_AVX2::SolveTidy,
                                N_AVX3::SolveTidy);
}

}  // namespace crosscheck
#endif
