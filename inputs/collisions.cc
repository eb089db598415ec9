#include "inputs/collisions.h"

#include <algorithm>
#include <bit>
#include <tuple>
#include <unordered_set>
#include <utility>

namespace crosscheck::inputs {
namespace {

constexpr int64_t kLargestAttackedTable = 400'000;
// The program may add a few keys of its own, which must not make the table grow.
constexpr int64_t kSpareKeys = 8;
constexpr int64_t kSlotsInARunOfASet = 10;

// The judge's compiler has the library that this program has, so it is asked.
const std::vector<int64_t>& BucketCounts() {
  static const std::vector<int64_t> counts = [] {
    std::vector<int64_t> found;
    for (std::unordered_set<int64_t> table; std::ssize(table) < kLargestAttackedTable;) {
      table.insert(std::ssize(table));
      const auto buckets = static_cast<int64_t>(table.bucket_count());
      if (found.empty() || found.back() != buckets) found.push_back(buckets);
    }
    return found;
  }();
  return counts;
}

}  // namespace

std::vector<int64_t> KeysAgainstCpp(int64_t count, int64_t most, bool is_reserved) {
  int64_t step = 1;
  int64_t different = 1;
  int64_t smaller = 0;
  for (const int64_t buckets : BucketCounts()) {
    const int64_t keys = std::min({buckets - kSpareKeys, most / buckets, count});
    if (keys > std::exchange(smaller, buckets))
      std::tie(step, different) = std::pair(buckets, keys);
  }
  if (is_reserved) {
    std::unordered_set<int64_t> table;
    table.reserve(count);
    step = static_cast<int64_t>(table.bucket_count());
    different = std::max<int64_t>(1, most / step);
  }
  std::vector<int64_t> keys(count);
  for (int64_t i = 0; i < count; ++i) keys[i] = (i % different + 1) * step;
  return keys;
}

std::vector<int64_t> KeysAgainstPython(int64_t count, int64_t most, bool is_cpython_set) {
  // A slot is the key modulo a power of two, so these keys serve for every smaller table.
  const auto size = static_cast<int64_t>(
      std::bit_floor(static_cast<uint64_t>(std::clamp<int64_t>(most - 1, 1, 1 << 30))));
  const auto next = [&](int64_t slot) { return (5 * slot + 1) % size; };
  const int64_t filled = std::min(count / 2, size / 3);
  std::vector<int64_t> keys = {size + 1};
  // From the slot 1, CPython goes on to 6, and PyPy to 7.
  for (int64_t cpython = 1, pypy = 7; std::ssize(keys) < filled;
       cpython = next(cpython), pypy = next(pypy)) {
    for (int64_t slot = cpython; slot < cpython + (is_cpython_set ? kSlotsInARunOfASet : 1);
         ++slot) {
      if (slot != 1) keys.push_back(slot);
    }
    if (!is_cpython_set && pypy != 1) keys.push_back(pypy);
  }
  keys.resize(count, 1);
  return keys;
}

}  // namespace crosscheck::inputs
