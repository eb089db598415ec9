// A problem together with everything that answers it. Answers are text, as FormatAnswer writes it.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "base/status.h"
#include "chess/board/diagram.h"
#include "chess/mistakes/mistake.h"
#include "chess/problems/positions.h"
#include "chess/problems/writer.h"
#include "solvers/backend.h"

namespace crosscheck {

struct Solver {
  std::string name;
  std::function<void(std::span<const Position>, std::span<std::string>)> solve;
  TidySolver tidy = nullptr;

  std::string Answer(const Position& position) const;
};

struct KnownMistake {
  Solver solver;  // Named by the mistake's id.
  std::string sentence;
  bool equivalent;
  std::string family;  // Empty for one that somebody chose.
};

struct Subject : Rules {
  Solver reference;
  std::function<Explanation(const Position&)> explain;
  std::vector<Solver> backends;  // Those that this CPU runs, slowest first.
  std::vector<KnownMistake> mistakes;
  bool has_proof = false;  // Whether the helper proof/NAME exists.
  // Every member of whole families of mistakes, which nobody chose. It may be null.
  std::vector<KnownMistake> (*family_members)() = nullptr;
};

// The back end or known mistake called `name`; with no name, every back end.
absl::StatusOr<std::vector<Solver>> FindSolvers(const Subject& subject, std::string_view name);

bool IsMistake(const Subject& subject, std::string_view name);

// The names of the back ends that this CPU runs, slowest first.
std::vector<std::string> BackendNames();

// The reference's whole output for one input.
std::string ExpectedOutput(const Subject& subject, std::span<const Position> batch);

template <ChessProblem P>
Solver SolverOf(std::string_view name, typename P::Answer (*solve)(const typename P::Case&),
                TidySolver tidy = nullptr) {
  const auto solve_each = [solve](std::span<const Position> batch, std::span<std::string> answers) {
    for (size_t i = 0; i < batch.size(); ++i) answers[i] = FormatAnswer(solve(P::CaseOf(batch[i])));
  };
  return {std::string(name), solve_each, tidy};
}

template <ChessProblem P>
Subject SubjectOf(typename P::Answer (*reference)(const typename P::Case&),
                  Explanation (*explain)(const typename P::Case&),
                  const std::vector<Mistake<typename P::Case, typename P::Answer>>& mistakes) {
  Subject subject = {RulesOf<P>(), SolverOf<P>("reference", reference),
                     [explain](const Position& position) { return explain(P::CaseOf(position)); }};
  for (const auto& mistake : mistakes) {
    subject.mistakes.push_back({SolverOf<P>(mistake.id, mistake.solve),
                                std::string(mistake.sentence), mistake.equivalent});
  }
  return subject;
}

}  // namespace crosscheck
