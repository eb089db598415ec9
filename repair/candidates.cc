#include "repair/candidates.h"

#include <cmath>

#include "repair/differences.h"

namespace crosscheck {
namespace {

using edits::Edit;

constexpr size_t kMostCloser = 5;
constexpr size_t kMostDifferent = 4;
constexpr int kMostWithOneBehaviour = 2;

// Factors of a new draft's weight.
constexpr double kForOutputEdit = 0.6;
constexpr double kForLikelyEdit = 1.2;
constexpr double kForRareEdit = 1.7;
constexpr double kForEachBetterOne = 1.7;
constexpr double kForNoGain = 6;

double WeightOf(const Edit& edit) {
  if (edit.kind == Edit::kOutput) return kForOutputEdit;
  return edit.odds == edits::Odds::kRare ? kForRareEdit : kForLikelyEdit;
}

}  // namespace

double Candidates::Bar() const {
  return best_first_.size() < kMostCloser ? 1 : best_first_[kMostCloser - 1].trial.remaining;
}

bool Candidates::HasGain() const {
  return !best_first_.empty() && best_first_.front().trial.kind != EditTrial::kDifferent;
}

bool Candidates::IsRepeat(const Edit& edit, const EditTrial& trial) const {
  const auto behaviour = [](const Candidate& one) { return one.trial.behaviour; };
  return std::ranges::count(best_first_, trial.behaviour, behaviour) >=
         (edit.kind == Edit::kOutput ? 1 : kMostWithOneBehaviour);
}

void Candidates::Add(Edit edit, EditTrial trial) {
  best_first_.push_back({std::move(edit), std::move(trial)});
  SortBy(best_first_, [](const Candidate& one) { return one.trial.remaining; });
  best_first_.resize(std::min(best_first_.size(), kMostCloser + kMostDifferent));
}

std::vector<Draft> Candidates::DraftsFrom(const Draft& parent, std::string_view original,
                                          bool may_gain_nothing) const {
  std::vector<Draft> drafts;
  double weight = parent.weight;
  for (const auto& [edit, trial] : best_first_) {
    const bool gains = trial.kind != EditTrial::kDifferent;
    if (!gains && (!may_gain_nothing || edit.kind > Edit::kStatement)) continue;
    Draft& draft = drafts.emplace_back(Draft{edits::Apply(parent.text, edit)});
    draft.changes = LineEditsBetween(original, draft.text);
    draft.edit_count = parent.edit_count + 1;
    draft.borrowed = parent.borrowed + edit.borrowed;
    draft.is_restructured = parent.is_restructured || edit.kind != Edit::kOutput;
    draft.weight = weight * WeightOf(edit) * std::sqrt(trial.remaining) * (gains ? 1 : kForNoGain);
    draft.failure = trial.failure;
    weight *= kForEachBetterOne;
  }
  return drafts;
}

}  // namespace crosscheck
