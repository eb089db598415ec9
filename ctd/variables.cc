#include "ctd/variables.h"

#include <algorithm>

namespace crosscheck::ctd {
namespace {

constexpr size_t kBytesOfAnItem = 128;

}  // namespace

const Value* Variable::Find(const Index& index) const {
  if (index.empty()) return plain_ ? &*plain_ : nullptr;
  const auto item = items_.find(index);
  return item != items_.end() ? &item->second : nullptr;
}

void Variable::Set(const Index& index, Value value) {
  if (const Value* old = Find(index)) {
    bytes_ -= kBytesOfAnItem + BytesOf(*old);
    if (counts_ && --counts_->at(*old) == 0) counts_->erase(*old);
  }
  bytes_ += kBytesOfAnItem + BytesOf(value);
  if (counts_) ++(*counts_)[value];
  (index.empty() ? plain_.emplace() : items_[index]) = std::move(value);
}

std::vector<Index> Variable::Indices() const {
  std::vector<Index> indices(plain_ ? 1 : 0);
  for (const auto& [index, value] : items_) indices.push_back(index);
  return indices;
}

bool Variable::Holds(const Value& value) {
  if (!counts_) {
    counts_.emplace();
    for (const Index& index : Indices()) ++(*counts_)[*Find(index)];
  }
  return counts_->contains(value);
}

bool Variable::AreUnique(std::span<const Variable* const> variables) {
  using Tuple = absl::InlinedVector<const Value*, 2>;
  const std::vector<Index> indices = variables[0]->Indices();
  std::vector<Tuple> tuples(indices.size());
  for (const Variable* variable : variables) {
    if (variable->items_.size() + (variable->plain_ ? 1 : 0) != indices.size()) return false;
    for (size_t i = 0; i < indices.size(); ++i) {
      if (tuples[i].emplace_back(variable->Find(indices[i])) == nullptr) return false;
    }
  }
  const auto is_before = [](const Tuple& a, const Tuple& b) {
    return std::ranges::lexicographical_compare(
        a, b, [](const Value* x, const Value* y) { return Compare(*x, *y) < 0; });
  };
  std::ranges::sort(tuples, is_before);
  return std::ranges::adjacent_find(tuples, std::not_fn(is_before)) == tuples.end();
}

}  // namespace crosscheck::ctd
