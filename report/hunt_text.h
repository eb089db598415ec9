// What a hunt knew of the inputs, and how far it went.
#pragma once

#include "results/judge.h"

namespace crosscheck {

struct TitledText {
  std::string_view title;
  std::string lines;
};

// Its lines are empty if every sentence was understood.
TitledText UnreadText(const std::vector<std::string>& unread);

// The format, and each value's range beside its bounds. None for a result that has no format.
std::vector<TitledText> FormatAndReach(const Graded& graded);

// "n only up to 40 of 200,000", for the values that stayed far from a bound. Empty if none did.
std::string BoundsNotReached(const std::vector<Reached>& reached);

// "Time grows about as n²: 31 ms at n = 12,500, and 490 ms at n = 50,000."
std::string GrowthText(const Growth& growth);

// "1..200,000".
std::string RangeText(std::optional<long double> low, std::optional<long double> high);

}  // namespace crosscheck
