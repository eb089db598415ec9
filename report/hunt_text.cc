#include "report/hunt_text.h"

#include <cmath>
#include <span>

#include "absl/strings/str_format.h"
#include "base/display.h"
#include "base/strings.h"

namespace crosscheck {
namespace {

constexpr size_t kMostNamedShortfalls = 2;

std::string BoundText(long double number) {
  if (number != std::floor(number) || std::abs(number) > 9e18L)
    return absl::StrFormat("%.15Lg", number);
  return Cat(number < 0 ? "-" : "", WithCommas(static_cast<uint64_t>(std::abs(number))));
}

// Empty if the value came at least half-way to each of its bounds.
std::string Shortfall(const Reached& value) {
  if (!value.tried_low || !value.tried_high) return value.high ? "never any " + value.name : "";
  const long double half =
      (value.high.value_or(*value.tried_high) - value.low.value_or(*value.tried_low)) / 2;
  if (value.high && *value.high - *value.tried_high > half)
    return Cat(value.name, " only up to ", BoundText(*value.tried_high), " of ",
               BoundText(*value.high));
  if (value.low && *value.tried_low - *value.low > half)
    return Cat(value.name, " only down to ", BoundText(*value.tried_low), ", not to ",
               BoundText(*value.low));
  return "";
}

}  // namespace

TitledText UnreadText(const std::vector<std::string>& unread) {
  return {
      "Not understood in the statement:",
      Join(Mapped(unread, [](const std::string& sentence) { return Cat("- ", sentence, "\n"); }),
           "")};
}

std::vector<TitledText> FormatAndReach(const Graded& graded) {
  std::vector<TitledText> texts;
  if (!graded.input_format.empty()) texts.push_back({"The input format:", graded.input_format});
  if (graded.verdict != Verdict::kAC) return texts;
  const auto rows = Mapped(graded.reached, [](const Reached& value) -> std::vector<std::string> {
    return {
        value.name, value.tried_low ? RangeText(value.tried_low, value.tried_high) : "never",
        value.low || value.high ? "of " + RangeText(value.low, value.high) : "of unknown bounds"};
  });
  if (!texts.empty())
    texts.push_back({"What was tried:", Cat(Table(rows), "The largest input had ",
                                            Count(graded.largest_input_bytes, "byte"), ".\n")});
  const std::string& saved = graded.grounds.slowest_saved_as;
  if (!graded.slowest || (texts.empty() && saved.empty())) return texts;
  texts.push_back(
      {"The slowest input:",
       Cat(graded.slowest->recipe, "\nIt has ", Count(graded.slowest->bytes, "byte"), ", and took ",
           WithCommas(graded.slowest->time_ms), " ms of ", WithCommas(graded.time_limit_ms), ".\n",
           graded.growth && graded.growth->power > 0 ? GrowthText(*graded.growth) + "\n" : "",
           saved.empty() ? "" : Cat("It is saved as ", saved, ".\n"))});
  return texts;
}

std::string BoundsNotReached(const std::vector<Reached>& reached) {
  std::vector<std::string> shortfalls = Mapped(reached, Shortfall);
  std::erase(shortfalls, "");
  if (const size_t all = shortfalls.size(); all > kMostNamedShortfalls + 1) {
    shortfalls.resize(kMostNamedShortfalls);
    shortfalls.push_back(Cat(all - kMostNamedShortfalls, " more values far from their bounds"));
  }
  return ListInWords(shortfalls);
}

std::string GrowthText(const Growth& growth) {
  constexpr std::array kPowers = {"", "", "^1.5", "²", "^2.5", "³"};
  // A logarithm or the caches add a little to a linear method's power.
  const auto halves = static_cast<size_t>(growth.power < 0.7    ? 1
                                          : growth.power < 1.45 ? 2
                                                                : std::lround(2 * growth.power));
  const std::string rate = halves == 1 ? "more slowly than " + growth.name
                           : halves > kPowers.size()
                               ? Cat("faster than ", growth.name, "³")
                               : Cat("about as ", growth.name, kPowers[halves - 1]);
  std::vector<std::string> runs;
  for (const Timing& timing :
       std::span(growth.timings).last(std::min<size_t>(2, growth.timings.size())))
    runs.push_back(Cat(WithCommas(std::llround(timing.time_ms)), " ms at ", growth.name, " = ",
                       WithCommas(timing.size)));
  return Cat("Time grows ", rate, ": ", Join(runs, ", and "), ".");
}

std::string RangeText(std::optional<long double> low, std::optional<long double> high) {
  return Cat(low ? BoundText(*low) : "?", "..", high ? BoundText(*high) : "?");
}

}  // namespace crosscheck
