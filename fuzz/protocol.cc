#include "fuzz/protocol.h"

namespace crosscheck {
namespace {

// A first byte from here up announces 1 to 64 squares, a byte each.
constexpr int kSpelledOut = 256 - kSquareCount;
constexpr size_t kMostCases = 64;

}  // namespace

Batch DecodeCases(const Rules& rules, std::span<const uint8_t> bytes) {
  ByteChoices choices(bytes);
  Batch batch;
  while (batch.empty() || (!choices.exhausted() && batch.size() < kMostCases)) {
    const int first = choices.Below(256);
    if (first < kSpelledOut) {
      batch.push_back(rules.generate(choices));
      continue;
    }
    Position position;
    while (position.size() < std::min<size_t>(first - kSpelledOut + 1, rules.max_pieces)) {
      position.push_back(Square::FromIndex(choices.Below(kSquareCount)));
    }
    if (HasAnswer(rules, position)) batch.push_back(position);
  }
  return batch;
}

Batch DecodeCases(const Rules& rules, std::string_view bytes) {
  return DecodeCases(rules,
                     std::span(reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size()));
}

std::string EncodeCases(const Batch& batch) {
  std::string bytes;
  for (const Position& position : batch) {
    bytes += static_cast<char>(kSpelledOut + position.size() - 1);
    for (const Square square : position) bytes += static_cast<char>(square.index());
  }
  return bytes;
}

}  // namespace crosscheck
