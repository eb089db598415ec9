#include "chess/proof/queens_proof.h"

#include <cstdlib>

namespace crosscheck {
namespace {

z3::expr Has(const z3::expr& squares, Square square) {
  const auto index = static_cast<unsigned>(square.index());
  return squares.extract(index, index) == 1;
}

int Sign(int number) { return (number > 0) - (number < 0); }

// The rule, square by square: a queen shares a line with the target, and nothing stands between.
z3::expr IsAttacked(Square target, const z3::expr& pawns, const z3::expr& queens) {
  z3::expr attacked = pawns.ctx().bool_val(false);
  for (int index = 0; index < kSquareCount; ++index) {
    const Square from = Square::FromIndex(index);
    const int files = target.file() - from.file();
    const int ranks = target.rank() - from.rank();
    if (from == target || (files != 0 && ranks != 0 && std::abs(files) != std::abs(ranks)))
      continue;
    z3::expr sees = Has(queens, from);
    for (int step = 1; step < std::max(std::abs(files), std::abs(ranks)); ++step) {
      const Square between(from.file() + step * Sign(files), from.rank() + step * Sign(ranks));
      sees = sees && !Has(pawns, between) && !Has(queens, between);
    }
    attacked = attacked || sees;
  }
  return Has(pawns, target) && attacked;
}

QueensCase BoardIn(const z3::model& model, const z3::expr& pawns, const z3::expr& queens) {
  QueensCase board;
  size_t found = 0;
  for (int index = 0; index < kSquareCount; ++index) {
    const Square square = Square::FromIndex(index);
    if (model.eval(Has(pawns, square), true).is_true()) board.pawns.push_back(square);
    if (model.eval(Has(queens, square), true).is_true()) board.queens.at(found++) = square;
  }
  return board;
}

}  // namespace

ProofOutcome ProveQueensKernel(const QueensKernel& kernel, unsigned effort) {
  constexpr unsigned kTimeoutMs = 300'000;
  z3::context context;
  z3::solver solver(context, "QF_BV");
  solver.set("timeout", kTimeoutMs);
  solver.set("rlimit", effort);

  const z3::expr pawns = context.bv_const("pawns", 64);
  const z3::expr queens = context.bv_const("queens", 64);
  const z3::expr after_first = queens & (queens - 1);
  solver.add(after_first != 0 && (after_first & (after_first - 1)) == 0 && (pawns & queens) == 0);
  // Assumptions that no board meets would prove anything.
  if (solver.check() != z3::sat)
    return {ProofOutcome::kUnknown, {}, "no board was found that meets the assumptions"};

  const z3::expr attacked = kernel({pawns}, {queens}).bits;
  z3::expr_vector differences(context);
  for (int index = 0; index < kSquareCount; ++index) {
    const Square square = Square::FromIndex(index);
    differences.push_back(Has(attacked, square) != IsAttacked(square, pawns, queens));
  }
  solver.add(z3::mk_or(differences));
  switch (solver.check()) {
    case z3::unsat: return {ProofOutcome::kProved};
    case z3::sat: return {ProofOutcome::kRefuted, BoardIn(solver.get_model(), pawns, queens)};
    default: return {ProofOutcome::kUnknown, {}, solver.reason_unknown()};
  }
}

}  // namespace crosscheck
