#include "chess/harness/corpus.h"

#include <set>

#include "base/testing.h"
#include "chess/harness/catalogue.h"
#include "chess/harness/compare.h"

namespace crosscheck {
namespace {

// Loading refuses an entry that is not of the kinds it claims.
TEST(Corpus, StatedAnswersAgreeWithTheReferenceAndEverySolver) {
  const Corpus corpus = Must(LoadCorpus());
  ASSERT_GE(corpus.size(), 100);
  for (const CorpusEntry& entry : corpus) {
    const Subject& subject = *entry.subject;
    EXPECT_TRUE(SameAnswer(entry.answer, subject.reference.Answer(entry.position))) << entry.origin;
    EXPECT_FALSE(CrossCheckOne(subject, subject.backends, entry.position)) << entry.origin;
  }
}

TEST(Corpus, HasEveryKind) {
  const Corpus corpus = Must(LoadCorpus());
  for (const Subject* subject : AllSubjects()) {
    EXPECT_THAT(PositionsOf(corpus, *subject, Domain::kLegal, kSampleKind), Not(IsEmpty()))
        << subject->name;
    for (const Tag& tag : subject->tags) {
      EXPECT_THAT(PositionsOf(corpus, *subject, Domain::kWithImpossible, tag.name), Not(IsEmpty()))
          << tag.name;
    }
  }
}

TEST(Corpus, ShowsTheSacrificeTricksFromEverySide) {
  const Corpus corpus = Must(LoadCorpus());
  for (const char* kind : {"blocked-rook", "defended-square", "only-king-move"}) {
    std::set<std::pair<int, int>> sides;
    for (const Position& p :
         PositionsOf(corpus, *Must(FindSubject("sacrifice")), Domain::kWithImpossible, kind)) {
      sides.emplace(std::clamp(p[0].file() - p[1].file(), -1, 1),
                    std::clamp(p[0].rank() - p[1].rank(), -1, 1));
    }
    EXPECT_THAT(sides, testing::IsSupersetOf({std::pair(1, 0), {-1, 0}, {0, 1}, {0, -1}})) << kind;
  }
}

std::string Refusal(const std::string& entries) {
  return MessageOf(ParseCorpus("f", "problem: sacrifice\n" + entries).status());
}

TEST(CorpusFile, NamesThePlaceOfAFault) {
  EXPECT_THAT(Refusal("x | a1 b2 c3 | YES | blocked-rook | r"),
              StartsWith("f:2:22: the position is not of the kind"));
  EXPECT_THAT(Refusal("x | a1 b9 c3 | YES | | r"), StartsWith("f:2:8: \"b9\" is off the board"));
  EXPECT_THAT(Refusal("x | a1 b2 c3 | 3 | | r"),
              StartsWith("f:2:16: \"3\" does not have the form"));
  EXPECT_THAT(Refusal("x | a1 b2 c3 | YES | |"), HasSubstr("no reason"));
  EXPECT_THAT(Refusal("x | a1 b2 c3 | YES | | r\nx | a1 b2 c3 | YES | | r"),
              StartsWith("f:3:1: two entries"));
  EXPECT_THAT(Refusal("format: 2"), HasSubstr("reads corpus format 1"));
}

TEST(CorpusFile, TakesAFileAsPeopleSaveIt) {
  const Corpus corpus = Must(ParseCorpus("f",
                                         "\xEF\xBB\xBFProblem: SACRIFICE\r\n\r\n x|A3\tA2\xC2\xA0"
                                         "A1|yes|King-Move|a | b\r\n# note"));
  EXPECT_EQ(FormatCorpus(corpus),
            "format: 1\nproblem: sacrifice\n\nx | a3 a2 a1 | YES | king-move | a | b\n");
}

}  // namespace
}  // namespace crosscheck
