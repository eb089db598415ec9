#include "chess/task/recount.h"

#include <set>

namespace crosscheck {
namespace {

// Enough to halve all 64 rook positions down to single ones.
constexpr int kMostRuns = 160;
constexpr ptrdiff_t kFewCases = 8;

using Cases = std::vector<const Position*>;

struct Part {
  Cases cases;
  int split = -1;  // The run whose cases it is a part of.
};

// Where an answer has several tokens, one too few and one too many may cancel out.
bool InStep(const Subject& subject, size_t cases, std::string_view output) {
  const size_t tokens = Words(output).size();
  return cases == 1 || tokens == 0 || (subject.answer_tokens == 1 && tokens == cases);
}

}  // namespace

absl::StatusOr<Counted> Recount(const ChessRules& rules, const Program& program, const Suite& suite,
                                SuiteOutcome& outcome) {
  const Subject& subject = rules.subject;
  if (outcome.wrong_positions.empty() ||
      std::ranges::all_of(outcome.wrong_outputs, [&](const auto& wrong) {
        return InStep(subject, suite.inputs[wrong.first].batch.size(), wrong.second);
      })) {
    return Counted::kExactly;
  }
  std::vector<Part> waiting;
  std::set<Position> seen;
  for (const auto& [input, output] : outcome.wrong_outputs) {
    Cases cases;
    for (const Position& position : suite.inputs[input].batch) {
      if (seen.insert(position).second) cases.push_back(&position);
    }
    if (!cases.empty()) waiting.insert(waiting.begin(), {std::move(cases)});
  }

  Trial trial(rules, program);
  Cases wrong;
  uint64_t miscased = 0;
  std::set<int> unexplained;  // Runs that failed, while none of their parts has.
  for (int runs = 0; runs < kMostRuns && !waiting.empty(); ++runs) {
    const auto [cases, split] = waiting.back();
    Batch batch;
    for (const Position* position : cases) batch.push_back(*position);
    const absl::StatusOr<Attempt> attempt = trial.Try(Prepare(subject, std::move(batch)));
    if (absl::IsCancelled(attempt.status())) break;
    RETURN_IF_ERROR(attempt.status());
    if (attempt->verdict != Verdict::kAC && attempt->verdict != Verdict::kWA) break;
    waiting.pop_back();
    if (!attempt->wrong_cases.empty()) unexplained.erase(split);
    if (attempt->wrong_cases.empty() || InStep(subject, cases.size(), attempt->run.output)) {
      for (const uint32_t i : attempt->wrong_cases) wrong.push_back(cases[i]);
      for (const uint32_t i : attempt->miscased) miscased += !IsOneOf(i, attempt->wrong_cases);
      continue;
    }
    // When most cases are wrong, halving the last few would nearly double the runs.
    const ptrdiff_t part = std::ssize(cases) <= kFewCases ? 1 : (std::ssize(cases) + 1) / 2;
    for (ptrdiff_t end = std::ssize(cases); end > 0; end -= part)
      waiting.push_back(
          {{cases.begin() + std::max<ptrdiff_t>(0, end - part), cases.begin() + end}, runs});
    unexplained.insert(runs);
  }
  if (wrong.empty() && waiting.empty()) return Counted::kOnlyTogether;
  if (wrong.empty()) wrong.push_back(outcome.wrong_positions.front());
  outcome.wrong_positions = std::move(wrong);
  outcome.miscased = miscased;
  return waiting.empty() && unexplained.empty() ? Counted::kExactly : Counted::kInPart;
}

}  // namespace crosscheck
