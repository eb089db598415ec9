// The order in which a search for a fix turns to its drafts.
#pragma once

#include <array>
#include <list>

#include "repair/draft.h"

namespace crosscheck {

// Work is counted in edits tried, so that the order does not depend on the machine.
inline constexpr size_t kWorkOfABuild = 100;

// The drafts with no edit, one, two and more share the work by the weight of the best of each.
// Otherwise the many that only seem to come closer would keep the original from trying its own last
// edits.
class DraftQueue {
 public:
  void Add(Draft draft);

  // Null once none has an edit left. It lasts until the next call.
  Draft* Next();

 private:
  struct Level {
    double Turn() const;  // The least comes first.

    std::list<Draft> drafts;
    size_t work_of_dropped = 0;
  };

  std::array<Level, 4> levels_;
};

}  // namespace crosscheck
