// How far the inputs of a hunt have gone.
#pragma once

#include "inputs/ranges.h"
#include "results/judge.h"

namespace crosscheck {

// The least and the greatest of each value, over some inputs of one format.
class Reach {
 public:
  // Of one input, as RangesIn gives them.
  void Add(const std::vector<inputs::Range>& ranges);

  // A row for each number, and each length that no number gives. `knows_bounds` says of a field
  // whether its bounds are the problem's.
  std::vector<Reached> Rows(const inputs::Format& unnamed,
                            const std::function<bool(const inputs::Field&)>& knows_bounds) const;

 private:
  std::vector<inputs::Range> ranges_;  // By field.
};

}  // namespace crosscheck
