#include "chess/harness/shrink.h"

namespace crosscheck {

Shrunk Shrink(const Rules& rules, Domain domain, Batch batch,
              const std::function<bool(const Batch&)>& fails, absl::Time deadline) {
  // A failure that needs more cases than this is about their number, as with an array that is full.
  constexpr size_t kManyCases = 64;
  bool finished = DropRuns(batch, fails, deadline, kManyCases);
  for (size_t i = 0; i < batch.size() && batch.size() <= kManyCases && finished; ++i) {
    const auto still_fails = [&](const Position& simpler) {
      finished = !MustStop(deadline);
      Batch changed = batch;
      changed[i] = simpler;
      if (!finished || !fails(changed)) return false;
      batch = std::move(changed);
      return true;
    };
    while (std::ranges::any_of(SimplerPositions(rules, domain, batch[i]), still_fails)) continue;
  }
  return {std::move(batch), finished};
}

}  // namespace crosscheck
