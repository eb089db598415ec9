#include "repair/cover.h"

#include <algorithm>
#include <map>

namespace crosscheck {

std::vector<size_t> SmallCover(std::vector<std::vector<size_t>> holes) {
  std::vector<size_t> chosen;
  while (true) {
    std::map<size_t, size_t> closed;
    for (const std::vector<size_t>& tests : holes) {
      for (const size_t test : tests) ++closed[test];
    }
    if (closed.empty()) return chosen;
    chosen.push_back(
        std::ranges::max_element(closed, {}, [](const auto& one) { return one.second; })->first);
    std::erase_if(holes,
                  [&](const auto& tests) { return std::ranges::count(tests, chosen.back()) > 0; });
  }
}

}  // namespace crosscheck
