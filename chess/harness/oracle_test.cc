// Solver and reference share our reading of the rules. These facts come from outside it.

#include <set>

#include "base/process.h"
#include "base/sha256.h"
#include "base/testing.h"
#include "chess/board/notation.h"
#include "chess/harness/sacrifice.h"
#include "reference/sacrifice.h"

namespace crosscheck {
namespace {

const Subject& subject = SacrificeSubject();

TEST(PublishedCounts, HoldForTheReference) {
  Batch in_check = AllPositions(subject, Domain::kWithImpossible);
  std::erase_if(in_check, [](const Position& position) { return subject.IsLegal(position); });
  const std::string legal = ExpectedOutput(subject, AllPositions(subject, Domain::kLegal));
  const std::string impossible = ExpectedOutput(subject, in_check);
  EXPECT_EQ(std::ranges::count(legal, '\n'), 175168);
  EXPECT_EQ(std::ranges::count(legal, 'Y'), 72656);
  EXPECT_EQ(in_check.size(), 48776);
  EXPECT_EQ(std::ranges::count(impossible, 'Y'), 47568);
  EXPECT_EQ(Sha256(legal), "035f9cceabf29c81e1f9a3c3ccb329e5b4dafdaf94052ca78455d702976a0401");
  EXPECT_EQ(Sha256(impossible), "4983292ddf58dff77b38c4ca3fd3edd29c17009cac87238f325a3a91a508a137");
}

TEST(PublishedCounts, HoldForTheMistakesAndTags) {
  const Batch legal = AllPositions(subject, Domain::kLegal);
  std::vector<std::string> right(legal.size());
  subject.reference.solve(legal, right);
  for (const auto& [id, count] : {std::pair("ignores-defence", 1296),
                                  {"rook-passes-king", 2600},
                                  {"never-gives-check", 624},
                                  {"never-gives-check-king-off-lines", 632},
                                  {"never-moves-king", 0}}) {
    const Solver solver = Must(FindSolvers(subject, id)).front();
    int wrong = 0;
    for (size_t i = 0; i < legal.size(); ++i) wrong += solver.Answer(legal[i]) != right[i];
    EXPECT_EQ(wrong, count) << id;
  }
  const auto has_king_move = [](const Position& p) {
    return IsOneOf("king-move", TagNames(subject, subject.tags_of(p)));
  };
  EXPECT_EQ(std::ranges::count_if(legal, has_king_move), 10868);
}

std::string Fen(const Position& position) {
  const std::string diagram = ReplaceAll(MakeDiagram(position, "KRk", {}), ".", "1");
  std::string fen;
  for (size_t rank = 8; rank-- > 0;)
    fen += diagram.substr(rank * 8, 8) + (rank > 0 ? "/" : " w - - 0 1");
  return fen;
}

using Moves = std::set<std::string>;

// One set of legal moves, such as "a1b2", for each "position ..." command.
std::vector<Moves> AskStockfish(const std::vector<std::string>& commands) {
  const auto engine = FindProgram("stockfish", "/usr/games:/usr/local/bin:/usr/bin");
  if (!engine) throw std::runtime_error("Stockfish is missing: install the package stockfish");
  // Plain evaluation, because the network is checked anew at every "go".
  const std::string script =
      Cat("setoption name Use NNUE value false\n", Join(commands, "\ngo perft 1\n"),
          "\ngo perft 1\nucinewgame\nquit\n");
  const Finished run = Must(RunToEnd({.argv = {*engine}}, absl::Minutes(10), script));
  std::vector<Moves> replies(1);
  for (const std::string_view line : Lines(run.output)) {
    if (line.size() == 7 && line.ends_with(": 1")) replies.back().emplace(line.substr(0, 4));
    if (line.starts_with("Nodes searched")) replies.emplace_back();
  }
  replies.pop_back();
  return replies;
}

void CompareWithStockfish(std::span<const Position> positions) {
  std::vector<std::string> commands;
  std::vector<Moves> ours;
  for (const Position& p : positions) {
    commands.push_back("position fen " + Fen(p));
    Moves& moves = ours.emplace_back();
    for (const WhiteMove& move : LegalWhiteMoves({p[0], p[1], p[2]}))
      moves.insert(NameOf(p[move.piece == 'R']) + NameOf(move.to));
    for (const std::string& move : moves)
      commands.push_back(Cat("position fen ", Fen(p), " moves ", move));
  }
  const std::vector<Moves> replies = AskStockfish(commands);
  ASSERT_EQ(replies.size(), commands.size());

  auto reply = replies.begin();
  for (size_t i = 0; i < positions.size(); ++i) {
    const Position& p = positions[i];
    ASSERT_EQ(*reply++, ours[i]) << NamesOf(p);
    bool taken = false;
    for (const std::string& move : ours[i]) {
      const std::string rook = move.starts_with(NameOf(p[1])) ? move.substr(2) : NameOf(p[1]);
      taken |= (reply++)->contains(NameOf(p[2]) + rook);
    }
    ASSERT_EQ(subject.reference.Answer(p), FormatAnswer(taken)) << NamesOf(p);
  }
}

TEST(Stockfish, HasTheSameMovesAndAnswers) {
  Batch positions(1000);
  SeededChoices choices(1);
  for (Position& position : positions) position = TrickyPosition(subject, Domain::kLegal, choices);
  if (std::getenv("CROSSCHECK_WHOLE_DOMAIN") != nullptr)
    positions = AllPositions(subject, Domain::kLegal);
  for (size_t start = 0; start < positions.size(); start += 5000) {
    CompareWithStockfish(
        std::span(positions).subspan(start, std::min<size_t>(5000, positions.size() - start)));
  }
}

}  // namespace
}  // namespace crosscheck
