// Puts the reference's moves into words.

#include "base/display.h"
#include "base/strings.h"
#include "chess/board/notation.h"
#include "reference/sacrifice.h"

namespace crosscheck {
namespace {

// The enemy king is in check exactly when the rook could move to its square, were it elsewhere.
bool GivesCheck(const SacrificeCase& p) {
  const Square elsewhere = p.king;
  for (const WhiteMove& move : LegalWhiteMoves({p.king, p.rook, elsewhere})) {
    if (move.piece == 'R' && move.to == p.enemy_king) return true;
  }
  return false;
}

std::string Notation(const WhiteMove& move) {
  return Cat(std::string(1, move.piece), NameOf(move.to), GivesCheck(move.after) ? "+" : "");
}

std::string WhyYes(const std::vector<WhiteMove>& sacrifices) {
  const WhiteMove& first = sacrifices.front();
  const std::string rook = NameOf(first.after.rook);
  std::string reason = Cat("After ", Notation(first),
                           " the rook stands beside the black king and our king does not defend ",
                           rook, ", so Black can play Kx", rook, ".");
  std::vector<std::string> others;
  for (size_t i = 1; i < sacrifices.size(); ++i) others.push_back(Notation(sacrifices[i]));
  if (!others.empty())
    Append(reason, " ", ListInWords(others), others.size() == 1 ? " works" : " work", " too.");
  return reason;
}

// Whether the rook could give itself up if our king did not stand in its way.
bool IsBlocked(const SacrificeCase& p) {
  const Square elsewhere = p.enemy_king;
  for (const WhiteMove& move : LegalWhiteMoves({elsewhere, p.rook, p.enemy_king})) {
    if (move.piece == 'R' && BlackCanTakeRook({p.king, move.to, p.enemy_king})) return true;
  }
  return false;
}

std::string WhyNo(const SacrificeCase& p, const std::vector<std::string>& defended) {
  const std::string king = Cat("K", NameOf(p.king));
  std::string reason = "No rook move ends beside the black king.";
  if (!defended.empty()) {
    const bool one = defended.size() == 1;
    reason = Cat(ListInWords(defended), one ? " ends" : " end", " beside the black king, but ",
                 king, " defends ", one ? "that square." : "those squares.");
  }
  if (IsBlocked(p)) Append(reason, " The rook cannot pass ", king, " to get further.");
  if (Touch(p.rook, p.enemy_king)) Append(reason, " Every legal king move still defends the rook.");
  return reason;
}

}  // namespace

Explanation ExplainSacrifice(const SacrificeCase& position) {
  std::vector<WhiteMove> sacrifices;
  std::vector<std::string> defended;
  SquareList working_squares;
  SquareList defended_squares;
  for (const WhiteMove& move : LegalWhiteMoves(position)) {
    if (BlackCanTakeRook(move.after)) {
      sacrifices.push_back(move);
      working_squares.push_back(move.to);
    } else if (move.piece == 'R' && Touch(move.to, position.enemy_king)) {
      defended.push_back(Notation(move));
      defended_squares.push_back(move.to);
    }
  }
  if (sacrifices.empty()) return {WhyNo(position, defended), defended_squares};
  return {WhyYes(sacrifices), working_squares};
}

}  // namespace crosscheck
