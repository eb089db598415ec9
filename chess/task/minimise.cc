#include "chess/task/minimise.h"

#include "absl/time/clock.h"
#include "chess/harness/shrink.h"

namespace crosscheck {
namespace {

constexpr size_t kPositionsTriedAlone = 3;

}  // namespace

absl::StatusOr<SmallestFailure> ShrinkFailure(const ChessRules& rules, const Program& program,
                                              const Suite& suite, const Failure& failure,
                                              const std::vector<const Position*>& wrong_positions,
                                              absl::Duration budget) {
  const absl::Time deadline = absl::Now() + budget;
  Trial trial(rules, program);
  SmallestFailure best = {suite.inputs[failure.input], failure.attempt};
  absl::Status status;
  const auto fails = [&](const Batch& batch) {
    if (!status.ok()) return false;
    PreparedInput input = Prepare(rules.subject, batch);
    absl::StatusOr<Attempt> attempt = trial.Try(input);
    status = attempt.status();
    if (!status.ok() || attempt->verdict != failure.attempt.verdict ||
        attempt->OnlyLetterCase() != failure.attempt.OnlyLetterCase()) {
      return false;
    }
    best.input = std::move(input);
    best.attempt = *std::move(attempt);
    return true;
  };

  // Short cuts: the simplest positions known to be wrong, or else the cases up to the first.
  if (failure.attempt.verdict == Verdict::kWA) {
    std::vector<const Position*> simplest(std::min(kPositionsTriedAlone, wrong_positions.size()));
    std::ranges::partial_sort_copy(wrong_positions, simplest,
                                   [](const Position* a, const Position* b) { return *a < *b; });
    if (std::ranges::none_of(simplest,
                             [&](const Position* position) { return fails({*position}); })) {
      const Batch& batch = suite.inputs[failure.input].batch;
      fails({batch.begin(), batch.begin() + failure.attempt.FirstWrongCase() + 1});
    }
  }
  best.finished = Shrink(rules.subject, rules.domain, best.input.batch, fails, deadline).finished;

  best.needs_both_cases =
      best.input.batch.size() == 2 && std::ranges::all_of(best.input.batch, [&](const auto& one) {
        const absl::StatusOr<Attempt> alone = trial.Try(Prepare(rules.subject, {one}));
        return alone.ok() && alone->verdict == Verdict::kAC;
      });
  // After Ctrl-C, a failure that is not fully shrunk is still worth having.
  if (absl::IsCancelled(status)) return SmallestFailure{best.input, best.attempt, false};
  RETURN_IF_ERROR(status);
  return best;
}

}  // namespace crosscheck
