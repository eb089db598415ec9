#pragma once

#include <functional>

#include "absl/time/clock.h"
#include "base/interrupt.h"
#include "chess/problems/positions.h"

namespace crosscheck {

struct Shrunk {
  Batch batch;
  bool finished;  // False when time ran out first.
};

// Makes a failing batch smaller and simpler for as long as `fails` holds: first fewer cases,
// since some programs fail only on their second, and then each case.
Shrunk Shrink(const Rules& rules, Domain domain, Batch batch,
              const std::function<bool(const Batch&)>& fails,
              absl::Time deadline = absl::InfiniteFuture());

inline bool MustStop(absl::Time deadline) { return absl::Now() > deadline || Interrupted(); }

// Removes runs of items for as long as `fails` holds, halving their length each round, and leaves
// at least one item. A round ends after `most_misses` tries in a row that remove nothing. Returns
// false when time ran out first.
template <class Sequence, class Fails>
bool DropRuns(Sequence& items, const Fails& fails, absl::Time deadline,
              size_t most_misses = SIZE_MAX) {
  for (ptrdiff_t run = std::ssize(items); run > 1 && items.size() > 1;) {
    run = (run + 1) / 2;
    size_t misses = 0;
    for (ptrdiff_t end = std::ssize(items); end > 0 && misses < most_misses; end -= run) {
      if (MustStop(deadline)) return false;
      Sequence fewer = items;
      fewer.erase(fewer.begin() + std::max<ptrdiff_t>(0, end - run), fewer.begin() + end);
      misses = !fewer.empty() && fails(fewer) ? 0 : misses + 1;
      if (misses == 0) items = std::move(fewer);
    }
  }
  return true;
}

}  // namespace crosscheck
