#include "inputs/value_shapes.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "base/display.h"
#include "base/strings.h"
#include "inputs/collisions.h"
#include "inputs/style.h"

namespace crosscheck::inputs {
namespace {

constexpr int64_t kMostPrimes = 20'000;

// The largest first.
std::vector<int64_t> LargestPrimes(Range range, int64_t count) {
  std::vector<int64_t> primes;
  for (int64_t number = range.most;
       number >= std::max<int64_t>(2, range.least) && std::ssize(primes) < count; --number) {
    if (IsPrime(number)) primes.push_back(number);
  }
  return primes;
}

// Its count of divisors, and the number. The best has the smallest primes, with falling exponents.
std::pair<int64_t, int64_t> WithMostDivisors(int64_t most, size_t place = 0,
                                             int highest_exponent = 62) {
  constexpr std::array kPrimes = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53};
  std::pair<int64_t, int64_t> best = {1, 1};
  int64_t power = 1;
  for (int exponent = 1; exponent <= highest_exponent && most / power >= kPrimes[place];
       ++exponent) {
    power *= kPrimes[place];
    const auto [divisors, rest] = WithMostDivisors(most / power, place + 1, exponent);
    best = std::max(best, {divisors * (exponent + 1), rest * power});
  }
  return best;
}

// The Fibonacci word is the line of the golden slope, read as steps.
bool IsSecondInFibonacciWord(int64_t index) {
  constexpr double kSlope = 0.3819660112501051;
  return std::floor(static_cast<double>(index + 2) * kSlope) !=
         std::floor(static_cast<double>(index + 1) * kSlope);
}

bool IsWallOfCorridor(const Place& place) {
  return place.row % 2 == 1 && place.index != (place.row % 4 == 1 ? place.items - 1 : 0);
}

// The first and the last item stay single, as the border of a grid must.
template <class Item>
const Item& Stretched(const std::vector<Item>& example, int64_t index, int64_t items) {
  const int64_t inner = std::ssize(example) - 2;
  if (index == 0 || index + 1 == items || inner < 1)
    return index == 0 ? example.front() : example.back();
  return example[1 + (index - 1) * inner / (items - 2)];
}

// Spreads the places evenly over the range, so that their values differ if it has enough.
int64_t AtRank(int64_t rank, const Place& place, Range range) {
  return range.least +
         static_cast<int64_t>((__int128{range.most} - range.least + 1) * rank / place.items);
}

}  // namespace

std::string Shape::Text() const {
  switch (kind) {
    case kLeast: return "each as small as it can be";
    case kMost: return "each as large as it can be";
    case kMiddle: return "each in the middle of its range";
    case kRoot: return "each near the root of its bound";
    case kSmall: return "small";
    case kLarge: return "large";
    case kExactly:
    case kEqual: return "all equal";
    case kFew: return Cat("with at most ", Count(number, "different value"));
    case kPeriodic: return Cat("with a period of ", WithCommas(number));
    case kStretched: return "stretched from an example";
    case kMostlyOne: return "mostly equal";
    case kAllButLast: return "all equal but the last";
    case kFibonacci: return "a Fibonacci string";
    case kChequered: return "alternating";
    case kWinding: return "one winding corridor";
    case kRising: return "sorted";
    case kFalling: return "sorted downwards";
    case kConsecutive: return "counting up";
    case kMountain: return "rising and then falling";
    case kZigzag: return "low and high in turn";
    case kPrimes: return "large primes";
    case kManyDivisors: return "with many divisors";
    case kPowersOfTwo: return "near powers of two";
    case kCppCollisions: return "colliding in std::unordered_map";
    case kPythonCollisions: return "colliding in Python's dict or set";
    case kPath: return "a path";
    case kStar: return "a star";
    case kCaterpillar: return "a caterpillar";
    case kBinaryTree: return "a binary tree";
    case kBroom: return "a path that ends in a star";
    case kDeepTree: return "a deep random tree";
    case kCycle: return "a long cycle";
    case kGrid: return "a grid";
    case kBand: return "a path with short cuts";
    case kDense: return "dense";
    case kRandomTree:
    case kRandom: break;
  }
  return "random";
}

int64_t ShapedValues::Fixed(int64_t which, Range range) const {
  SeededChoices choices(shape_.seed, which);
  return Uniform(choices, range.least, range.most);
}

int64_t ShapedValues::OneOfTwo(bool second, Range range) const {
  const int64_t first = Fixed(0, range);
  if (!second || range.least == range.most) return first;
  const int64_t other = Fixed(1, {range.least, range.most - 1});
  return other < first ? other : other + 1;
}

int64_t ShapedValues::FromPool(const Place& place, Range range, Choices& choices) {
  if (shape_.kind == Shape::kPrimes || shape_.kind == Shape::kManyDivisors) {
    if (pool_.empty() && shape_.kind == Shape::kPrimes)
      pool_ = LargestPrimes(range, std::min(shape_.number / 2 + 1, kMostPrimes));
    if (pool_.empty()) pool_ = {WithMostDivisors(std::max<int64_t>(1, range.most)).second};
    return choices.Pick(pool_);
  }
  if (std::ssize(pool_) != place.items) {
    const bool variant = shape_.number % 2 == 1;
    pool_ = shape_.kind == Shape::kCppCollisions
                ? KeysAgainstCpp(place.items, range.most, variant)
                : KeysAgainstPython(place.items, range.most, variant);
  }
  return pool_[place.index];
}

int64_t ShapedValues::At(const Place& place, Range range, Choices& choices) {
  const auto [least, most] = range;
  const auto [index, items, row, rows] = place;
  const int64_t number = shape_.number;
  switch (shape_.kind) {
    case Shape::kLeast: return least;
    case Shape::kMost: return most;
    case Shape::kMiddle: return least + (most - least) / 2;
    case Shape::kRoot: return std::llround(std::sqrt(2.0 * static_cast<double>(std::abs(most))));
    case Shape::kExactly: return number;
    case Shape::kStretched: return Stretched(Stretched(*shape_.example, row, rows), index, items);
    case Shape::kSmall:
      return Uniform(choices, Simplest(least, most),
                     std::min(most, Simplest(least, most) + number));
    case Shape::kLarge: return Uniform(choices, std::max(least, most - number), most);
    case Shape::kEqual: return Fixed(0, range);
    case Shape::kFew: return Fixed(Uniform(choices, 1, number), range);
    case Shape::kPeriodic:
      return number == 2 ? OneOfTwo(index % 2 == 1, range) : Fixed(index % number, range);
    case Shape::kMostlyOne:
      return Uniform(choices, 0, number) == 0 ? Uniform(choices, least, most) : Fixed(0, range);
    case Shape::kAllButLast: return OneOfTwo(index + 1 == items, range);
    case Shape::kFibonacci: return OneOfTwo(IsSecondInFibonacciWord(index), range);
    case Shape::kChequered: return (index + row) % 2 == 0 ? least : most;
    case Shape::kWinding: return OneOfTwo(IsWallOfCorridor(place), range);
    case Shape::kRising: return AtRank(index, place, range);
    case Shape::kFalling: return AtRank(items - 1 - index, place, range);
    case Shape::kConsecutive:
      return std::max(least, std::min<int64_t>(1, most - items + 1)) + index;
    case Shape::kMountain:
      return AtRank(2 * index < items ? 2 * index : 2 * (items - index) - 1, place, range);
    case Shape::kZigzag:
      return AtRank(index % 2 == 0 ? index / 2 : items - 1 - index / 2, place, range);
    case Shape::kPowersOfTwo: {
      const auto bits =
          static_cast<int>(std::bit_width(static_cast<uint64_t>(std::max<int64_t>(1, most))));
      return (int64_t{1} << (number == 2 ? bits - 1 : choices.Below(bits))) - shape_.seed % 2;
    }
    case Shape::kPrimes:
    case Shape::kManyDivisors:
    case Shape::kCppCollisions:
    case Shape::kPythonCollisions: return FromPool(place, range, choices);
    default: return Uniform(choices, least, most);
  }
}

}  // namespace crosscheck::inputs
