#include "mutants/mutants.h"

#include "base/testing.h"
#include "harness/catalogue.h"

namespace crosscheck {
namespace {

TEST(Mutants, EveryLayerButTheSamplesCatchesEveryMistake) {
  const MutantsResult result =
      Must(ScoreMutants(Must(FindSubjects({})), Must(LoadCorpus()), {.jobs = 2}));
  int scored = 0;
  int rare = 0;
  for (const MutantScore& mutant : result.mutants) {
    EXPECT_EQ(mutant.failure + mutant.error, "") << mutant.id;
    EXPECT_EQ(mutant.equivalent, mutant.witness.empty()) << mutant.id;
    if (mutant.equivalent) continue;
    EXPECT_THAT(mutant.caught_by, testing::IsSupersetOf({"corpus", "props", "fuzz", "judge"}))
        << mutant.id;
    ++scored;
    rare += mutant.uniform_wrong * 1000 < mutant.uniform_cases;
  }
  EXPECT_GE(scored, 24);
  EXPECT_GE(rare, 6);
}

TEST(Mutants, ASurvivorOrAFalseClaimOfEquivalenceFails) {
  Subject rook = *Must(FindSubject("rook"));
  rook.mistakes.resize(2);
  rook.mistakes[1].equivalent = true;
  const MutantsResult result = Must(ScoreMutants({&rook}, {}, {}));
  EXPECT_THAT(result.mutants.at(0).failure, StartsWith("It survives corpus."));
  EXPECT_THAT(result.mutants.at(1).failure, StartsWith("It is marked equivalent"));
}

}  // namespace
}  // namespace crosscheck
