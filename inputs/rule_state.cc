#include "inputs/rule_state.h"

#include <algorithm>
#include <numeric>

namespace crosscheck::inputs {
namespace {

// Takes away vertices that no edge enters, for as long as there are any.
bool HasCycle(std::vector<std::pair<int64_t, int64_t>>& edges) {
  std::ranges::sort(edges);
  absl::flat_hash_map<int64_t, int64_t> entering;
  for (const auto& [from, to] : edges) {
    entering.try_emplace(from);
    ++entering[to];
  }
  std::vector<int64_t> sources;
  for (const auto& [vertex, count] : entering) {
    if (count == 0) sources.push_back(vertex);
  }
  for (size_t done = 0; done < sources.size(); ++done) {
    for (const auto& [from, to] :
         std::ranges::equal_range(edges, sources[done], {}, [](auto edge) { return edge.first; })) {
      if (--entering[to] == 0) sources.push_back(to);
    }
  }
  return sources.size() < entering.size();
}

}  // namespace

RuleState::RuleState(const Rule& rule, Values& values) : rule(rule), values_(values) {
  if (rule.kind == Rule::kSum) summand_ = rule.formula.Find(&Formula::is_sum)[0]->parts.data();
  if (rule.kind != Rule::kCondition) return;
  for (const Formula* leaf :
       rule.formula.Find([](const Formula& part) { return part.op == Formula::kPrevious; }))
    looks_back_at_.push_back(leaf->field);
}

void RuleState::Begin(int64_t items) {
  keys_.clear();
  places_.clear();
  parents_.clear();
  edges_.clear();
  items_ = items;
  added_ = 0;
  sum_ = 0;
  for (const int field : looks_back_at_) values_.previous[field] = kBlank;
  if (rule.kind == Rule::kDistinct || rule.kind == Rule::kDistinctPairs ||
      rule.kind == Rule::kDistinctEdges)
    keys_.reserve(items);
  if (rule.kind != Rule::kConnected) return;
  components_ = values_.latest[rule.third];
  // With more vertices than this, the edges cannot join them anyway.
  parents_.resize(std::clamp<int64_t>(components_, 0, items + 1));
  std::iota(parents_.begin(), parents_.end(), 0);
}

int64_t RuleState::Other() const {
  if (rule.other != kNone) return values_.latest[rule.other];
  return rule.kind == Rule::kConnected ? rule.offset + added_ + 1 : 0;
}

uint64_t RuleState::KeyOf(int64_t other, int64_t number) const {
  constexpr uint64_t kOdd = 0x9E3779B97F4A7C15;
  if (rule.kind == Rule::kDistinctEdges && other > number) std::swap(other, number);
  const uint64_t third = rule.third == kNone ? 0 : values_.latest[rule.third];
  return (third * kOdd + other) * kOdd + number;
}

bool RuleState::HasPair(int64_t first, int64_t second) const {
  return keys_.contains(KeyOf(first, second));
}

int64_t* RuleState::RootOf(int64_t vertex) {
  if (rule.kind == Rule::kForest) {
    vertex = places_.try_emplace(vertex, parents_.size()).first->second;
    if (vertex == std::ssize(parents_)) parents_.push_back(vertex);
  } else {
    vertex -= rule.offset;
  }
  if (vertex < 0 || vertex >= std::ssize(parents_)) return nullptr;
  while (parents_[vertex] != vertex) vertex = parents_[vertex] = parents_[parents_[vertex]];
  return &parents_[vertex];
}

bool RuleState::Allows(int64_t number) {
  switch (rule.kind) {
    case Rule::kAtMost: return number <= Other() + rule.offset;
    case Rule::kAtLeast: return number >= Other() + rule.offset;
    case Rule::kDiffers:
    case Rule::kAcyclic: return number != Other();
    case Rule::kDistinct:
    case Rule::kDistinctPairs:
    case Rule::kDistinctEdges: return !HasPair(Other(), number);
    case Rule::kForest: {
      const int64_t from = *RootOf(Other());
      return from != *RootOf(number);
    }
    case Rule::kConnected: {
      const int64_t* from = RootOf(Other());
      const int64_t* to = RootOf(number);
      const bool can_spare_it = items_ - added_ >= components_;
      return from != nullptr && to != nullptr && (from != to || can_spare_it);
    }
    case Rule::kCondition:
      values_.latest[rule.field] = number;
      return Evaluate(rule.formula, values_) != 0;
    default: return true;
  }
}

void RuleState::Add() {
  for (const int field : looks_back_at_) values_.previous[field] = values_.latest[field];
  if (!is_in_item_) return;
  const int64_t other = Other();
  const int64_t number = values_.latest[rule.field];
  ++added_;
  if (rule.kind == Rule::kDistinct || rule.kind == Rule::kDistinctPairs ||
      rule.kind == Rule::kDistinctEdges)
    keys_.insert(KeyOf(other, number));
  if (rule.kind == Rule::kSum) sum_ += Evaluate(*summand_, values_);
  if (rule.kind == Rule::kAcyclic) edges_.emplace_back(other, number);
  if (rule.kind != Rule::kConnected && rule.kind != Rule::kForest) return;
  // Finding a forest's second vertex may move the first.
  const int64_t* root = RootOf(other);
  const int64_t from = root != nullptr ? *root : kNone;
  int64_t* to = RootOf(number);
  if (from != kNone && to != nullptr && std::exchange(*to, from) != from) --components_;
}

bool RuleState::IsMet() {
  if (rule.kind == Rule::kAcyclic) return !HasCycle(edges_);
  if (rule.kind != Rule::kSum) return rule.kind != Rule::kConnected || components_ <= 1;
  values_.sum = sum_;
  return Evaluate(rule.formula, values_) != 0;
}

RuleStates::RuleStates(const Format& format, std::span<const Rule> rules)
    : values(format.fields.size()),
      format_(format),
      of_(format.fields.size()),
      within_(format.fields.size() + 1),
      adding_(format.fields.size()),
      is_listed_(format.fields.size()),
      has_list_(format.fields.size()) {
  for (const Rule& rule : rules) {
    RuleState* state = &states_.emplace_back(rule, values);
    of_[rule.field].push_back(state);
    const int repeat = format.fields[rule.field].repeat;
    if (repeat == kNone || rule.kind < Rule::kDistinct) continue;
    adding_[repeat].push_back(state);
    within_[1 + (rule.kind == Rule::kOnce || rule.kind == Rule::kSum ? rule.other : repeat)]
        .push_back(state);
    if (rule.kind < Rule::kCondition) continue;
    for (const Formula* leaf :
         rule.formula.Find([](const Formula& part) { return part.op == Formula::kSameIndex; }))
      is_listed_[leaf->field] = has_list_[format.fields[leaf->field].repeat] = 1;
  }
}

void RuleStates::BeginRepeat(int repeat, int64_t items) {
  values.latest[repeat] = items;
  for (RuleState* state : Within(repeat)) state->Begin(items);
}

void RuleStates::BeginItem(int repeat, int64_t index) {
  values.index[repeat] = index;
  for (RuleState* state : adding_[repeat]) state->is_in_item_ = false;
}

void RuleStates::Set(int field, int64_t number) {
  values.latest[field] = number;
  for (RuleState* state : of_[field]) state->is_in_item_ = true;
  if (is_listed_[field] == 0) return;
  values.lists[field].resize(values.index[format_.fields[field].repeat], kBlank);
  values.lists[field].back() = number;
}

void RuleStates::EndItem(int repeat) {
  for (RuleState* state : adding_[repeat]) state->Add();
}

}  // namespace crosscheck::inputs
