#include "ctd/value.h"

#include <charconv>

#include "base/display.h"
#include "base/strings.h"

namespace crosscheck::ctd {
namespace {

constexpr int64_t kLargestExponent = 999'999;
constexpr size_t kLongestShownValue = 40;

Value Narrowed(mpz_class number) {
  return number.fits_slong_p() ? Value(number.get_si()) : Value(std::move(number));
}

mpz_class AsInteger(const Value& value) {
  const auto* small = std::get_if<int64_t>(&value);
  return small != nullptr ? mpz_class(*small) : std::get<mpz_class>(value);
}

mpq_class AsFraction(const Value& value) {
  return IsInteger(value) ? mpq_class(AsInteger(value)) : std::get<mpq_class>(value);
}

mpz_class Power(const mpz_class& base, uint64_t exponent) {
  mpz_class power;
  mpz_pow_ui(power.get_mpz_t(), base.get_mpz_t(), exponent);
  return power;
}

size_t BitsOf(const mpz_class& number) { return mpz_sizeinbase(number.get_mpz_t(), 2); }

// Nothing if the result needs more than 64 bits, or is an error.
std::optional<int64_t> CalculateSmall(char sign, int64_t a, int64_t b) {
  int64_t result = 1;
  bool fails = b == 0 || b == -1;
  switch (sign) {
    case '+': fails = __builtin_add_overflow(a, b, &result); break;
    case '-': fails = __builtin_sub_overflow(a, b, &result); break;
    case '*': fails = __builtin_mul_overflow(a, b, &result); break;
    case '/': result = fails ? 0 : a / b; break;
    case '%': result = fails ? 0 : a % b; break;
    default:
      fails = b < 0 || b > 63;
      for (int64_t i = 0; i < b && !fails; ++i) fails = __builtin_mul_overflow(result, a, &result);
  }
  return fails ? std::nullopt : std::optional(result);
}

Value Raised(const Value& base, const Value& exponent, size_t most_bytes) {
  if (!IsInteger(exponent) || !AsInteger(exponent).fits_ulong_p())
    throw ScriptError(Cat(TextOf(exponent), " cannot be an exponent"));
  const uint64_t times = AsInteger(exponent).get_ui();
  const mpq_class number = AsFraction(base);
  const size_t bits = BitsOf(number.get_num()) + BitsOf(number.get_den()) - 2;
  if (bits > 0 && times > 4 * most_bytes / bits) throw ScriptError("a number is too large");
  if (IsInteger(base)) return Narrowed(Power(number.get_num(), times));
  return mpq_class(Power(number.get_num(), times), Power(number.get_den(), times));
}

template <class Number>
Number Combined(char sign, const Number& a, const Number& b) {
  switch (sign) {
    case '+': return a + b;
    case '-': return a - b;
    case '*': return a * b;
    default: return a / b;
  }
}

}  // namespace

Value IntegerFrom(std::string_view text) {
  int64_t small = 0;
  if (std::from_chars(text.begin(), text.end(), small).ec == std::errc()) return small;
  return mpz_class(std::string(text), 10);
}

std::optional<Value> FloatFrom(std::string_view text) {
  const size_t mark = std::min(text.find_first_of("eE"), text.size());
  int64_t exponent = 0;
  if (mark < text.size()) {
    const Value given = IntegerFrom(text.substr(mark + (text[mark + 1] == '+' ? 2 : 1)));
    if (Compare(given, -kLargestExponent) < 0 || Compare(given, kLargestExponent) > 0)
      return std::nullopt;
    exponent = std::get<int64_t>(given);
  }
  std::string digits(text.substr(0, mark));
  if (const size_t point = digits.find('.'); point != std::string::npos) {
    digits.erase(point, 1);
    exponent -= static_cast<int64_t>(digits.size() - point);
  }
  mpq_class number(AsInteger(IntegerFrom(digits)));
  (exponent < 0 ? number.get_den() : number.get_num()) *= Power(10, std::abs(exponent));
  number.canonicalize();
  return number;
}

int Compare(const Value& a, const Value& b) {
  const auto* left = std::get_if<int64_t>(&a);
  const auto* right = std::get_if<int64_t>(&b);
  if (left != nullptr && right != nullptr) return *left < *right ? -1 : *left > *right ? 1 : 0;
  if (IsString(a) && IsString(b)) return std::get<std::string>(a).compare(std::get<std::string>(b));
  if (IsString(a) || IsString(b)) return IsString(a) ? 1 : -1;
  const auto* fraction = std::get_if<mpq_class>(&a);
  if (fraction != nullptr && right != nullptr) return cmp(*fraction, *right);
  return cmp(AsFraction(a), AsFraction(b));
}

Value Calculate(char sign, const Value& a, const Value& b, size_t most_bytes) {
  if (std::holds_alternative<int64_t>(a) && std::holds_alternative<int64_t>(b)) {
    if (const auto result = CalculateSmall(sign, std::get<int64_t>(a), std::get<int64_t>(b)))
      return *result;
  }
  if (IsString(a) || IsString(b)) throw ScriptError("a string stands where a number must");
  if (sign == '^') return Raised(a, b, most_bytes);
  if ((sign == '/' || sign == '%') && Compare(b, 0) == 0) throw ScriptError("it divides by 0");
  if (BytesOf(a) + BytesOf(b) > most_bytes) throw ScriptError("a number is too large");
  if (IsInteger(a) && IsInteger(b))
    return Narrowed(sign == '%' ? AsInteger(a) % AsInteger(b)
                                : Combined(sign, AsInteger(a), AsInteger(b)));
  if (sign == '%') throw ScriptError("% is only for integers");
  return Combined(sign, AsFraction(a), AsFraction(b));
}

size_t BytesOf(const Value& value) {
  if (const auto* text = std::get_if<std::string>(&value)) return text->size();
  if (const auto* large = std::get_if<mpz_class>(&value)) return BitsOf(*large) / 8;
  const auto* fraction = std::get_if<mpq_class>(&value);
  return fraction == nullptr ? 0 : (BitsOf(fraction->get_num()) + BitsOf(fraction->get_den())) / 8;
}

std::string TextOf(const Value& value) {
  if (IsString(value)) return Quoted(Head(std::get<std::string>(value), 1, kLongestShownValue));
  if (BytesOf(value) > kLongestShownValue) return "a very long number";
  return IsInteger(value) ? AsInteger(value).get_str() : Cat(std::get<mpq_class>(value).get_d());
}

}  // namespace crosscheck::ctd
