// Solver and reference share the readers, so these expectations are literal.

#include <sys/socket.h>

#include "base/testing.h"
#include "chess/board/notation.h"
#include "chess/problems/checker.h"
#include "chess/problems/queens.h"
#include "chess/problems/reader.h"
#include "chess/problems/rook.h"
#include "chess/problems/sacrifice.h"
#include "chess/problems/validator.h"

namespace crosscheck {
namespace {

using namespace std::literals;

const Rules rook = RulesOf<Rook>();
const Rules sacrifice = RulesOf<Sacrifice>();
const Rules queens = RulesOf<Queens>();

std::string Show(const absl::StatusOr<Batch>& batch) {
  if (!batch.ok()) return MessageOf(batch.status());
  std::string text;
  for (const Position& position : *batch) text += NamesOf(position) + ";";
  return text;
}

// Each read returns one byte, so every character is split across refills.
absl::StatusOr<Batch> ReadInDrips(const Rules& rules, std::string_view text) {
  std::array<int, 2> ends = {};
  socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends.data());
  const Fd source(ends[0]);
  for (const char& byte : text) Must(WriteAll(ends[1], "socket", {&byte, 1}));
  close(ends[1]);
  Lexer lexer("f", source.get(), Lexer::Source::kPerson);
  CaseReader reader(rules, lexer);
  Batch batch;
  for (Position position;; batch.push_back(position)) {
    ASSIGN_OR_RETURN(const bool more, reader.Next(position));
    if (!more) return batch;
  }
}

std::string Read(const Rules& rules, std::string_view text) {
  std::string whole = Show(ReadBatch(rules, "f", text));
  EXPECT_EQ(Show(ReadInDrips(rules, text)), whole);
  return whole;
}

TEST(Reader, TakesInputAsPeopleSaveIt) {
  for (const std::string_view text :
       {"2\nd5\na1\n"sv, "2\r\nd5\r\na1"sv, "2\rD5\r\r\tA1  \r"sv,
        "\xEF\xBB\xBF"
        "2\n\nd5\xC2\xA0\na1\n\n"sv,
        "2\xA0 d5 a1"sv, "\xFF\xFE\x32\0\n\0d\0\x35\0\r\0\n\0a\0\x31\0"sv,
        "\xFE\xFF\0\x32\0\n\0d\0\x35\0\xA0\0a\0\x31"sv}) {
    EXPECT_EQ(Read(rook, text), "d5;a1;") << text;
  }
  EXPECT_EQ(Read(queens, "h1 b5\nd7"), "h1 b5 d7;");
}

TEST(Reader, KeepsTheOrderOfThePieces) {
  const SacrificeCase position =
      Sacrifice::CaseOf(Must(ReadBatch(sacrifice, "f", "1 a1 b2 h8"))[0]);
  EXPECT_EQ(NamesOf({position.king, position.rook, position.enemy_king}), "a1 b2 h8");
  const QueensCase board = Queens::CaseOf(Must(ReadBatch(queens, "f", "c3 a1 b2"))[0]);
  EXPECT_EQ(board.pawns.bits(), uint64_t{1} << 18);
  EXPECT_EQ(NamesOf(SquareList(board.queens)), "a1 b2");
}

TEST(Reader, NamesThePlaceAndTheCause) {
  EXPECT_THAT(Read(rook, ""), StartsWith("f:1:1: the input is empty"));
  EXPECT_THAT(Read(rook, "d5\n"), StartsWith("f:1:1: expected the number of cases"));
  EXPECT_THAT(Read(rook, "-1\n"), StartsWith("f:1:1: expected the number of cases"));
  EXPECT_THAT(Read(rook, "99999999999999999999\n"), HasSubstr("too large"));
  EXPECT_EQ(Read(rook, "2\na1\n"), "f:3:1: line 1 announces 2 cases, but the input ends after 1");
  EXPECT_THAT(Read(rook, "1\r\na1\r\n\r\nb2\r\n"), StartsWith("f:4:1: line 1 announces 1 case"));
  EXPECT_THAT(Read(rook, "1\n\xC2\xA0i9"), StartsWith("f:2:2: \"i9\" is off the board"));
  EXPECT_THAT(Read(rook, "1\n\xD1\x81\x35"), HasSubstr("U+0441 is a Cyrillic letter"));
  EXPECT_THAT(Read(rook, "1\0\n\0"sv), HasSubstr("UTF-16 without a BOM"));
  EXPECT_EQ(Read(sacrifice, "1\na1 c3 c3"), "f:2:7: two pieces on c3");
  EXPECT_EQ(Read(sacrifice, "1\na1 c3 b2"), "f:2:1: the kings touch in a1 c3 b2");
  EXPECT_THAT(Read(sacrifice, "1\na1 c3"), StartsWith("f:2:1: a case has 3 squares"));
  EXPECT_THAT(Read(queens, "a1\n"), StartsWith("f:1:1: a case has at least 2 squares"));
}

std::string Strict(const Rules& rules, std::string_view text, Domain domain = Domain::kLegal) {
  return Show(Validate(rules, domain, "f", text));
}

TEST(Validator, AcceptsOnlyTheExactFormat) {
  EXPECT_EQ(Strict(rook, "2\nd5\nd5\n"), "d5;d5;");
  EXPECT_EQ(Strict(queens, "a1\nb2\n"), "a1 b2;");
  EXPECT_EQ(Strict(sacrifice, "1\na1 h8 h7\n", Domain::kWithImpossible), "a1 h8 h7;");
  EXPECT_THAT(Strict(sacrifice, "1\na1 h8 h7\n"), StartsWith("f:2:1: Black is already in check"));
  EXPECT_THAT(Strict(sacrifice, "1\na1  b2 c3\n"), StartsWith("f:2:4: expected a square"));
  EXPECT_THAT(Strict(sacrifice, "1\na1 h8 b2\n"), StartsWith("f:2:1: the kings touch"));
  EXPECT_THAT(Strict(rook, "1\r\nd5\r\n"),
              StartsWith("f:1:2: expected a newline, but found a carriage"));
  EXPECT_EQ(Strict(rook, "1\nd5"), "f:2:3: expected a newline, but found the end of the file");
  EXPECT_EQ(Strict(rook, "1\nd5 \n"), "f:2:3: expected a newline, but found a space");
  EXPECT_THAT(Strict(rook, "1\nd5\n\n"), HasSubstr("a blank line"));
  EXPECT_THAT(Strict(rook, "1\nD5\n"), HasSubstr("lower case"));
  EXPECT_THAT(Strict(rook, "01\nd5\n"), HasSubstr("leading zero"));
  EXPECT_THAT(Strict(rook, "0\n"), HasSubstr("outside 1 to 64"));
  EXPECT_THAT(Strict(rook, "65\n"), HasSubstr("outside 1 to 64"));
  EXPECT_THAT(Strict(queens, "a1 b2\n"), StartsWith("f:1:3: expected a newline"));
  EXPECT_THAT(Strict(queens, "a1\n"), StartsWith("f:2:1: expected a square"));
}

Fault Check(const Rules& rules, std::string_view expected, std::string_view output,
            bool ignore_case = false) {
  Lexer lexer("f", output, Lexer::Source::kProgram);
  OutputChecker checker(rules, lexer, ignore_case);
  const Fault fault = checker.Next(expected).fault;
  return fault != Fault::kNone ? fault : checker.Finish().fault;
}

TEST(Checker, ComparesTokens) {
  EXPECT_EQ(Check(sacrifice, "YES\n", "\xEF\xBB\xBF\r\n YES\t"), Fault::kNone);
  EXPECT_EQ(Check(sacrifice, "YES\n", "Yes"), Fault::kLetterCase);
  EXPECT_EQ(Check(sacrifice, "YES\n", "Yes", true), Fault::kNone);
  EXPECT_EQ(Check(sacrifice, "YES\n", "no", true), Fault::kWrongValue);
  EXPECT_EQ(Check(sacrifice, "YES\n", "YES\0"sv), Fault::kMalformed);
  EXPECT_EQ(Check(sacrifice, "YES\n", ""), Fault::kTooFew);
  EXPECT_EQ(Check(sacrifice, "YES\n", "YES YES"), Fault::kTooMany);
  EXPECT_EQ(Check(queens, "3\n", "-3"), Fault::kWrongValue);
  for (const char* three : {"+3", "03", "3.0"})
    EXPECT_EQ(Check(queens, "3\n", three), Fault::kMalformed);
}

TEST(Checker, TakesTheRooksSquaresAsASet) {
  const std::string answer = "b1\nc1\nd1\ne1\nf1\ng1\nh1\na2\na3\na4\na5\na6\na7\na8\n";
  const std::string thirteen = "a8 a7 a6 a5 a4 a3 a2 h1 g1 f1 e1 d1 c1 ";
  EXPECT_EQ(Check(rook, answer, thirteen + "b1"), Fault::kNone);
  EXPECT_EQ(Check(rook, answer, thirteen + "c1"), Fault::kWrongValue);
  EXPECT_EQ(Check(rook, answer, thirteen + "a1"), Fault::kWrongValue);
  EXPECT_EQ(Check(rook, answer, "B1 B1 " + thirteen), Fault::kWrongValue);
  EXPECT_EQ(Check(rook, answer, thirteen), Fault::kTooFew);
}

}  // namespace
}  // namespace crosscheck
