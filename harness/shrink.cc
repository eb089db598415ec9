#include "harness/shrink.h"

namespace crosscheck {

Shrunk Shrink(const Rules& rules, Domain domain, Batch batch,
              const std::function<bool(const Batch&)>& fails, absl::Time deadline) {
  bool finished = DropRuns(batch, fails, deadline);
  for (size_t i = 0; i < batch.size() && finished; ++i) {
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
