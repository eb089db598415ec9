// What the rules of a format mean. Filling an input and checking one both walk through it in the
// order of its text, and tell RuleStates of each repeat, item and value.
#pragma once

#include <deque>
#include <span>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "inputs/format.h"

namespace crosscheck::inputs {

// What the earlier items of a repeat leave for the next one, under one rule.
class RuleState {
 public:
  RuleState(const Rule& rule, Values& values);

  // Whether the rule's field may have this value now. Order, the letter that stands once and the
  // spelling of a string are left to the caller, as are cycles that only later edges close.
  bool Allows(int64_t number);

  // After the last item.
  bool IsMet();

  // The sum of a kSum so far, and what an item adds to it.
  Real sum() const { return sum_; }
  const Formula& summand() const { return *summand_; }

  int64_t added() const { return added_; }
  bool HasPair(int64_t first, int64_t second) const;

  const Rule& rule;

 private:
  friend class RuleStates;

  void Begin(int64_t items);
  void Add();
  uint64_t KeyOf(int64_t other, int64_t number) const;
  int64_t Other() const;
  // Null for what is no vertex.
  int64_t* RootOf(int64_t vertex);

  Values& values_;
  const Formula* summand_ = nullptr;
  std::vector<int> looks_back_at_;
  absl::flat_hash_set<uint64_t> keys_;
  absl::flat_hash_map<int64_t, int64_t> places_;  // In `parents_`, of a forest's vertices.
  std::vector<int64_t> parents_;
  std::vector<std::pair<int64_t, int64_t>> edges_;
  Real sum_ = 0;
  int64_t components_ = 0;
  int64_t items_ = 0;
  int64_t added_ = 0;
  bool is_in_item_ = false;  // A query of another kind lacks the field.
};

class RuleStates {
 public:
  RuleStates(const Format& format, std::span<const Rule> rules);

  const std::vector<RuleState*>& Of(int field) const { return of_[field]; }
  // Those that hold among the items of a repeat, or with kNone in the whole input.
  const std::vector<RuleState*>& Within(int repeat) const { return within_[repeat + 1]; }
  // Whether the items of the repeat are independent of one another.
  bool IsPlain(int repeat) const { return adding_[repeat].empty() && !has_list_[repeat]; }

  void BeginRepeat(int repeat, int64_t items);
  // `index` counts from 1. An item may be begun again.
  void BeginItem(int repeat, int64_t index);
  void Set(int field, int64_t number);
  void EndItem(int repeat);

  Values values;

 private:
  const Format& format_;
  std::deque<RuleState> states_;
  std::vector<std::vector<RuleState*>> of_;
  std::vector<std::vector<RuleState*>> within_;
  std::vector<std::vector<RuleState*>> adding_;  // By the repeat of their field.
  std::vector<char> is_listed_;                  // By field.
  std::vector<char> has_list_;                   // By repeat.
};

}  // namespace crosscheck::inputs
