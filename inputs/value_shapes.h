// How the values of one field run through a large input, as a setter's generators would have them.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/choices.h"
#include "inputs/ranges.h"

namespace crosscheck::inputs {

struct Shape {
  enum Kind {
    kRandom,
    kLeast,
    kMost,
    kMiddle,
    kRoot,       // Near the square root of the upper bound.
    kExactly,    // `number`.
    kStretched,  // `example`, with its inner items repeated. That keeps many a rule that is not
                 // known.
    kSmall,
    kLarge,
    kEqual,
    kFew,
    kPeriodic,
    kMostlyOne,
    kAllButLast,
    kFibonacci,
    kChequered,
    kWinding,  // A grid with one long corridor.
    kRising,
    kFalling,
    kConsecutive,
    kMountain,
    kZigzag,
    kPrimes,
    kManyDivisors,
    kPowersOfTwo,
    kCppCollisions,
    kPythonCollisions,
    // These give both ends of each edge, or each vertex's parent.
    kRandomTree,
    kPath,
    kStar,
    kCaterpillar,
    kBinaryTree,
    kBroom,
    kDeepTree,
    kCycle,
    kGrid,
    kBand,  // Each vertex is joined to the next few.
    kDense,
  };

  bool is_graph() const { return kind >= kRandomTree; }
  // Such as "all equal" or "a path". Only for a field with several values.
  std::string Text() const;
  bool operator==(const Shape&) const = default;

  Kind kind = kRandom;
  int64_t number = 2;  // How many values or how long a period. Other kinds take variants from it.
  uint32_t seed = 0;   // Picks the values that stay the same throughout.
  std::shared_ptr<const std::vector<std::vector<int64_t>>> example;  // A row for each of its lists.
};

// Where a value stands, from 0.
struct Place {
  int64_t index = 0;
  int64_t items = 1;
  int64_t row = 0;  // The index in the repeat around that one.
  int64_t rows = 1;
};

// The values of one field, for any shape that is no graph.
class ShapedValues {
 public:
  explicit ShapedValues(const Shape& shape) : shape_(shape) {}

  int64_t At(const Place& place, Range range, Choices& choices);

 private:
  int64_t Fixed(int64_t which, Range range) const;
  int64_t OneOfTwo(bool second, Range range) const;
  int64_t FromPool(const Place& place, Range range, Choices& choices);

  Shape shape_;
  std::vector<int64_t> pool_;  // For the kinds whose numbers take long to find.
};

}  // namespace crosscheck::inputs
