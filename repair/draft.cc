#include "repair/draft.h"

#include <set>

#include "repair/differences.h"
#include "repair/edits/mending.h"

namespace crosscheck {
namespace {

constexpr size_t kLikelyBorrowedEdits = 400;

// The line at `place`, and the one before it that is not blank, without their spaces.
std::string LineInContext(std::string_view source, size_t place) {
  place = std::min(source.find_first_not_of(" \t\n", place), source.size());
  const size_t begin = source.substr(0, place).rfind('\n') + 1;
  const size_t earlier = source.substr(0, begin).find_last_not_of(" \t\n");
  return Cat(earlier < begin ? Join(Words(edits::LineAround(source, earlier)), "") : "", "\n",
             Join(Words(edits::LineAround(source, place)), ""));
}

// Code that the jury's solutions have too, such as a template that was handed out, is seldom at
// fault.
std::set<std::string> LinesInContext(std::span<const edits::Outline> solutions) {
  std::set<std::string> lines;
  for (const edits::Outline& solution : solutions) {
    for (int i = 0; i < solution.size(); ++i) {
      if (solution.StartsLine(i))
        lines.insert(LineInContext(solution.source, solution.token(i).begin));
    }
  }
  return lines;
}

}  // namespace

std::vector<edits::Edit> LikeliestSlips(const edits::Outline& outline, const Graded& graded) {
  const bool may_be_storage = graded.verdict == Verdict::kRE || !graded.hints.empty();
  std::vector<edits::Edit> found = FindEdits(outline, edits::Purpose::kMend);
  SortBy(found, [&](const edits::Edit& edit) {
    const bool is_hinted = std::ranges::count(graded.hints, edit.line, &LineHint::line) > 0;
    const int storage = edit.changes_storage ? (may_be_storage ? 2 : 0) + (is_hinted ? 2 : 0) : 0;
    const std::string name =
        Cat("‘", outline.source.substr(edit.begin, edit.end - edit.begin), "’");
    const bool is_named =
        edit.changes_storage && std::ranges::any_of(graded.hints, [&](const LineHint& hint) {
          return hint.line == edit.line && Contains(hint.text, name);
        });
    return static_cast<int>(edit.odds) - (is_hinted ? 1 : 0) - (is_named ? 2 : 0) - storage;
  });
  return found;
}

void Draft::FindMoreEdits(const edits::Outline& outline, const std::deque<GuidingTest>& tests,
                          const std::optional<std::vector<edits::Outline>>& solutions,
                          const Graded& graded) {
  const Stage now = std::exchange(stage, static_cast<Stage>(stage + 1));
  std::vector<edits::Edit> found;
  const auto take = [&](edits::Edit::Kind kind, std::vector<edits::Edit> edits) {
    found = std::move(edits);
    for (edits::Edit& edit : found) edit.kind = kind;
  };
  using Kind = edits::Edit::Kind;
  if (now == kOutput && failure)
    take(Kind::kOutput, FindOutputEdits(outline, failure->output, tests[failure->test].answer));
  // With only a few tests behind them, several such edits could pass by chance.
  if (now == kStatements && (solutions || !is_restructured))
    take(Kind::kStatement, FindStatementEdits(outline));
  if (now == kSlips && solutions) take(Kind::kSlip, LikeliestSlips(outline, graded));
  if (now == kBorrowed && solutions) take(Kind::kBorrowed, FindBorrowedEdits(outline, *solutions));
  if (now == kMissing && solutions) take(Kind::kMissing, FindMissingStatements(outline));
  if (now == kLessLikely) found = std::move(less_likely);

  const bool is_full = CountLines(changes) >= kMostFixedLines;
  std::erase_if(found, [&](const edits::Edit& edit) {
    if (borrowed + edit.borrowed > kMostBorrowed) return true;
    const std::string line(edits::LineAround(text, edit.begin));
    return is_full &&
           (Contains(edit.text, "\n") || std::ranges::count(changes, line, &LineEdit::after) == 0);
  });
  if (now == kOutput || now == kLessLikely || !solutions) return Extend(together, std::move(found));
  const std::set<std::string> shared = LinesInContext(*solutions);
  for (edits::Edit& edit : found) {
    const bool is_likely = !shared.contains(LineInContext(text, edit.begin)) &&
                           (now != kBorrowed || together.size() < kLikelyBorrowedEdits);
    if (!is_likely || now > kStatements) edit.odds = edits::Odds::kRare;
    (is_likely ? together : less_likely).push_back(std::move(edit));
  }
}

}  // namespace crosscheck
