#include "inputs/formula.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "absl/strings/str_format.h"
#include "base/strings.h"

namespace crosscheck::inputs {
namespace {

constexpr Real kNoValue = std::numeric_limits<Real>::quiet_NaN();
constexpr Real kLargestWhole = 9e18L;

bool IsWhole(Real number) {
  return std::abs(number) <= kLargestWhole && number == std::floor(number);
}

// A negative power is a quotient, so that 10^-3 is the same number as 0.001.
Real Power(Real base, Real exponent) {
  return exponent < 0 ? 1 / std::pow(base, -exponent) : std::pow(base, exponent);
}

Real Apply(Formula::Op op, Real a, Real b) {
  if (std::isnan(a) || std::isnan(b)) return kNoValue;
  switch (op) {
    case Formula::kMin: return std::min(a, b);
    case Formula::kMax: return std::max(a, b);
    case Formula::kAbs: return std::abs(a);
    case Formula::kFloor: return std::floor(a);
    case Formula::kCeil: return std::ceil(a);
    case Formula::kSqrt: return std::sqrt(std::max<Real>(a, 0));
    case Formula::kGcd:
      return IsWhole(a) && IsWhole(b) ? std::gcd(static_cast<int64_t>(a), static_cast<int64_t>(b))
                                      : 0;
    case Formula::kPrime: return a > 0 && IsWhole(a) && IsPrime(static_cast<uint64_t>(a));
    case Formula::kNot: return a == 0;
    case Formula::kPower: return Power(a, b);
    case Formula::kMultiply: return a * b;
    case Formula::kDivide: return b == 0 ? Interval::kOpen : a / b;
    case Formula::kRemainder: return b == 0 ? a : std::fmod(std::fmod(a, b) + b, b);
    case Formula::kAdd: return a + b;
    case Formula::kSubtract: return a - b;
    case Formula::kLess: return a < b;
    case Formula::kAtMost: return a <= b;
    case Formula::kEqual: return a == b;
    case Formula::kDiffers: return a != b;
    case Formula::kAnd: return a != 0 && b != 0;
    default: return a != 0 || b != 0;
  }
}

const Operator& OperatorOf(Formula::Op op) {
  return *std::ranges::find(Operators(), op, &Operator::op);
}

}  // namespace

// Miller and Rabin's test, with bases that are enough for 64 bits.
bool IsPrime(uint64_t number) {
  constexpr std::array<uint64_t, 12> kBases = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
  for (const uint64_t base : kBases) {
    if (number % base == 0) return number == base;
  }
  const auto times = [&](uint64_t a, uint64_t b) {
    return static_cast<uint64_t>(static_cast<unsigned __int128>(a) * b % number);
  };
  const auto passes_with = [&](uint64_t base) {
    const int twos = std::countr_zero(number - 1);
    uint64_t power = 1;
    for (uint64_t left = (number - 1) >> twos; left > 0; left /= 2) {
      if (left % 2 == 1) power = times(power, base);
      base = times(base, base);
    }
    bool passes = power == 1;
    for (int i = 0; i < twos; ++i) {
      passes |= power == number - 1;
      power = times(power, power);
    }
    return passes;
  };
  return number > 1 && std::ranges::all_of(kBases, passes_with);
}

const std::vector<Operator>& Operators() {
  using enum Formula::Op;
  static const std::vector<Operator> operators = {
      {kSum, "sum", 0, 1},   {kTotal, "total", 0, 1}, {kMin, "min"},         {kMax, "max"},
      {kAbs, "abs", 0, 1},   {kFloor, "floor", 0, 1}, {kCeil, "ceil", 0, 1}, {kGcd, "gcd"},
      {kSqrt, "sqrt", 0, 1}, {kPrime, "prime", 0, 1}, {kNot, "not", 0, 1},   {kPower, "^", 6},
      {kMultiply, "*", 5},   {kDivide, "/", 5},       {kRemainder, "%", 5},  {kAdd, "+", 4},
      {kSubtract, "-", 4},   {kLess, "<", 3},         {kAtMost, "<=", 3},    {kEqual, "=", 3},
      {kDiffers, "!=", 3},   {kAnd, "and", 2},        {kOr, "or", 1}};
  return operators;
}

Formula Formula::Of(Op op, std::vector<Formula> parts) {
  Formula formula = {.op = op, .parts = std::move(parts)};
  if (formula.is_sum() || !std::ranges::all_of(formula.parts, &Formula::is_number)) return formula;
  const Real number = Evaluate(formula, Values());
  return Of(std::isnan(number) ? 0 : std::clamp(number, -Interval::kOpen, Interval::kOpen));
}

std::vector<const Formula*> Formula::Find(const std::function<bool(const Formula&)>& wanted) const {
  std::vector<const Formula*> found;
  if (wanted(*this)) found.push_back(this);
  for (const Formula& part : parts) Extend(found, part.Find(wanted));
  return found;
}

std::vector<int> Formula::Fields() const {
  return Mapped(Find([](const Formula& part) { return part.op == kField; }), &Formula::field);
}

Real Evaluate(const Formula& formula, const Values& values) {
  const auto scaled = [&](int64_t number) {
    return number == kBlank ? kNoValue : static_cast<Real>(number) / formula.number;
  };
  switch (formula.op) {
    case Formula::kNumber: return formula.number;
    case Formula::kField: return scaled(values.latest[formula.field]);
    case Formula::kPrevious: return scaled(values.previous[formula.field]);
    case Formula::kIndex: return static_cast<Real>(values.index[formula.repeat]);
    case Formula::kSameIndex: {
      const std::vector<int64_t>& list = values.lists[formula.field];
      const int64_t index = values.index[formula.repeat];
      return index >= 1 && index <= std::ssize(list) ? scaled(list[index - 1]) : kNoValue;
    }
    case Formula::kSum:
    case Formula::kTotal: return values.sum;
    default:
      return Apply(formula.op, Evaluate(formula.parts[0], values),
                   formula.parts.size() > 1 ? Evaluate(formula.parts[1], values) : 0);
  }
}

Interval IntervalOf(const Formula& formula,
                    const std::function<Interval(const Formula&)>& of_leaf) {
  if (formula.is_number()) return {formula.number, formula.number};
  if (formula.op <= Formula::kTotal) return of_leaf(formula);
  const Interval a = IntervalOf(formula.parts.front(), of_leaf);
  const Interval b = formula.parts.size() > 1 ? IntervalOf(formula.parts[1], of_leaf) : Interval();
  const bool spans_zero = a.low < 0 && a.high > 0;
  if (formula.op == Formula::kRemainder) return {0, std::max(b.high, a.high)};
  if (formula.op == Formula::kGcd || formula.op == Formula::kPrime || formula.op == Formula::kNot ||
      formula.op >= Formula::kLess || (formula.op == Formula::kDivide && b.low <= 0) ||
      (formula.op == Formula::kPower && a.low < 0 && (b.low != 2 || b.high != 2)))
    return {};
  const auto [low, high] =
      std::minmax({Apply(formula.op, a.low, b.low), Apply(formula.op, a.low, b.high),
                   Apply(formula.op, a.high, b.low), Apply(formula.op, a.high, b.high)});
  const bool folds = formula.op == Formula::kAbs || formula.op == Formula::kPower;
  return {folds && spans_zero ? 0 : std::max(low, -Interval::kOpen),
          std::min(high, Interval::kOpen)};
}

std::string RealText(Real number) {
  constexpr size_t kFewestZerosOfAPower = 7;
  if (std::abs(number) >= Interval::kOpen) return number < 0 ? "-10^40" : "10^40";
  std::string text = absl::StrFormat("%.18Lf", number + 0);
  if (number != std::floor(number)) {
    // With the fewest digits that still give this number.
    for (int digits = 17; digits > 0; --digits) {
      const std::string shorter = absl::StrFormat("%.*Lf", digits, number);
      if (std::strtold(shorter.c_str(), nullptr) == number) text = shorter;
    }
    return text;
  }
  text.erase(text.find('.'));
  if (number == 0) return "0";
  const std::string front = text.substr(0, text.find_last_not_of('0') + 1);
  const size_t zeros = text.size() - front.size();
  if (zeros < kFewestZerosOfAPower) return text;
  return Cat(front == "1" ? "" : front == "-1" ? "-" : front + "*", "10^", zeros);
}

std::string FormulaText(const Formula& formula, const std::function<std::string(int)>& name_of) {
  if (formula.is_number()) return RealText(formula.number);
  if (formula.op == Formula::kIndex) return "index";
  if (formula.op == Formula::kPrevious) return Cat("previous(", name_of(formula.field), ")");
  if (formula.parts.empty()) return name_of(formula.field);
  const Operator& written = OperatorOf(formula.op);
  std::vector<std::string> texts;
  for (const Formula& part : formula.parts) {
    const std::string text = FormulaText(part, name_of);
    const bool is_compound = part.is_number() && text.find_first_of("-^") != std::string::npos;
    const int rank = is_compound ? 4 : part.parts.empty() ? 0 : OperatorOf(part.op).rank;
    const bool joins_left =
        texts.empty() && formula.op != Formula::kPower && !formula.is_comparison();
    const bool needs_brackets = rank != 0 && rank < written.rank + (joins_left ? 0 : 1);
    texts.push_back(needs_brackets ? Cat("(", text, ")") : text);
  }
  if (written.rank == 0) return Cat(written.text, "(", Join(texts, ", "), ")");
  return Join(texts, formula.op >= Formula::kLess ? Cat(" ", written.text, " ")
                                                  : std::string(written.text));
}

}  // namespace crosscheck::inputs
