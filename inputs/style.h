// How one input's values are drawn. Faults hide in ties, zeros and bounds, which independent
// uniform values seldom hit, so each input gives each field a distribution and keeps to it.
#pragma once

#include "base/choices.h"
#include "base/limits.h"
#include "inputs/format.h"

namespace crosscheck::inputs {

// How far a count may go above its lower bound. With kAtTheBounds, it may be at its upper one.
inline constexpr int64_t kAtTheBounds = kLargestNumber;
// Every count is at its upper bound, but for those of test cases, or for those within them.
inline constexpr int64_t kOneLargeCase = kAtTheBounds + 1;
inline constexpr int64_t kManySmallCases = kAtTheBounds + 2;

// Mostly very small.
int64_t DrawSize(Choices& choices);

int64_t Uniform(Choices& choices, int64_t least, int64_t most);

// The number in the range that is nearest to 0.
int64_t Simplest(int64_t least, int64_t most);

class Style {
 public:
  Style(const Format& format, Choices& choices, int64_t size);
  virtual ~Style() = default;

  // For a letter, the range is one of places in the alphabet.
  virtual int64_t Draw(int field, int64_t least, int64_t most);
  // Whether the items divide a sum that has a bound about evenly. It is asked once.
  virtual bool SharesSums() { return choices_.OneIn(2) && size_ != kOneLargeCase; }
  // Whether it draws this end of each edge so that the graph is connected.
  virtual bool ShapesEdgesOf(int /*field*/) const { return false; }

  // Later numbers may copy it.
  void Remember(int64_t number);

  Choices& choices() const { return choices_; }

  const Values* values = nullptr;  // What the input has so far, while one is being filled.

 private:
  enum Mode { kSmall, kLow, kHigh, kUniform, kAnyMagnitude, kEdges, kSeen, kEcho, kSame, kModes };

  struct Distribution {
    Mode mode;
    int64_t spread;  // Of kSmall, kLow and kHigh, in steps.
    bool whole;      // Whether a real number's step is 1.
    int64_t first = kBlank;
    bool is_size = false;       // It is drawn as a count is.
    bool counts_cases = false;  // Its items have counts of their own.
  };

  Distribution NewDistribution();
  int64_t DrawCount(int field, int64_t least, int64_t most);
  int64_t DrawIn(Mode mode, const Field& field, const Distribution& distribution, int64_t least,
                 int64_t most);

  const Format& format_;
  Choices& choices_;
  int64_t size_;
  int until_stray_;
  size_t remembered_ = 0;
  std::vector<Distribution> distributions_;
  std::vector<int64_t> earlier_;
};

}  // namespace crosscheck::inputs
