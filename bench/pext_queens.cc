#include "bench/pext_queens.h"

#include <immintrin.h>

#include <array>
#include <bit>
#include <span>
#include <vector>

#include "chess/problems/geometry.h"

namespace crosscheck {
namespace {

Bitboard Attacks(Square from, std::span<const Step> steps, Bitboard occupied) {
  Bitboard attacks = 0;
  for (const Step step : steps) {
    for (const Square square : Ray(from, step)) {
      attacks |= square.bit();
      if ((occupied & square.bit()) != 0) break;
    }
  }
  return attacks;
}

struct alignas(32) Slider {
  Bitboard blockers = 0;  // Its lines without their last squares.
  Bitboard lines = 0;
  const Bitboard* whole = nullptr;
  const uint16_t* packed = nullptr;
};

class Tables {
 public:
  Tables() {
    constexpr size_t kEntries = 102'400 + 5'248;
    whole_.reserve(kEntries);
    packed_.reserve(kEntries);
    for (int index = 0; index < kSquareCount; ++index) {
      sliders[index] = {Add(Square::FromIndex(index), std::span(kQueenSteps).first(4)),
                        Add(Square::FromIndex(index), std::span(kQueenSteps).last(4))};
    }
  }

  // A square's rook and bishop share a cache line.
  alignas(64) std::array<std::array<Slider, 2>, kSquareCount> sliders;

 private:
  Slider Add(Square from, std::span<const Step> steps) {
    Slider slider = {0, Attacks(from, steps, 0), whole_.data() + whole_.size(),
                     packed_.data() + packed_.size()};
    for (const Step step : steps) {
      if (SquareList line = Ray(from, step); !line.empty()) {
        line.TakeLast();
        slider.blockers |= line.bits();
      }
    }
    for (uint64_t index = 0; index < uint64_t{1} << std::popcount(slider.blockers); ++index) {
      whole_.push_back(Attacks(from, steps, _pdep_u64(index, slider.blockers)));
      packed_.push_back(static_cast<uint16_t>(_pext_u64(whole_.back(), slider.lines)));
    }
    return slider;
  }

  std::vector<Bitboard> whole_;
  std::vector<uint16_t> packed_;
};

// Seeing through the other queen changes no count, so the pawns are all the blockers it needs.
template <class LookUp>
void Count(PextBoards boards, uint8_t* counts, LookUp look_up) {
  static const Tables tables;
  for (size_t i = 0; i < boards.count; ++i) {
    const Bitboard pawns = boards.pawns[i];
    const auto& first = tables.sliders[boards.queen_squares[2 * i]];
    const auto& second = tables.sliders[boards.queen_squares[2 * i + 1]];
    const Bitboard attacks = look_up(first[0], pawns) | look_up(first[1], pawns) |
                             look_up(second[0], pawns) | look_up(second[1], pawns);
    counts[i] = static_cast<uint8_t>(std::popcount(attacks & pawns));
  }
}

}  // namespace

void CountByPext(const PextBoards& boards, uint8_t* counts) {
  Count(boards, counts, [](const Slider& slider, Bitboard pawns) {
    return slider.whole[_pext_u64(pawns, slider.blockers)];
  });
}

void CountByPextAndPdep(const PextBoards& boards, uint8_t* counts) {
  Count(boards, counts, [](const Slider& slider, Bitboard pawns) {
    return _pdep_u64(slider.packed[_pext_u64(pawns, slider.blockers)], slider.lines);
  });
}

}  // namespace crosscheck
