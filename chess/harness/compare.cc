#include "chess/harness/compare.h"

namespace crosscheck {
namespace {

// Like SolveBatch in queens.cc, the text starts at an offset that varies with its length.
void SolveAsText(const Subject& subject, TidySolver tidy, std::span<const Position> batch,
                 std::span<std::string> answers) {
  const size_t offset = batch.size() / 8 % 8;
  std::string lines(offset, ' ');
  for (const Position& position : batch) AppendCase(subject, position, lines);
  const std::vector<char> exact(lines.begin(), lines.end());
  std::vector<char> output((batch.size() + 1) * kTidyBytesPerAnswer);
  char* end = output.data();
  const size_t solved = tidy(exact.data() + offset, batch.size(), end);

  std::string_view rest(output.data(), end);
  for (size_t i = 0; i < batch.size(); ++i) {
    answers[i] = i < solved ? TakeAnswer(subject, rest) : "(refused)\n";
  }
  // Stray output must show too.
  if (!batch.empty()) answers.back() += rest;
}

}  // namespace

std::vector<Mismatch> CrossCheck(const Subject& subject, std::span<const Solver> solvers,
                                 std::span<const Position> batch) {
  std::vector<std::string> expected(batch.size());
  std::vector<std::string> actual(batch.size());
  subject.reference.solve(batch, expected);

  std::vector<Mismatch> mismatches;
  std::vector<bool> reported(batch.size());
  const auto collect = [&](const Solver& solver) {
    for (size_t i = 0; i < batch.size(); ++i) {
      if (actual[i] != expected[i] && !reported[i]) {
        reported[i] = true;
        mismatches.push_back({batch[i], solver.name, expected[i], actual[i]});
      }
      // The next solver must not be credited with this one's answer.
      actual[i].clear();
    }
  };
  for (const Solver& solver : solvers) {
    solver.solve(batch, actual);
    collect(solver);
    if (solver.tidy == nullptr) continue;
    SolveAsText(subject, solver.tidy, batch, actual);
    collect(solver);
  }
  return mismatches;
}

std::optional<Mismatch> CrossCheckOne(const Subject& subject, std::span<const Solver> solvers,
                                      const Position& position) {
  for (const size_t copies : {size_t{1}, kMostTidyLanes + 1}) {
    const std::vector<Mismatch> found = CrossCheck(subject, solvers, Batch(copies, position));
    if (!found.empty()) return found.front();
  }
  return std::nullopt;
}

}  // namespace crosscheck
