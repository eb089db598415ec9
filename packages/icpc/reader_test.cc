#include "packages/icpc/reader.h"

#include "base/testing.h"
#include "packages/expectation.h"
#include "packages/scoring.h"

namespace crosscheck {
namespace {

using Files = std::map<std::string, std::string>;

constexpr const char* kCurrent = "problem_format_version: 2025-09\n";

// `tests` are names under data/, separated by spaces.
absl::StatusOr<Problem> Read(Files files, std::string_view tests = "secret/1") {
  static const Languages languages = Must(LoadLanguages());
  const fs::path folder = NewTestFolder() / "p";
  files.try_emplace("problem.yaml");
  for (const std::string_view test : Words(tests))
    files.insert({{Cat("data/", test, ".in"), ""}, {Cat("data/", test, ".ans"), ""}});
  for (const auto& [name, text] : files) Must(WriteFile(folder / name, text));
  const fs::path work = NewTestFolder();
  return ReadIcpcPackage(Must(PackageFolder::Open(folder, work)), languages, work);
}

std::string Refusal(const Files& files) { return MessageOf(Read(files).status()); }

// Each letter of `script` is a test's verdict. With `all`, none is left out.
std::vector<TestResult> Play(const Problem& problem, std::string_view script, bool all = false) {
  const std::map<char, Verdict> verdicts = {
      {'A', Verdict::kAC}, {'W', Verdict::kWA}, {'T', Verdict::kTLE}, {'M', Verdict::kMLE}};
  std::vector<TestResult> results(script.size());
  for (size_t i = 0; i < script.size(); i = all ? i + 1 : NextTest(problem.data, i, results))
    results[i] = {true, verdicts.at(script[i])};
  return results;
}

// Such as "AW-A AC 30": the tests that ran, and the result.
std::string Outcome(const Problem& problem, std::string_view script) {
  const std::vector<TestResult> results = Play(problem, script);
  const GroupResult whole = ResultOfGroup(problem.data, 0, results);
  const GroupResult thorough = ResultOfGroup(problem.data, 0, Play(problem, script, true));
  EXPECT_EQ(std::pair(whole.verdict, whole.score), std::pair(thorough.verdict, thorough.score));
  std::string ran(script);
  for (size_t i = 0; i < ran.size(); ++i) ran[i] = results[i].ran ? ran[i] : '-';
  return Cat(ran, " ", NameOf(whole.verdict), " ", whole.score);
}

TEST(IcpcReader, TakesLimitsFromWhereverTheyAreStated) {
  const auto time_ms = [](const Files& files) { return Must(Read(files)).rules.limits.time_ms; };
  EXPECT_EQ(time_ms({}), 0);
  EXPECT_EQ(time_ms({{"domjudge-problem.ini", "name = x\r\ntimelimit='2.5'\r\n"}}), 2500);
  EXPECT_EQ(time_ms({{".timelimit",
                      "\xEF\xBB\xBF"
                      "3\n\n"},
                     {"domjudge-problem.ini", "timelimit=1"}}),
            3000);
  EXPECT_EQ(
      time_ms({{"problem.yaml", Cat(kCurrent, "limits: {time_limit: 0.5}")}, {".timelimit", "3"}}),
      500);
}

TEST(IcpcReader, RefusesWhatItLacksByNameAndPlace) {
  EXPECT_THAT(Refusal({{"problem.yaml", "\ntype: submit-answer"}}),
              HasSubstr("problem.yaml:2: submit-answer problems are not supported"));
  EXPECT_THAT(Refusal({{"problem.yaml", Cat(kCurrent, "type: [pass-fail, multi-pass]")}}),
              HasSubstr("no output validator"));
  EXPECT_THAT(Refusal({{"problem.yaml", "problem_format_version: 2031-01"}}), HasSubstr("2031-01"));
  EXPECT_THAT(Refusal({{"problem.yaml", "name: x\nlimits: [\n"}}), HasSubstr("problem.yaml:3:"));
  EXPECT_THAT(Refusal({{"problem.yaml", "limits: &a {limits: *a}"}}),
              HasSubstr("cannot stand here"));
  EXPECT_THAT(Refusal({{"problem.yaml", "validation: custom"}}), HasSubstr("no output validator"));
  EXPECT_THAT(Refusal({{"problem.yaml", "validator_flags: any_order"}}), HasSubstr("any_order"));
  EXPECT_THAT(Refusal({{"data/testdata.yaml", "grading: custom"}}),
              HasSubstr("must hold one grader"));
  EXPECT_THAT(Refusal({{"static_validator/a.py", ""}}), HasSubstr("static validators"));
  EXPECT_THAT(Refusal({{".timelimit", "soon"}}), HasSubstr(".timelimit:1:"));
}

TEST(IcpcReader, RefusesAnUnknownKeyThatMayHaveBeenMeantToMatter) {
  for (const char* yaml :
       {"validator_flag: x", "tpye: scoring", "float_tolerance: 1e-6", "limits: {ram: 9}"})
    EXPECT_THAT(Refusal({{"problem.yaml", yaml}}), HasSubstr("is not in the format")) << yaml;
  EXPECT_EQ(Must(Read({{"problem.yaml", "difficulty: 3"}})).remarks.size(), 1);
  EXPECT_THAT(Refusal({{"problem.yaml", "validator_flags: float_tolerance 1e6"}}),
              HasSubstr("minus sign"));
}

TEST(IcpcReader, ReadsYamlAsOtherToolsDo) {
  const Problem problem = Must(
      Read({{"problem.yaml", Cat(kCurrent,
                                 "constants: {n: 100_000, text: '1_0'}\nlimits: {<<: [{memory: 9, "
                                 "output: 3}], memory: 7, compilation_time: 90}")},
            {"data/invalid_input/deep/test_group.yaml", "input_validator_args: [small]"},
            {"data/invalid_input/deep/1.in", ""},
            {"submissions/accepted/a.py", ""}}));
  const auto& constants = problem.submissions.at(0).program.submission.constants;
  EXPECT_EQ(constants.at("{{n}}") + constants.at("{{text}}"), "1000001_0");
  const RunLimits& limits = problem.rules.limits;
  EXPECT_EQ(Cat(limits.memory_mib, " ", limits.output_mib, " ", limits.compile_ms), "7 3 90000");
  EXPECT_EQ(problem.data.invalid_inputs.at(0).settings->input_validators.at("").at(0), "small");
  EXPECT_THAT(Refusal({{"problem.yaml", "limits: &a {<<: *a}"}}), HasSubstr("too many maps"));
}

TEST(IcpcReader, TellsPython2ByItsCodeAlone) {
  const auto runs = [](const char* source) {
    return Must(Read({{"submissions/accepted/a.py", source}}))
        .submissions.at(0)
        .program.cannot_run.empty();
  };
  for (const char* source : {"def read_raw_input(): pass\nread_raw_input()", "print('xrange(3)')",
                             "a.xrange(3)", "print (1)", "xrange = range\nxrange(3)"})
    EXPECT_TRUE(runs(source)) << source;
  for (const char* source :
       {"print 1", "if a: print 'x'", "n = int(raw_input())", "read = raw_input"})
    EXPECT_FALSE(runs(source)) << source;
}

TEST(IcpcReader, OrdersTestsByNameAndInheritsKeyByKey) {
  const Problem problem =
      Must(Read({{"problem.yaml", "validator_flags: case_sensitive"},
                 {"data/testdata.yaml", "output_validator_flags: float_tolerance 1"},
                 {"data/secret/b/testdata.yaml", "input_validator_flags: n=3"}},
                "secret/c secret/a-1 secret/a secret/b/1 secret/.x secret/-y sample/1"));
  const auto names = Mapped(problem.data.tests, &ProblemTest::name);
  EXPECT_EQ(Join(names, " "), "sample/1 secret/a secret/a-1 secret/b/1 secret/c");
  EXPECT_EQ(Join(problem.data.tests[3].settings->checker, " "), "case_sensitive float_tolerance 1");
  EXPECT_EQ(problem.data.tests[3].settings->input_validators.at("").at(0), "n=3");
  EXPECT_THAT(problem.data.tests[4].settings->input_validators, IsEmpty());
  EXPECT_EQ(Outcome(problem, "AAAWT"), "AAAW- WA 3");
}

TEST(Scoring, FollowsTheLegacyGrader) {
  const Problem problem = Must(Read(
      {{"problem.yaml", "type: scoring"},
       {"data/testdata.yaml", "on_reject: continue\ngrader_flags: ignore_sample\nrange: 0 100"},
       {"data/secret/testdata.yaml", "grader_flags: first_error accept_if_any_accepted"},
       {"data/secret/a/testdata.yaml", "on_reject: break\naccept_score: 30\ngrader_flags: min"},
       {"data/secret/b/testdata.yaml", "accept_score: 70\ngrader_flags: avg"}},
      "sample/1 secret/a/1 secret/a/2 secret/b/1 secret/b/2"));
  EXPECT_EQ(Outcome(problem, "WAAAA"), "WAAAA AC 100");
  EXPECT_EQ(Outcome(problem, "AWAAA"), "AW-AA AC 70");
  EXPECT_EQ(Outcome(problem, "AAAWA"), "AAAWA AC 65");
  EXPECT_EQ(Outcome(problem, "ATAWM"), "AT-WM TLE 0");
}

TEST(Scoring, FollowsTheCurrentFormat) {
  const Problem problem =
      Must(Read({{"problem.yaml", Cat(kCurrent, "type: scoring\nconstants: {first: 20}")},
                 {"data/secret/a/test_group.yaml", "max_score: {{first}}"},
                 {"data/secret/b/test_group.yaml", "max_score: 30\nscore_aggregation: sum"},
                 {"data/secret/c/test_group.yaml",
                  "max_score: 50\nscore_aggregation: min\nrequire_pass: secret/a"}},
                "sample/1 secret/a/1 secret/a/2 secret/b/1 secret/b/deep/2 secret/c/1"));
  EXPECT_EQ(Outcome(problem, "WAAAAA"), "WAAAAA AC 100");
  EXPECT_EQ(Outcome(problem, "AAAWAT"), "AAAWAT AC 35");
  EXPECT_EQ(Outcome(problem, "AWAAAA"), "AW-AA- AC 30");
}

TEST(Scoring, TakesADraftWithLegacyGradingAndRefusesScoresWithNoBound) {
  const std::string scoring = Cat(kCurrent, "type: scoring");
  EXPECT_EQ(
      Outcome(Must(Read({{"problem.yaml", scoring}, {"data/testdata.yaml", "accept_score: 7"}})),
              "A"),
      "A AC 7");
  const auto refusal = [&](const char* file, const char* text) {
    return MessageOf(Read({{"problem.yaml", scoring}, {file, text}}, "secret/a/1").status());
  };
  EXPECT_THAT(refusal("data/secret/a/test_group.yaml", "max_score: 120"),
              HasSubstr("more than its max_score"));
  EXPECT_THAT(refusal("data/secret/test_group.yaml", "max_score: unbounded"),
              HasSubstr("no output validator scores it"));
}

TEST(Expectation, DependsOnTheFormatAndLooksPastTheFirstFailure) {
  const auto meets = [](const char* yaml, const char* folder, std::string_view script) {
    const Problem problem = Must(Read(
        {{"problem.yaml", yaml}, {Cat("submissions/", folder, "/a.py"), ""}}, "secret/1 secret/2"));
    return !CheckRequirements(problem, problem.submissions.at(0), Play(problem, script, true))
                .mismatch;
  };
  EXPECT_TRUE(meets("", "time_limit_exceeded", "WT"));
  EXPECT_FALSE(meets(kCurrent, "time_limit_exceeded", "TW"));
  EXPECT_FALSE(meets("", "time_limit_exceeded", "TM"));
  EXPECT_FALSE(meets("", "wrong_answer", "WT"));
  EXPECT_FALSE(meets("", "wrong_answer", "AA"));
  EXPECT_TRUE(meets("", "run_time_error", "WM"));
  EXPECT_FALSE(meets(kCurrent, "run_time_error", "MW"));
  EXPECT_TRUE(meets(kCurrent, "rejected", "AW"));
  EXPECT_FALSE(meets(kCurrent, "brute_force", "TW"));
}

TEST(Expectation, ComesFromSubmissionsYamlToo) {
  const Problem problem = Must(Read({{"problem.yaml", kCurrent},
                                     {"submissions/submissions.yaml",
                                      "time_limit_exceeded: {permitted: [AC, WA, "
                                      "TLE]}\n'*/{a,b}.py': {'secret/*-easy': {permitted: [AC]}}"},
                                     {"submissions/time_limit_exceeded/a.py", ""}},
                                    "secret/1-easy secret/2 secret/3"));
  const auto mismatch = [&](std::string_view script) {
    return CheckRequirements(problem, problem.submissions.at(0), Play(problem, script, true))
        .mismatch;
  };
  EXPECT_FALSE(mismatch("AWT"));
  const MissedRequirement found = Must(mismatch("TAA"));
  EXPECT_EQ(std::tie(found.kind, found.where, found.verdict, found.wanted),
            std::tuple(MissedRequirement::kNotPermitted, "secret/1-easy", Verdict::kTLE,
                       std::vector{Verdict::kAC}));
}

}  // namespace
}  // namespace crosscheck
