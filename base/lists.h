// What C++23 has as ranges::contains, append_range and ranges::to.
#pragma once

#include <algorithm>
#include <functional>
#include <map>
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

// Equal items keep their order. Clang warns of libstdc++'s own stable_sort.
template <class Item, class Key>
void SortBy(std::vector<Item>& items, Key key) {
  std::multimap<std::decay_t<std::invoke_result_t<Key, Item&>>, Item> sorted;
  for (Item& item : items) {
    auto place = std::invoke(key, item);
    sorted.emplace(std::move(place), std::move(item));
  }
  items.clear();
  for (auto& [place, item] : sorted) items.push_back(std::move(item));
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
