#include "search/behaviour.h"

#include <bit>
#include <cmath>

#include "task/comparison.h"

namespace crosscheck {
namespace {

constexpr size_t kTellingTokens = 2;
constexpr size_t kTellingBytes = 200;

size_t KindOf(std::string_view token) {
  const std::optional<double> number = ParseNumber(token);
  // This tells "yes" from "no", without making every string a kind of its own.
  if (!number) return 128 + std::min<size_t>(token.size(), 12);
  const double size = std::abs(*number);
  const auto magnitude =
      static_cast<size_t>(size < 3 ? size : 3 + std::min(std::log2(size), 70.0) / 4);
  return 4 * magnitude + (*number < 0 ? 2 : 0) + (size != std::floor(size) ? 1 : 0);
}

}  // namespace

uint32_t ShapeOf(std::string_view answer) {
  const std::vector<std::string_view> tokens = Words(answer.substr(0, kTellingBytes));
  size_t shape = std::bit_width(tokens.size());
  for (size_t i = 0; i < std::min(tokens.size(), kTellingTokens); ++i)
    shape = shape * 8191 + KindOf(tokens[i]);
  return static_cast<uint32_t>(shape);
}

}  // namespace crosscheck
