#include "inputs/used_values.h"

#include <algorithm>
#include <numeric>

namespace crosscheck::inputs {
namespace {

constexpr int64_t kLargestTreeOfAnyEdges = 30;

}  // namespace

void UsedValues::Begin(int64_t items, Choices& choices) {
  if (!keys_.empty()) keys_ = {};
  items_ = items;
  added_ = 0;
  if (rule.kind != Rule::kConnected) return;
  components_ = latest_[rule.vertices];
  // With more vertices than this, the edges cannot join them anyway.
  parents_.resize(std::clamp<int64_t>(components_, 0, items + 1));
  std::iota(parents_.begin(), parents_.end(), 0);
  const bool small = components_ <= kLargestTreeOfAnyEdges;
  tree_ = small && choices.OneIn(2) ? kAnyEdges
                                    : static_cast<Tree>(choices.Between(kRandomParents, kStar));
}

uint64_t UsedValues::KeyOf(int64_t number) const {
  if (rule.kind == Rule::kDistinct) return number;
  int64_t other = latest_[rule.other];
  if (rule.kind == Rule::kDistinctEdges && other > number) std::swap(other, number);
  return static_cast<uint64_t>(other) * 0x9E3779B97F4A7C15 + static_cast<uint64_t>(number);
}

int64_t* UsedValues::RootOf(int64_t vertex) {
  vertex -= rule.offset;
  if (vertex < 0 || vertex >= std::ssize(parents_)) return nullptr;
  while (parents_[vertex] != vertex) vertex = parents_[vertex] = parents_[parents_[vertex]];
  return &parents_[vertex];
}

bool UsedValues::Allows(int64_t number) {
  switch (rule.kind) {
    case Rule::kAtMost: return number <= latest_[rule.other] + rule.offset;
    case Rule::kAtLeast: return number >= latest_[rule.other] + rule.offset;
    case Rule::kDiffers: return number != latest_[rule.other];
    case Rule::kDistinct:
    case Rule::kDistinctPairs:
    case Rule::kDistinctEdges: return !keys_.contains(KeyOf(number));
    case Rule::kConnected: {
      const int64_t* from = RootOf(latest_[rule.other]);
      const int64_t* to = RootOf(number);
      const bool can_spare_it = items_ - added_ >= components_;
      return from != nullptr && to != nullptr && (from != to || can_spare_it);
    }
    default: return true;
  }
}

void UsedValues::Suggest(int field, Choices& choices, int64_t& number) const {
  if (rule.kind != Rule::kConnected || tree_ == kAnyEdges || added_ + 1 >= std::ssize(parents_))
    return;
  if (field == rule.field) number = rule.offset + added_ + 1;
  if (field != rule.other) return;
  number = rule.offset + (tree_ == kStar   ? 0
                          : tree_ == kPath ? added_
                                           : choices.Below(static_cast<int>(added_) + 1));
}

void UsedValues::Add() {
  ++added_;
  if (rule.kind == Rule::kDistinct || rule.kind == Rule::kDistinctPairs ||
      rule.kind == Rule::kDistinctEdges)
    keys_.insert(KeyOf(latest_[rule.field]));
  if (rule.kind != Rule::kConnected) return;
  int64_t* from = RootOf(latest_[rule.other]);
  int64_t* to = RootOf(latest_[rule.field]);
  if (from == nullptr || to == nullptr || from == to) return;
  *to = *from;
  --components_;
}

}  // namespace crosscheck::inputs
