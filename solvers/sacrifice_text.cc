// The fast path from lines such as "a1 b2 c3\n" to YES and NO. Highway compiles the SIMD part
// once for each instruction set, by including this file again.

#include "solvers/sacrifice_text.h"

#include <algorithm>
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

// What follows each square.
constexpr auto kSeparators = [] {
  std::array<uint8_t, 3 * kMostTidyLanes> separators = {};
  for (size_t i = 0; i < separators.size(); ++i) separators[i] = i % 3 == 2 ? '\n' : ' ';
  return separators;
}();

alignas(16) constexpr std::array<uint8_t, 16> kFileBits = {1, 2, 4, 8, 16, 32, 64, 128};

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

}  // namespace
}  // namespace crosscheck

#endif

HWY_BEFORE_NAMESPACE();
namespace crosscheck::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// A lane holds one byte of one line.
using Tag = hn::CappedTag<uint8_t, kMostTidyLanes>;
using Bytes = hn::Vec<Tag>;
constexpr size_t kLanes = hn::MaxLanes(Tag());

HWY_INLINE Bytes All(uint8_t value) { return hn::Set(Tag(), value); }

HWY_INLINE Bytes Gap(Bytes a, Bytes b) {
  return hn::Or(hn::SaturatedSub(a, b), hn::SaturatedSub(b, a));
}

// Each square is three bytes: a file, a rank and a separator. Gives its index, or 255 if it is bad.
HWY_INLINE Bytes ReadSquares(const uint8_t* text, const uint8_t* wanted_separators) {
  Bytes files;
  Bytes ranks;
  Bytes separators;
  hn::LoadInterleaved3(Tag(), text, files, ranks, separators);
  files = hn::Sub(files, All('a'));
  ranks = hn::Sub(ranks, All('1'));
  const Bytes faults = hn::Or(hn::AndNot(All(7), hn::Or(files, ranks)),
                              hn::Xor(separators, hn::LoadU(Tag(), wanted_separators)));
  return hn::Or3(files, hn::ShiftLeft<3>(ranks), hn::VecFromMask(Tag(), hn::Ne(faults, All(0))));
}

struct Lines {
  Bytes king;
  Bytes rook;
  Bytes enemy;
};

HWY_INLINE Lines ReadLines(const char* text) {
  std::array<uint8_t, 3 * kLanes> squares;
#pragma clang loop unroll(full)
  for (size_t i = 0; i < squares.size(); i += kLanes) {
    hn::StoreU(ReadSquares(reinterpret_cast<const uint8_t*>(text) + 3 * i, &kSeparators[i]), Tag(),
               &squares[i]);
  }
  Lines lines;
  hn::LoadInterleaved3(Tag(), squares.data(), lines.king, lines.rook, lines.enemy);
  return lines;
}

HWY_INLINE hn::Mask<Tag> HasNoAnswer(const Lines& lines) {
  const auto& [king, rook, enemy] = lines;
  const auto bad_text = hn::TestBit(hn::Or3(king, rook, enemy), All(128));
  const auto shared = hn::Or(hn::Eq(king, rook), hn::Eq(rook, enemy));
  // The kings touch when their files differ by at most 1, and their ranks by at most one row of 8.
  const Bytes gaps = hn::Or(Gap(hn::And(king, All(7)), hn::And(enemy, All(7))),
                            Gap(hn::AndNot(All(7), king), hn::AndNot(All(7), enemy)));
  const auto touch = hn::Eq(hn::AndNot(All(1 | 8), gaps), All(0));
  return hn::Or(bad_text, hn::Or(shared, touch));
}

// A byte of the table is one rank of the enemy king's squares, and a bit of that byte is its file.
struct Probes {
  std::array<uint16_t, kTidyLinesAtOnce> offsets;
  std::array<uint8_t, kTidyLinesAtOnce> file_bits;
};

// Returns how many of kLanes lines come before the first that has no answer.
HWY_INLINE size_t AddProbes(const char* text, size_t at, Probes& probes) {
  const Lines lines = ReadLines(text);
  // The two bytes of 512 * king + 8 * rook + rank.
  const Bytes low = hn::Or(hn::ShiftLeft<3>(lines.rook), hn::ShiftRight<3>(lines.enemy));
  const Bytes high = hn::Or(hn::ShiftLeft<1>(lines.king), hn::ShiftRight<5>(lines.rook));
  hn::StoreInterleaved2(low, high, Tag(), reinterpret_cast<uint8_t*>(&probes.offsets[at]));
  const Bytes file_bits =
      hn::TableLookupBytes(hn::LoadDup128(Tag(), kFileBits.data()), hn::And(lines.enemy, All(7)));
  hn::StoreU(file_bits, Tag(), &probes.file_bits[at]);
  const intptr_t first_bad = hn::FindFirstTrue(Tag(), HasNoAnswer(lines));
  return first_bad < 0 ? kLanes : first_bad;
}

// Returns how many of the lines come before the first that has no answer.
size_t ReadProbes(const char* text, size_t lines, Probes& probes) {
  size_t done = 0;
  for (; done + kLanes <= lines; done += kLanes) {
    const size_t good = AddProbes(text + done * kLineBytes, done, probes);
    if (good < kLanes) return done + good;
  }
  if (done == lines) return done;
  // The last few are padded with bad lines, so that even a single one exercises the vector code.
  std::array<char, kLanes * kLineBytes> last = {};
  std::copy(text + done * kLineBytes, text + lines * kLineBytes, last.begin());
  return done + AddProbes(last.data(), done, probes);
}

// A bit for each line, set for YES.
using Answers = std::array<uint8_t, kTidyLinesAtOnce / 8>;

Answers LookUp(const Probes& probes, size_t lines) {
  const auto* table = reinterpret_cast<const uint8_t*>(WinningEnemySquares().data());
  // Plain loads beat a gather.
  std::array<uint8_t, kTidyLinesAtOnce> ranks = {};
#pragma clang loop vectorize(disable) unroll_count(8)
  for (size_t i = 0; i < lines; ++i) ranks[i] = table[probes.offsets[i]];

  Answers yes = {};
  for (size_t i = 0; i < lines; i += kLanes) {
    const Bytes wins = hn::And(hn::LoadU(Tag(), &ranks[i]), hn::LoadU(Tag(), &probes.file_bits[i]));
    hn::StoreMaskBits(Tag(), hn::Ne(wins, All(0)), &yes[i / 8]);
  }
  return yes;
}

char* WriteAnswers(const Answers& yes, size_t lines, char* out) {
  for (size_t i = 0; i < (lines + 7) / 8; ++i) {
    std::memcpy(out, kEightAnswers[yes[i]].data(), 32);
    out += 24 + std::popcount(yes[i]);
  }
  // The last eight were filled up with NO.
  return out - 3 * (-lines % 8);
}

// Short passes over all the lines, since the CPU cannot overlap the rounds of one long loop.
[[maybe_unused]] size_t SolveTidy(const char* text, size_t lines, char*& out) {
  Probes probes;
  const size_t good = ReadProbes(text, std::min(lines, kTidyLinesAtOnce), probes);
  if (good > 0) out = WriteAnswers(LookUp(probes, good), good, out);
  return good;
}

}  // namespace
}  // namespace crosscheck::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE

namespace crosscheck {
namespace {

// A line minus this has its six coordinates in the bits of kCoordinates, and no other bit set.
constexpr uint64_t kOrigin =
    std::bit_cast<uint64_t>(std::array{'a', '1', ' ', 'a', '1', ' ', 'a', '1'});
constexpr uint64_t kCoordinates = 0x0707'00'0707'00'0707;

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

TidySolver TidySacrificeSolver(Backend backend) {
  return ForBackend<TidySolver>(backend, SolveLineByLine, N_SSE4::SolveTidy, N_AVX2::SolveTidy,
                                N_AVX3::SolveTidy);
}

}  // namespace crosscheck
#endif
