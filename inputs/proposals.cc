#include "inputs/proposals.h"

#include <algorithm>
#include <numeric>

#include "inputs/graph_shapes.h"

namespace crosscheck::inputs {
namespace {

constexpr int64_t kLargestTreeOfAnyEdges = 30;
// With more free values than this for each item, a random one is nearly always unused.
constexpr int64_t kDense = 4;

}  // namespace

Proposals::Proposals(RuleState& state, const Values& values, int64_t items, Style& style)
    : state_(state), rule_(state.rule), choices_(style.choices()), items_(items) {
  if (rule_.kind != Rule::kConnected || style.ShapesEdgesOf(rule_.field)) return;
  labels_.resize(std::clamp<int64_t>(values.latest[rule_.third], 0, items + 1));
  if (std::ssize(labels_) <= kLargestTreeOfAnyEdges && choices_.OneIn(2)) return;
  tree_ = static_cast<Shape::Kind>(choices_.Between(Shape::kRandomTree, Shape::kStar));
  std::iota(labels_.begin(), labels_.end(), rule_.offset);
  if (rule_.other == kNone || choices_.OneIn(2)) return;
  choices_.Shuffle(labels_);
  flips_ = choices_.OneIn(2);
}

void Proposals::NextTreeEdge(bool again) {
  const auto added = static_cast<int>(state_.added());
  if (added + 1 >= std::ssize(labels_)) return;
  const int64_t parent = ParentIn(*tree_, added + 1, std::ssize(labels_), choices_);
  edge_ = std::minmax(labels_[parent], labels_[added + 1]);
  if (rule_.other == kNone || ((flips_ || again) && choices_.OneIn(2)))
    std::swap(edge_->first, edge_->second);
}

void Proposals::NextUnusedPair() {
  while (has_more_pairs() && !edge_) {
    const std::pair pair = {least_ + cursor_ / span(), least_ + cursor_ % span()};
    ++cursor_;
    if (!state_.HasPair(pair.first, pair.second)) edge_ = pair;
  }
}

void Proposals::BeginItem(bool again) {
  edge_.reset();
  if (tree_) NextTreeEdge(again);
  if (rule_.kind != Rule::kDistinctPairs && rule_.kind != Rule::kDistinctEdges) return;
  if (again && cursor_ < 0 && span() > 0 && span() <= 2 * kDense * items_ / span()) cursor_ = 0;
  NextUnusedPair();
}

void Proposals::Propose(int field, int64_t least, int64_t most, int64_t& number) {
  if (field != rule_.field && field != rule_.other) return;
  if (edge_) number = field == rule_.field ? edge_->second : edge_->first;
  if (unused_) number = Unused(field, least, most).value_or(number);
  if (cursor_ >= 0) return;
  least_ = std::min(least_, least);
  most_ = std::max(most_, most);
}

std::optional<int64_t> Proposals::Unused(int field, int64_t least, int64_t most) {
  if (rule_.kind != Rule::kDistinct || field != rule_.field || most - least >= kDense * items_)
    return std::nullopt;
  if (!unused_) {
    unused_.emplace(most - least + 1);
    std::iota(unused_->begin(), unused_->end(), least);
    if (choices_.OneIn(2)) std::ranges::reverse(*unused_);
    if (!choices_.OneIn(4)) choices_.Shuffle(*unused_);
  }
  // The last stays, since its item may yet be drawn again.
  while (!unused_->empty() && !state_.Allows(unused_->back())) unused_->pop_back();
  if (unused_->empty() || unused_->back() < least || unused_->back() > most) return std::nullopt;
  return unused_->back();
}

}  // namespace crosscheck::inputs
