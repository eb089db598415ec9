// Arithmetic and comparisons over the values of an input, such as `n*(n-1)/2` and `l <= r`.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <string>
#include <vector>

namespace crosscheck::inputs {

inline constexpr int kNone = -1;
inline constexpr int64_t kBlank = std::numeric_limits<int64_t>::min();

// It holds every 64-bit integer exactly.
using Real = long double;

struct Formula {
  enum Op {
    kNumber,
    kField,
    kPrevious,   // The field in the item before this one.
    kSameIndex,  // The field of an earlier list, at the place that `repeat` has reached.
    kIndex,      // That place, from 1.
    // These are written as calls.
    kSum,    // Over the innermost repeat around its part.
    kTotal,  // Over the whole input.
    kMin,
    kMax,
    kAbs,
    kFloor,
    kCeil,
    kSqrt,
    kGcd,
    kPrime,
    kNot,
    // These stand between their two parts.
    kPower,
    kMultiply,
    kDivide,
    kRemainder,
    kAdd,
    kSubtract,
    kLess,
    kAtMost,
    kEqual,
    kDiffers,
    kAnd,
    kOr,
  };

  static Formula Of(Real number) { return {kNumber, number}; }
  // Parts that are all numbers give a number.
  static Formula Of(Op op, std::vector<Formula> parts);

  bool is_number() const { return op == kNumber; }
  bool is_comparison() const { return op >= kLess && op <= kDiffers; }
  bool is_sum() const { return op == kSum || op == kTotal; }

  // Itself and all below it that pass `wanted`.
  std::vector<const Formula*> Find(const std::function<bool(const Formula&)>& wanted) const;
  // The fields that it reads in the current item.
  std::vector<int> Fields() const;

  bool operator==(const Formula&) const = default;

  Op op = kNumber;
  Real number = 0;  // For a field, what stands for 1.
  int field = kNone;
  int repeat = kNone;
  std::vector<Formula> parts;
};

// How an operator is written, and how tightly it binds. A call has the rank 0.
struct Operator {
  Formula::Op op;
  std::string_view text;
  int rank = 0;
  size_t parts = 2;
};
const std::vector<Operator>& Operators();

// What formulas read while an input is filled or checked. Each list is by field.
struct Values {
  explicit Values(size_t fields = 0)
      : latest(fields), previous(fields, kBlank), index(fields), lists(fields) {}

  std::vector<int64_t> latest;
  std::vector<int64_t> previous;
  std::vector<int64_t> index;
  std::vector<std::vector<int64_t>> lists;  // Only those that a kSameIndex reads.
  Real sum = 0;
};

bool IsPrime(uint64_t number);

// A comparison gives 0 or 1. The result is NaN if it needs an item that does not exist.
Real Evaluate(const Formula& formula, const Values& values);

struct Interval {
  static constexpr Real kOpen = 1e40L;

  Real low = -kOpen;
  Real high = kOpen;
};

// It covers every value of the formula, given those of its leaves and sums.
Interval IntervalOf(const Formula& formula, const std::function<Interval(const Formula&)>& of_leaf);

// A large round number is written as a power of ten.
std::string RealText(Real number);

std::string FormulaText(const Formula& formula, const std::function<std::string(int)>& name_of);

}  // namespace crosscheck::inputs
