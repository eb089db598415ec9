// What the earlier items of a repeat leave for the next one, under one rule.
#pragma once

#include <unordered_set>

#include "base/choices.h"
#include "inputs/format.h"

namespace crosscheck::inputs {

class UsedValues {
 public:
  // `latest` holds each field's last value while an input is filled.
  UsedValues(const Rule& rule, const std::vector<int64_t>& latest) : rule(rule), latest_(latest) {}

  void Begin(int64_t items, Choices& choices);

  // Whether the rule's field may have this value in the next item.
  bool Allows(int64_t number);

  // Sets `number` if it knows a good value: random edges seldom make a large tree.
  void Suggest(int field, Choices& choices, int64_t& number) const;

  // The item is complete.
  void Add();

  // After the last item.
  bool IsMet() const { return rule.kind != Rule::kConnected || components_ <= 1; }

  const Rule& rule;

 private:
  enum Tree { kAnyEdges, kRandomParents, kPath, kStar, kTrees };

  uint64_t KeyOf(int64_t number) const;
  // Null for what is no vertex.
  int64_t* RootOf(int64_t vertex);

  const std::vector<int64_t>& latest_;
  std::unordered_set<uint64_t> keys_;
  std::vector<int64_t> parents_;
  int64_t components_ = 0;
  int64_t items_ = 0;
  int64_t added_ = 0;
  Tree tree_ = kAnyEdges;
};

}  // namespace crosscheck::inputs
