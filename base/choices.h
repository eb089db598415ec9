// Generators draw from a Choices source, so that fuzzer bytes and seeds share one generator.
#pragma once

#include <cstdint>
#include <span>
#include <utility>

namespace crosscheck {

class Choices {
 public:
  virtual ~Choices() = default;

  // A number from 0 to `bound` - 1. `bound` is at least 1.
  virtual int Below(int bound) = 0;

  int Between(int least, int most) { return least + Below(most - least + 1); }
  bool OneIn(int odds) { return Below(odds) == odds - 1; }

  template <class Items>
  auto Pick(const Items& items) {
    return items[Below(static_cast<int>(items.size()))];
  }

  template <class Items>
  void Shuffle(Items& items) {
    for (int left = static_cast<int>(items.size()); left > 1; --left) {
      std::swap(items[left - 1], items[Below(left)]);
    }
  }
};

// SplitMix64. The standard distributions are avoided because libraries differ in them.
class SeededChoices final : public Choices {
 public:
  // Streams of one seed are unrelated, so each case can have its own.
  explicit SeededChoices(uint64_t seed, uint64_t stream = 0) : state_(Mix(Mix(seed) + stream)) {}

  int Below(int bound) override {
    state_ += 0x9E3779B97F4A7C15;
    return static_cast<int>((Mix(state_) >> 32) * static_cast<uint64_t>(bound) >> 32);
  }

 private:
  static constexpr uint64_t Mix(uint64_t x) {
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9;
    x = (x ^ x >> 27) * 0x94D049BB133111EB;
    return x ^ x >> 31;
  }

  uint64_t state_;
};

// A byte for each choice, so a mutation changes one choice. Past the end, every choice is 0.
class ByteChoices final : public Choices {
 public:
  explicit ByteChoices(std::span<const uint8_t> bytes) : bytes_(bytes) {}

  int Below(int bound) override {
    int value = 0;
    for (int range = bound - 1; range > 0 && !bytes_.empty(); range >>= 8) {
      value = value << 8 | bytes_.front();
      bytes_ = bytes_.subspan(1);
    }
    return value % bound;
  }

  bool exhausted() const { return bytes_.empty(); }

 private:
  std::span<const uint8_t> bytes_;
};

}  // namespace crosscheck
