#include "repair/draft.h"

#include "repair/differences.h"
#include "repair/edits/mending.h"

namespace crosscheck {
namespace {

constexpr size_t kLikelyBorrowedEdits = 400;

}  // namespace

std::vector<edits::Edit> LikeliestSlips(const edits::Outline& outline, const Graded& graded) {
  const bool may_be_storage = graded.verdict == Verdict::kRE || !graded.hints.empty();
  std::vector<edits::Edit> found = FindEdits(outline, edits::Purpose::kMend);
  SortBy(found, [&](const edits::Edit& edit) {
    const bool is_hinted = std::ranges::count(graded.hints, edit.line, &LineHint::line) > 0;
    const int storage = edit.changes_storage ? (may_be_storage ? 2 : 0) + (is_hinted ? 2 : 0) : 0;
    return static_cast<int>(edit.odds) - (is_hinted ? 1 : 0) - storage;
  });
  return found;
}

void Draft::FindMoreEdits(const edits::Outline& outline, const std::deque<GuidingTest>& tests,
                          const std::optional<std::vector<edits::Outline>>& solutions,
                          const Graded& graded) {
  const Stage now = std::exchange(stage, static_cast<Stage>(stage + 1));
  if (now == kOutput && failure)
    together = FindOutputEdits(outline, failure->output, tests[failure->test].answer);
  // With only a few tests behind them, several such edits could pass by chance.
  if (now == kStatements && (solutions || !is_restructured)) together = FindStatementEdits(outline);
  if (now == kSlips && solutions) together = LikeliestSlips(outline, graded);
  if (now == kBorrowed && solutions) together = FindBorrowedEdits(outline, *solutions);
  if (now == kMissing && solutions) together = FindMissingStatements(outline);
  if (now == kLessLikely) together = std::move(less_likely);

  const bool is_full = CountLines(changes) >= kMostFixedLines;
  std::erase_if(together, [&](const edits::Edit& edit) {
    if (borrowed + edit.borrowed > kMostBorrowed) return true;
    const std::string line(edits::LineAround(text, edit.begin));
    return is_full &&
           (Contains(edit.text, "\n") || std::ranges::count(changes, line, &LineEdit::after) == 0);
  });
  if (now != kBorrowed || together.size() <= kLikelyBorrowedEdits) return;
  less_likely.assign(together.begin() + kLikelyBorrowedEdits, together.end());
  together.resize(kLikelyBorrowedEdits);
}

}  // namespace crosscheck
