#include "contest/marking.h"

#include <cmath>
#include <span>

#include "base/display.h"

namespace crosscheck {
namespace {

constexpr size_t kMostSourceBytesShown = size_t{64} << 10;

std::vector<HandIn> OfShard(std::vector<HandIn> all, Shard shard) {
  std::vector<HandIn> ours;
  size_t with_work = 0;
  for (HandIn& hand_in : all) {
    const bool idle = std::ranges::all_of(hand_in.attempts, &std::vector<Submission>::empty);
    if (idle ? shard.index == 1 : shard.Owns(with_work++)) ours.push_back(std::move(hand_in));
  }
  return ours;
}

std::span<const Submission> ToJudge(const std::vector<Submission>& attempts, bool last_only) {
  return std::span(attempts).last(last_only && !attempts.empty() ? 1 : attempts.size());
}

// `judged` are the last of `attempts`.
Mark MarkOf(const ProblemToMark& problem, const std::vector<Submission>& attempts,
            std::vector<JudgedAttempt> judged) {
  if (attempts.empty()) return {.label = problem.label, .score = 0};
  const size_t best = BestAttempt(judged, problem.scale);
  const Submission& counted = attempts[attempts.size() - judged.size() + best];
  Mark mark = {.label = problem.label, .path = counted.path, .submission = std::move(judged[best])};
  for (const Submission& other : attempts) {
    if (&other != &counted) mark.other_attempts.push_back(other.path);
  }
  if (!mark.submission) return mark;
  Graded& graded = *mark.submission;
  mark.verdict = graded.verdict;
  mark.score = ScoreOf(graded, problem.scale);
  mark.secret = graded.counterexample && problem.is_secret(graded.counterexample->test);
  const std::string source = SourceText(counted.file);
  mark.source_digest = SourceDigest(source, counted.language->name);
  if (graded.source.empty())
    graded.source = PrintableLines(Head(source, kMostSourceBytesShown, kMostSourceBytesShown));
  return mark;
}

absl::Status MarkProblem(const ProblemToMark& problem, size_t place,
                         const std::vector<HandIn>& hand_ins, bool last_only,
                         ContestResult& result) {
  std::vector<Submission> submissions;
  for (const HandIn& hand_in : hand_ins)
    Extend(submissions, ToJudge(hand_in.attempts[place], last_only));
  JudgeResult judged;
  if (!submissions.empty()) {
    ASSIGN_OR_RETURN(judged, problem.grade(std::move(submissions)));
  }
  result.sandboxed &= judged.sandboxed;
  Extend(result.test_files, std::move(judged.test_files));
  for (const std::string& warning : judged.warnings)
    result.warnings.push_back(Cat(problem.label, ": ", warning));

  // The results come in order, without those that Ctrl-C left out.
  auto next = judged.submissions.begin();
  for (size_t i = 0; i < hand_ins.size(); ++i) {
    std::vector<JudgedAttempt> attempts;
    for (const Submission& submission : ToJudge(hand_ins[i].attempts[place], last_only)) {
      attempts.emplace_back();
      if (next != judged.submissions.end() && next->path == submission.path)
        attempts.back() = std::move(*next++);
    }
    Entrant& entrant = result.entrants[i];
    entrant.problems.push_back(MarkOf(problem, hand_ins[i].attempts[place], std::move(attempts)));
    entrant.total =
        std::round((entrant.total + entrant.problems.back().score.value_or(0)) * 1e9) / 1e9;
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<ContestResult> MarkContest(const std::vector<ProblemToMark>& problems,
                                          Attribution attribution,
                                          const std::optional<Roster>& roster,
                                          const MarkingOptions& options) {
  ContestResult result;
  if (roster) result.roster_columns = roster->other_columns();
  if (options.shard.index == 1) {
    result.skipped = std::move(attribution.skipped);
    result.warnings = std::move(attribution.warnings);
  }
  const std::vector<HandIn> hand_ins = OfShard(std::move(attribution.hand_ins), options.shard);
  for (const Unassigned& file : attribution.unassigned) {
    if (file.entrant.empty() ? options.shard.index == 1
                             : std::ranges::count(hand_ins, file.entrant, &HandIn::entrant) > 0)
      result.unassigned.push_back(file);
  }
  for (const HandIn& hand_in : hand_ins) {
    result.entrants.push_back({hand_in.entrant});
    if (roster) result.entrants.back().on_roster = hand_in.row != nullptr;
    if (hand_in.row != nullptr) result.entrants.back().roster_cells = hand_in.row->cells;
  }
  for (size_t i = 0; i < problems.size(); ++i) {
    result.problems.push_back({problems[i].label, problems[i].name, problems[i].scale.worth});
    RETURN_IF_ERROR(MarkProblem(problems[i], i, hand_ins, options.last_attempt_only, result));
  }
  return result;
}

}  // namespace crosscheck
