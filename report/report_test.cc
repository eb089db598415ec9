#include "base/testing.h"
#include "report/checks.h"
#include "report/formats.h"
#include "report/json.h"
#include "report/merge.h"
#include "report/wording.h"

namespace crosscheck {
namespace {

constexpr const char* kHostile = "=cmd|'x'!A1,\"<script>&";

Results Class(Verdict verdict = Verdict::kWA) {
  Graded graded = {
      .path = kHostile, .language = "python", .verdict = verdict, .cases = 64, .wrong = 2};
  graded.counterexample = {"1\na1\n", "b1\n", "</dd><img src=x>", "a1", "R" + std::string(63, '.'),
                           "why"};
  graded.details = "]]></failure>";
  return {
      .command = "judge",
      .body = JudgeResult{.problem = "rook", .submissions = {graded}, .skipped = {{"<b>", "why"}}}};
}

TEST(Formats, KeepUsersTextAsText) {
  for (const std::string& markup : {ToHtml(Class()), ToJunit(Class())}) {
    EXPECT_THAT(markup, HasSubstr("=cmd|&#39;x&#39;!A1,&quot;&lt;script&gt;&amp;"));
    for (const char* raw : {"<script", "<img", "]]>", "<li><b>"})
      EXPECT_THAT(markup, Not(HasSubstr(raw)));
  }
  EXPECT_THAT(ToCsv(Class()),
              HasSubstr("\r\n\"'=cmd|'x'!A1,\"\"<script>&\",python,WA,64,2,false,"));
  EXPECT_THAT(ToTerminal(Class(), false), Not(HasSubstr("\x1b")));
}

TEST(Json, ReadsWhatItWritesAndNamesABadField) {
  const std::string json = ToJson(Class());
  EXPECT_EQ(ToJson(Must(ResultsFromJson("f", json))), json);
  EXPECT_EQ(MessageOf(ResultsFromJson("f", ReplaceAll(json, "\"WA\"", "7")).status()),
            "f: the field submissions[0].verdict is missing or has the wrong type");
  EXPECT_THAT(MessageOf(ResultsFromJson("f", "[]").status()), HasSubstr("schema"));
}

TEST(Checks, NothingCheckedOrInterruptedIsNoPass) {
  EXPECT_EQ(WorstOutcome(Class(Verdict::kAC)), Outcome::kPassed);
  EXPECT_EQ(WorstOutcome(Class()), Outcome::kFailed);
  EXPECT_EQ(WorstOutcome(Class(Verdict::kError)), Outcome::kError);
  EXPECT_EQ(WorstOutcome({.body = JudgeResult()}), Outcome::kBadInput);
  EXPECT_EQ(WorstOutcome({.body = VerifyResult{{{.problem = "rook"}}}}), Outcome::kBadInput);
  Results interrupted = Class(Verdict::kAC);
  interrupted.interrupted = true;
  EXPECT_EQ(WorstOutcome(interrupted), Outcome::kError);
}

ShardFile Part(uint64_t index, uint64_t seed = 1) {
  return {Cat(index, ".json"),
          {"verify",
           seed,
           {index, 2},
           "",
           false,
           VerifyResult{{{.problem = "rook", .cases = 32, .domain_size = 64}}}}};
}

TEST(Merge, NeedsEachShardOfOneRunOnce) {
  EXPECT_TRUE(
      std::get<VerifyResult>(Must(MergeShards({Part(2), Part(1)})).body).problems.at(0).exhaustive);
  EXPECT_EQ(MessageOf(MergeShards({Part(2)}).status()), "shard 1/2 is missing");
  EXPECT_EQ(MessageOf(MergeShards({Part(1)}).status()), "shard 2/2 is missing");
  EXPECT_THAT(MessageOf(MergeShards({Part(1), Part(2), Part(2)}).status()),
              HasSubstr("shard 2/2 is repeated"));
  EXPECT_THAT(MessageOf(MergeShards({Part(1), Part(2, 9)}).status()), HasSubstr("different runs"));
}

TEST(Merge, OneFailingShardFailsAStressRun) {
  std::vector<ShardFile> shards = {{"a", Class(Verdict::kAC)}, {"b", Class()}};
  for (uint64_t i = 0; i < 2; ++i) {
    shards[i].results.command = "stress";
    shards[i].results.shard = {i + 1, 2};
  }
  const JudgeResult merged = std::get<JudgeResult>(Must(MergeShards(shards)).body);
  ASSERT_EQ(merged.submissions.size(), 1);
  EXPECT_EQ(merged.submissions[0].verdict, Verdict::kWA);
}

TEST(Wording, APassSaysWhatItDidNotCheck) {
  Graded graded = {.verdict = Verdict::kAC, .cases = 30, .unchecked = 10};
  graded.grounds.compared = {{"n", 1, 1000, 1, 20}};
  graded.grounds.learning_was_cut_short = true;
  graded.grounds.unrepeated_timeouts = 1;
  EXPECT_EQ(WordingOf(graded).summary,
            "20 inputs, and 10 more without an answer, but answers checked with n only up to 20 of "
            "1,000, with bounds that were learnt only in part, at the edge of the time limit");
}

TEST(Wording, OnlyATinyInputPointsToAnEndlessLoop) {
  const auto advice = [](const char* input, std::optional<Growth> growth) {
    return WordingOf({.verdict = Verdict::kTLE,
                      .grounds = {RunFailure{RunFailure::kCpuTime, 2000}},
                      .growth = std::move(growth),
                      .counterexample = Counterexample{.input = input, .test = "1"}})
        .message;
  };
  EXPECT_THAT(advice("3 5\n", {}), HasSubstr("a loop that never ends"));
  EXPECT_THAT(advice("1000000000000\n", {}), HasSubstr("may need a faster method"));
  EXPECT_THAT(advice("30\n", Growth{"n", 1.9, {{12500, 9, 31}, {50000, 9, 490}}}),
              HasSubstr("Time grows about as n²: 31 ms at n = 12,500, and 490 ms at n = 50,000."));
}

}  // namespace
}  // namespace crosscheck
