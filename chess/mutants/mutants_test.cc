#include "chess/mutants/mutants.h"

#include "absl/strings/str_format.h"
#include "base/display.h"
#include "base/testing.h"
#include "chess/harness/catalogue.h"

namespace crosscheck {
namespace {

std::vector<std::string> RowsOfTheManual() {
  const std::string page = Must(ReadFile("docs/detection.md", 1));
  std::vector<std::string> rows;
  for (const std::string_view line : Lines(page)) {
    const std::vector<std::string_view> words = Words(line);
    if (Contains(line, "   ") && FindSubject(std::string(words.at(0))).ok())
      rows.push_back(Join(words, " "));
  }
  return rows;
}

std::string RowOf(const MutantScore& mutant) {
  if (mutant.equivalent) return Cat(mutant.problem, " ", mutant.id, " equivalent");
  std::string row = absl::StrFormat("%s %s %.3g%%", mutant.problem, mutant.id,
                                    100.0 * static_cast<double>(mutant.uniform_wrong) /
                                        static_cast<double>(mutant.uniform_cases));
  for (const LayerScore& layer : mutant.layers) {
    if (layer.layer != "props" && layer.layer != "fuzz")
      Append(row, " ", layer.caught ? WithCommas(layer.cases) : "-");
  }
  return row;
}

TEST(Mutants, EveryLayerButTheSamplesCatchesEveryMistake) {
  const MutantsResult result =
      Must(ScoreMutants(Must(FindSubjects({})), Must(LoadCorpus()), {.jobs = 2}));
  int scored = 0;
  int rare = 0;
  std::vector<std::string> rows;
  for (const MutantScore& mutant : result.mutants) {
    rows.push_back(RowOf(mutant));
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
  EXPECT_THAT(RowsOfTheManual(), testing::ElementsAreArray(rows));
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
