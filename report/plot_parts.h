// The pieces of the pages' plots, in SVG.
#pragma once

#include <algorithm>
#include <cmath>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace crosscheck {

inline constexpr int kPlotWidth = 640;

// Powers of ten, at even steps from one coordinate to another.
struct Axis {
  static Axis Over(const std::vector<double>& values, int from, int to) {
    const auto [least, most] = std::ranges::minmax(values);
    const int first = static_cast<int>(std::floor(Exponent(least)));
    return {first, std::max(first + 1, static_cast<int>(std::ceil(Exponent(most)))), from, to};
  }

  static double Exponent(double value) { return std::log10(std::clamp(value, 1.0, 1e12)); }
  int At(double value) const {
    return from +
           static_cast<int>(std::lround((Exponent(value) - first) / (last - first) * (to - from)));
  }

  int first;
  int last;
  int from;
  int to;
};

// Each unit is a thousand times the one before.
std::string PowerText(int exponent, std::span<const std::string_view> units);

std::string Stroke(std::string_view kind, int x1, int y1, int x2, int y2);
std::string Caption(int x, int y, std::string_view anchor, std::string_view text);
std::string Figure(std::string_view label, int height, std::string_view svg,
                   std::string_view caption);

}  // namespace crosscheck
