#include "fuzz/campaign.h"

#include "base/testing.h"
#include "fuzz/findings.h"
#include "fuzz/replay.h"
#include "fuzz/upkeep.h"

namespace crosscheck {
namespace {

constexpr const char* kPlanted = "fuzz/planted_fuzzer";

class CampaignTest : public testing::Test {
 protected:
  // One seed shows the fault, so that finding it takes no luck.
  TargetResult Run(const char* fault) {
    setenv("PLANTED", fault, 1);
    Must(folder_.For("planted").AddToCorpus("a seed with ! in it"));
    return Run({.name = "planted",
                .timeout = absl::Seconds(std::string_view(fault) == "hang" ? 1 : 10),
                .program = kPlanted});
  }

  TargetResult Run(const Target& target) {
    return Must(RunCampaign(folder_, {target}, {.time = absl::Seconds(1)})).targets.at(0);
  }

  fs::path path_ = NewTestFolder();
  CampaignFolder folder_ = Must(CampaignFolder::Open(path_, CampaignFolder::IfMissing::kCreate));
};

TEST_F(CampaignTest, ACrashIsMinimisedRecordedOnceAndLaterMarkedFixed) {
  Run("overflow");
  const TargetResult result = Run("overflow");
  ASSERT_EQ(result.findings.size(), 1) << result.error;
  EXPECT_EQ(result.findings[0].kind, "crash");
  EXPECT_THAT(result.findings[0].summary, HasSubstr("heap-buffer-overflow"));
  EXPECT_EQ(Must(LoadInput(result.findings[0])), "!");

  const TargetResult mended = Run("none");
  EXPECT_THAT(mended.findings, IsEmpty());
  EXPECT_EQ(mended.fixed.size(), 1);
  EXPECT_GT(mended.executions, result.executions);
}

TEST_F(CampaignTest, TellsTimeOutsAndMemoryApart) {
  EXPECT_EQ(Run("memory").findings.at(0).kind, "oom");
  EXPECT_EQ(Run("hang").findings.back().kind, "timeout");
}

TEST_F(CampaignTest, KeepsAndMarksWhatDoesNotReproduce) {
  const TargetResult result = Run("flaky");
  ASSERT_EQ(result.findings.size(), 1);
  EXPECT_FALSE(result.findings[0].reproducible);
}

TEST_F(CampaignTest, ATargetThatChecksNothingIsAnError) {
  EXPECT_THAT(Run("start-up").error, HasSubstr("dies at start-up"));
  EXPECT_THAT(Run("no-comparison").error, HasSubstr("compared nothing"));
}

TEST_F(CampaignTest, PicksUpAnInputThatAKilledRunLeftBehind) {
  const Target target = Must(FindTargets({"queens"}, "table-typo")).front();
  Must(WriteFile(folder_.For("queens").incoming() / "left",
                 EncodeCases({{{2, 4}, {7, 6}, {1, 0}, {0, 2}}})));
  const TargetResult result = Run(target);
  ASSERT_EQ(result.findings.size(), 1);
  EXPECT_THAT(result.findings[0].counterexample.position, StartsWith("h7 b1 a"));
  EXPECT_EQ(result.findings[0].counterexample.actual, "0\n");
  EXPECT_THAT(ListFolder(folder_.For("queens").incoming()), IsEmpty());
  EXPECT_EQ(Must(Replay({result.findings[0].path}, AllTargets())).targets.at(0).findings.size(), 1);
}

TEST_F(CampaignTest, MergingTwiceCountsOnce) {
  const TargetResult result = Run(Must(FindTargets({"rook"}, "rank-wraps")).front());
  const fs::path copy = NewTestFolder();
  fs::copy(path_, copy, fs::copy_options::recursive);
  const CampaignFolder merged =
      Must(CampaignFolder::Open(NewTestFolder(), CampaignFolder::IfMissing::kCreate));
  Must(MergeCampaign(copy, merged));
  Must(MergeCampaign(copy, merged));
  const TargetResult sum = Must(merged.For("rook").Read());
  EXPECT_EQ(sum.executions, result.executions);
  EXPECT_EQ(sum.corpus_files, result.corpus_files);
  EXPECT_EQ(sum.findings.size(), 1);
  // An answer of many lines comes through the fuzzer's log whole.
  const Subject& rook = *Must(FindTargets({"rook"})).front().subject;
  const Batch cases = DecodeCases(rook, Must(LoadInput(sum.findings.at(0))));
  EXPECT_EQ(sum.findings[0].counterexample.actual,
            Must(FindSolvers(rook, "rank-wraps")).front().Answer(cases.at(0)));
}

TEST_F(CampaignTest, ADamagedFindingStaysOpenAndStopsNothing) {
  const fs::path damaged = folder_.For("rook").findings() / "rook-mismatch-1";
  Must(WriteFile(damaged / "finding.json", "{\"schema\": 1, \"sig"));
  Must(WriteFile(damaged / "input", "abc"));
  const TargetResult result = Run(Must(FindTargets({"rook"})).front());
  EXPECT_EQ(result.error, "");
  EXPECT_GT(result.comparisons, 0);
  ASSERT_EQ(result.findings.size(), 1);
  EXPECT_THAT(result.findings[0].summary, HasSubstr("finding.json"));
  EXPECT_EQ(Must(Replay({damaged}, AllTargets())).targets.at(0).corpus_files, 1);
}

TEST_F(CampaignTest, ALongInputIsNeverCut) {
  setenv("PLANTED", "overflow", 1);
  const Target target = {.name = "planted", .program = kPlanted};
  Must(folder_.For("planted").Create());
  Must(folder_.For("planted").AddToCorpus("short"));
  Must(folder_.For("planted").AddToCorpus(std::string(3000, 'x') + "!"));
  Must(MinimiseCorpus(folder_, {target}));
  EXPECT_EQ(Must(Summarise(folder_, {target})).targets.at(0).findings.size(), 1);
}

TEST(MissingSolver, IsFoundInEveryKindOfFinding) {
  const std::vector<Backend> old_cpu = {Backend::kScalar, Backend::kSse4};
  const std::vector<FuzzFinding> findings = {
      {.target = "queens", .kind = "mismatch", .key = "avx2"},
      {.target = "sacrifice_input", .kind = "mismatch", .key = "fast-path-avx2"},
      {.target = "queens", .kind = "crash", .key = "heap-buffer-overflow N_AVX2::CountAll Solve"},
      {.target = "queens", .kind = "timeout", .solver = "avx2"}};
  for (const FuzzFinding& finding : findings)
    EXPECT_EQ(MissingSolver(finding, old_cpu), "avx2") << finding.kind << " " << finding.key;
  EXPECT_FALSE(MissingSolver(findings[2], {Backend::kScalar, Backend::kSse4, Backend::kAvx2}));
  EXPECT_FALSE(MissingSolver({.target = "queens", .kind = "mismatch", .key = "scalar"}, old_cpu));
  EXPECT_FALSE(MissingSolver({.target = "rook_input", .kind = "mismatch", .key = "validator"}));
}

TEST_F(CampaignTest, RefusesAFolderThatIsBusyForeignOrNewer) {
  const auto refusal = [](const fs::path& path) {
    return MessageOf(CampaignFolder::Open(path, CampaignFolder::IfMissing::kCreate).status());
  };
  EXPECT_THAT(refusal(path_), HasSubstr("another run"));
  const fs::path other = NewTestFolder();
  Must(WriteFile(other / "thesis.tex", ""));
  EXPECT_THAT(refusal(other), HasSubstr("holds other files"));
  Must(WriteFile(other / "campaign.json", R"({"format": 2})"));
  EXPECT_THAT(refusal(other), HasSubstr("campaign format 1"));
}

}  // namespace
}  // namespace crosscheck
