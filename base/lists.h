// What C++23 has as ranges::contains, append_range and ranges::to.
#pragma once

#include <algorithm>
#include <functional>
#include <type_traits>
#include <vector>

namespace crosscheck {

template <class Range, class Value>
bool IsOneOf(const Value& value, const Range& range) {
  return std::find(std::begin(range), std::end(range), value) != std::end(range);
}

template <class Item, class More = std::initializer_list<Item>>
void Extend(std::vector<Item>& all, More&& more) {
  if constexpr (std::is_same_v<More, std::vector<Item>>) {
    all.insert(all.end(), std::move_iterator(more.begin()), std::move_iterator(more.end()));
  } else {
    all.insert(all.end(), more.begin(), more.end());
  }
}

// `map` may also be a member of the items.
template <class Range, class Map>
auto Mapped(Range&& items, Map map) {
  std::vector<std::decay_t<std::invoke_result_t<Map, decltype(*items.begin())>>> mapped;
  mapped.reserve(items.size());
  for (auto& item : items) mapped.push_back(std::invoke(map, item));
  return mapped;
}

}  // namespace crosscheck
