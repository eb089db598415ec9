// Times each solver, its reference and the PEXT baselines on the same shuffled cases.
// bench/run turns the times into ratios.

#include <benchmark/benchmark.h>

#include "base/strings.h"
#include "bench/pext_queens.h"
#include "chess/problems/positions.h"
#include "chess/problems/queens.h"
#include "chess/problems/sacrifice.h"
#include "reference/queens.h"
#include "reference/sacrifice.h"
#include "solvers/queens.h"
#include "solvers/sacrifice.h"

namespace crosscheck {
namespace {

constexpr size_t kCases = 65'536;
using Answers = std::vector<uint8_t>;

template <ChessProblem P>
std::vector<typename P::Case> UniformCases() {
  const Rules rules = RulesOf<P>();
  SeededChoices choices(1);
  std::vector<typename P::Case> cases(kCases);
  for (auto& one : cases) one = P::CaseOf(UniformPosition(rules, Domain::kLegal, choices));
  return cases;
}

// `solve` fills in every answer. A wrong one is an error, and the benchmark then has no time.
void Add(const std::string& name, const Answers& expected,
         const std::function<void(uint8_t*)>& solve) {
  benchmark::RegisterBenchmark(name.c_str(), [expected, solve](benchmark::State& state) {
    Answers answers(kCases, 0xFF);
    solve(answers.data());
    while (state.KeepRunningBatch(kCases)) {
      solve(answers.data());
      benchmark::ClobberMemory();
    }
    if (answers != expected) state.SkipWithError("wrong answers");
  });
}

template <auto kSolve, class Case>
std::function<void(uint8_t*)> Each(const std::vector<Case>& cases) {
  return [cases](uint8_t* answers) {
    std::ranges::transform(cases, answers, [](const Case& one) { return kSolve(one); });
  };
}

int SolveOneBoard(const QueensCase& board) {
  static const QueensSolver solve = QueensSolverFor(Backend::kScalar);
  const Bitboard pawns = board.pawns.bits();
  const Bitboard queens = QueensOf(board);
  uint8_t count = 0;
  solve(&pawns, &queens, 1, &count);
  return count;
}

void AddSacrifice() {
  const std::vector<SacrificeCase> cases = UniformCases<Sacrifice>();
  Answers expected(kCases);
  Each<ReferenceSacrifice>(cases)(expected.data());
  Add("sacrifice/reference", expected, Each<ReferenceSacrifice>(cases));
  Add("sacrifice/solver", expected, Each<SolveSacrifice>(cases));
}

void AddQueens() {
  const std::vector<QueensCase> cases = UniformCases<Queens>();
  Answers expected(kCases);
  Each<ReferenceQueens>(cases)(expected.data());
  Add("queens/reference", expected, Each<ReferenceQueens>(cases));
  Add("queens/solver", expected, Each<SolveOneBoard>(cases));

  std::vector<Bitboard> pawns;
  std::vector<Bitboard> queens;
  std::vector<uint8_t> squares;
  for (const QueensCase& board : cases) {
    pawns.push_back(board.pawns.bits());
    queens.push_back(QueensOf(board));
    for (const Square queen : board.queens) squares.push_back(static_cast<uint8_t>(queen.index()));
  }
  for (const Backend backend : SupportedBackends()) {
    Add(Cat("kernel/", NameOf(backend)), expected, [=](uint8_t* counts) {
      QueensSolverFor(backend)(pawns.data(), queens.data(), kCases, counts);
    });
  }
  if (!IsOneOf(Backend::kAvx2, SupportedBackends())) return;
  Add("pext/whole", expected,
      [=](uint8_t* counts) { CountByPext({pawns.data(), squares.data(), kCases}, counts); });
  Add("pext/packed", expected,
      [=](uint8_t* counts) { CountByPextAndPdep({pawns.data(), squares.data(), kCases}, counts); });
}

}  // namespace
}  // namespace crosscheck

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  crosscheck::AddSacrifice();
  crosscheck::AddQueens();
  return benchmark::RunSpecifiedBenchmarks() > 0 ? 0 : 1;
}
