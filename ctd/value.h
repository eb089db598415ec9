// The values of a checktestdata script: exact numbers of any size, and strings.
#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>

namespace crosscheck::ctd {

// An integer is an int64_t whenever it fits in one.
using Value = std::variant<int64_t, mpz_class, mpq_class, std::string>;

// The script is at fault. It never leaves this folder.
struct ScriptError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

inline bool IsInteger(const Value& value) { return value.index() <= 1; }
inline bool IsString(const Value& value) { return std::holds_alternative<std::string>(value); }

// Of decimal digits, with a minus sign or without.
Value IntegerFrom(std::string_view text);

// Of a well-formed number such as -1.5e3. Nothing if its exponent has more than six digits.
std::optional<Value> FloatFrom(std::string_view text);

// Negative, zero or positive. Every number comes before every string.
int Compare(const Value& a, const Value& b);

// `sign` is one of + - * / % ^. Throws ScriptError, also for a result of more than `most_bytes`.
Value Calculate(char sign, const Value& a, const Value& b, size_t most_bytes);

// What it holds outside itself.
size_t BytesOf(const Value& value);

// Short and printable.
std::string TextOf(const Value& value);

}  // namespace crosscheck::ctd
