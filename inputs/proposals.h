// Values that are likely to meet a rule which random ones seldom meet: the edges of a large tree,
// the last numbers of a permutation, and the last edges of a dense graph.
#pragma once

#include <optional>

#include "inputs/rule_state.h"
#include "inputs/style.h"
#include "inputs/value_shapes.h"

namespace crosscheck::inputs {

// For one run through a repeat, under one rule.
class Proposals {
 public:
  Proposals(RuleState& state, const Values& values, int64_t items, Style& style);

  // `again` says that the item has just failed.
  void BeginItem(bool again);

  // For a blank value whose range is `least` to `most`. Leaves `number` if it knows no good one.
  void Propose(int field, int64_t least, int64_t most, int64_t& number);

  // For a value that its rule has refused.
  std::optional<int64_t> Unused(int field, int64_t least, int64_t most);

  // Whether another try at the item would get a pair that has not been tried.
  bool has_more_pairs() const { return cursor_ >= 0 && cursor_ < span() * span(); }

 private:
  int64_t span() const { return most_ - least_ + 1; }
  void NextTreeEdge(bool again);
  void NextUnusedPair();

  RuleState& state_;
  const Rule& rule_;
  Choices& choices_;
  int64_t items_;
  std::optional<std::pair<int64_t, int64_t>> edge_;  // For this item.

  std::optional<Shape::Kind> tree_;
  bool flips_ = false;
  std::vector<int64_t> labels_;

  int64_t least_ = kLargestNumber;  // Of the ranges so far.
  int64_t most_ = -kLargestNumber;
  int64_t cursor_ = -1;
  std::optional<std::vector<int64_t>> unused_;
};

}  // namespace crosscheck::inputs
