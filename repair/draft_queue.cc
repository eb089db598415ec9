#include "repair/draft_queue.h"

#include <cmath>

namespace crosscheck {
namespace {

constexpr size_t kMostDraftsOfALevel = 200;

double TurnOf(const Draft& draft) {
  return draft.weight * static_cast<double>(kWorkOfABuild + draft.work());
}

}  // namespace

double DraftQueue::Level::Turn() const {
  size_t total = kWorkOfABuild + work_of_dropped;
  for (const Draft& draft : drafts) total += draft.work();
  return std::sqrt(drafts.front().weight) * static_cast<double>(total);
}

void DraftQueue::Add(Draft draft) {
  Level& level = levels_[std::min(draft.edit_count, levels_.size() - 1)];
  level.drafts.push_back(std::move(draft));
}

Draft* DraftQueue::Next() {
  Level* chosen = nullptr;
  for (Level& level : levels_) {
    level.drafts.sort([](const Draft& a, const Draft& b) { return TurnOf(a) < TurnOf(b); });
    size_t kept = 0;
    level.drafts.remove_if([&](const Draft& draft) {
      const bool is_dropped =
          (!draft.has_edits_together() && draft.alone.empty()) || ++kept > kMostDraftsOfALevel;
      if (is_dropped) level.work_of_dropped += draft.work();
      return is_dropped;
    });
    if (kept > 0 && (chosen == nullptr || level.Turn() < chosen->Turn())) chosen = &level;
  }
  return chosen != nullptr ? &chosen->drafts.front() : nullptr;
}

}  // namespace crosscheck
