// The hunt, the shrinker and the campaign's comparing, against a jury of functions. No process
// runs.
#include <deque>

#include "base/testing.h"
#include "grading/grade_program.h"
#include "search/dispute.h"
#include "search/text_hunt.h"
#include "task/text_failure.h"

namespace crosscheck {
namespace {

using Numbers = std::vector<int64_t>;
using Solver = std::function<Execution(const Numbers&)>;

Execution Prints(int64_t answer) { return {{.ending = Ending::kExited}, Cat(answer, "\n")}; }
Execution Exits(int code) { return {{.ending = Ending::kExited, .code = code}}; }

Execution RunOn(const Solver& solver, const std::string& input) {
  Numbers numbers;
  for (const std::string_view word : Words(input)) {
    const std::optional<double> number = ParseNumber(word);
    if (!number || word != Cat(static_cast<int64_t>(std::clamp(*number, -1e18, 1e18))))
      return Exits(1);
    numbers.push_back(static_cast<int64_t>(*number));
  }
  return solver(numbers);
}

// The problem: n up to 300, and n numbers from -100 to 100. Print the largest.
Execution Validate(const Numbers& in) {
  return Exits(
      in.size() >= 2 && in[0] <= 300 && in[0] + 1 == std::ssize(in) &&
              std::all_of(in.begin() + 1, in.end(), [](int64_t a) { return std::abs(a) <= 100; })
          ? 0
          : 1);
}
Execution Largest(const Numbers& in) { return Prints(*std::max_element(in.begin() + 1, in.end())); }
Execution LargestFromZero(const Numbers& in) {
  return Prints(std::max<int64_t>(0, *std::max_element(in.begin() + 1, in.end())));
}

// The limit is a second.
Execution Takes(int64_t microseconds, const Numbers& in) {
  Execution run = Largest(in);
  run.cpu_us = std::min<int64_t>(1000 + microseconds, 1'000'001);
  if (run.cpu_us > 1'000'000) run.ending = Ending::kOutOfTime;
  return run;
}

int64_t Inversions(const Numbers& in) {
  int64_t inversions = 0;
  for (size_t i = 1; i < in.size(); ++i)
    inversions += std::count_if(in.begin() + 1, in.begin() + static_cast<ptrdiff_t>(i),
                                [&](int64_t a) { return a > in[i]; });
  return inversions;
}

struct FakeJuryProgram : JuryProgram {
  absl::StatusOr<Execution> Run(Invocation invocation, TimeLimit /*limit*/) const override {
    return RunOn(fresh, invocation.input.text);
  }
  absl::StatusOr<std::vector<Execution>> RunWarm(
      std::span<const std::string_view> inputs,
      const std::vector<std::string>& /*arguments*/) const override {
    if (!warm || distrusted || inputs.empty()) return std::vector<Execution>();
    return std::vector{RunOn(warm, std::string(inputs[0]))};
  }
  void DistrustWarm() const override { distrusted = true; }

  Solver fresh;
  Solver warm;
  mutable bool distrusted = false;
};

struct FakeSubmission : Program {
  struct Runner : ProgramRunner {
    absl::StatusOr<ProgramRun> Run(const crosscheck::Test& test) override {
      const Execution run = RunOn(solver, test.input.text);
      return ProgramRun{run, run.ending == Ending::kOutOfTime ? Verdict::kTLE
                             : run.Succeeded()                ? Verdict::kAC
                                                              : Verdict::kRE};
    }
    Solver solver;
  };
  std::unique_ptr<ProgramRunner> NewRunner() const override {
    auto runner = std::make_unique<Runner>();
    runner->solver = solver;
    return runner;
  }
  Solver solver;
};

struct SameTokens : Checker {
  absl::StatusOr<Ruling> Check(const crosscheck::Test& test, const std::string& output) override {
    return CompareWithAnswer(test, output, {});
  }
};

class SearchTest : public testing::Test {
 protected:
  SearchTest() {
    jury_.new_checker = [] { return std::make_unique<SameTokens>(); };
    Must(jury_.SetExamples({{"1", {"3\n4 -2 5\n"}}, {"2", {"2\n-7 9\n"}}}, {}));
  }

  FakeJuryProgram& Make(const char* name, const Solver& solver) {
    FakeJuryProgram& program = programs_.emplace_back();
    program.role = "solution";
    program.path = name;
    program.fresh = solver;
    return program;
  }
  FakeJuryProgram& AddSolution(const char* name, const Solver& solver) {
    jury_.solutions.push_back(&Make(name, solver));
    return programs_.back();
  }
  void AddValidator(const Solver& solver = Validate) {
    jury_.validators.list.push_back({&Make("valid", solver), {}, {0}});
  }

  absl::StatusOr<Graded> HuntFor(const Solver& solver, uint64_t cases = UINT64_MAX) {
    FakeSubmission program;
    program.solver = solver;
    SpareJobs spare = 0;
    Graded graded;
    RETURN_IF_ERROR(GradeOnHunt(program, *NewTextHunt(jury_, nullptr, {.goal = goal_}),
                                {absl::Seconds(45), cases}, spare, {.shows_progress = false},
                                graded)
                        .status());
    return graded;
  }

  HuntGoal goal_ = HuntGoal::kWrongAnswer;
  std::deque<FakeJuryProgram> programs_;
  Jury jury_;
};

TEST_F(SearchTest, ShrinksAFailureThatASecondSolutionConfirms) {
  AddValidator();
  AddSolution("first", Largest);
  AddSolution("second", Largest);
  const Graded graded = Must(HuntFor(LargestFromZero));
  EXPECT_EQ(graded.verdict, Verdict::kWA);
  EXPECT_EQ(graded.counterexample->input, "1\n-1\n");
  EXPECT_EQ(graded.counterexample->validated_by, kByValidator);
  EXPECT_THAT(graded.grounds.answered_by,
              testing::ElementsAre("the solution first", "the solution second"));
}

TEST_F(SearchTest, PassesARightProgramOnceEnoughCasesHaveRun) {
  AddValidator();
  AddSolution("first", Largest);
  const Graded graded = Must(HuntFor(Largest, 200));
  EXPECT_EQ(graded.verdict, Verdict::kAC);
  EXPECT_THAT(graded.cases, testing::AllOf(testing::Ge(200), testing::Lt(600)));
  EXPECT_THAT(graded.input_format, testing::AllOf(HasSubstr("n 1..300"), HasSubstr("-100..100")));
}

TEST_F(SearchTest, FindsAFaultAtTheBounds) {
  AddValidator();
  AddSolution("first", Largest);
  const Graded graded =
      Must(HuntFor([](const Numbers& in) { return in[0] == 300 ? Prints(101) : Largest(in); }));
  EXPECT_THAT(Must(graded.counterexample).input, StartsWith("300\n"));
}

TEST_F(SearchTest, FindsAFaultAtAStepOfTheAnswer) {
  constexpr int64_t kStep = 987'654'321'987;
  Must(jury_.SetExamples({{"1", {"5\n"}}}, {}));
  AddValidator([](const Numbers& in) {
    return Exits(in.size() == 1 && in[0] >= 1 && in[0] <= 1'000'000'000'000'000 ? 0 : 1);
  });
  AddSolution("first", [](const Numbers& in) { return Prints(in[0] / kStep); });
  const Graded graded =
      Must(HuntFor([](const Numbers& in) { return Prints((in[0] + 1) / kStep); }));
  EXPECT_EQ((std::stoll(Must(graded.counterexample).input) + 1) % kStep, 0);
}

TEST_F(SearchTest, KeepsWithinTheExamplesWithoutAValidator) {
  AddSolution("first", Largest);
  const Counterexample example = Must(Must(HuntFor(LargestFromZero)).counterexample);
  EXPECT_FALSE(example.validated);
  EXPECT_THAT(example.input, testing::MatchesRegex("2\n-[1-7] -[1-7]\n"));
}

TEST_F(SearchTest, GivesNoPassWhenAlmostNothingIsValid) {
  AddValidator([](const Numbers& in) { return Exits(in == Numbers{3, 4, -2, 5} ? 0 : 1); });
  AddSolution("first", Largest);
  const Graded graded = HuntFor(Largest).value_or(Graded());
  EXPECT_EQ(graded.verdict, Verdict::kError);
}

TEST_F(SearchTest, BlamesTheJuryWhenItsSolutionsDisagree) {
  AddValidator();
  AddSolution("first", Largest);
  AddSolution("second", LargestFromZero);
  const Graded graded = Must(HuntFor(LargestFromZero, 500));
  EXPECT_EQ(graded.verdict, Verdict::kError);
  EXPECT_EQ(std::get<SolutionsDisagree>(graded.grounds.outcome).input, "1\n-1\n");
}

TEST_F(SearchTest, NeverFailsAProgramOnAWarmAnswer) {
  AddValidator();
  FakeJuryProgram& solution = AddSolution("first", Largest);
  solution.warm = LargestFromZero;
  EXPECT_EQ(Must(HuntFor(Largest, 500)).verdict, Verdict::kAC);
  EXPECT_TRUE(solution.distrusted);
}

TEST_F(SearchTest, AReferenceThatCrashesOnAValidInputIsAnError) {
  AddValidator();
  AddSolution("first", [](const Numbers& in) { return in[0] == 1 ? Exits(7) : Largest(in); });
  EXPECT_THAT(MessageOf(HuntFor(Largest).status()),
              HasSubstr("first ends with exit code 7 on a valid test"));
}

TEST_F(SearchTest, FindsTheShapeThatIsTooSlowWithNoReference) {
  goal_ = HuntGoal::kAnyFailure;
  AddValidator();
  // Random numbers have half as many.
  const Graded graded =
      Must(HuntFor([](const Numbers& in) { return Takes(23 * Inversions(in), in); }));
  EXPECT_EQ(graded.verdict, Verdict::kTLE);
  EXPECT_EQ(Must(graded.counterexample).recipe, "n = 300, a sorted downwards");
  EXPECT_FALSE(graded.counterexample->has_answer);
  EXPECT_EQ(std::pair(graded.reruns, graded.reruns_failed), std::pair(2, 2));
  EXPECT_EQ(std::pair(Must(graded.growth).name, Must(graded.growth).power),
            std::pair(std::string("n"), 2.0));
}

TEST_F(SearchTest, ATimeoutThatDoesNotComeBackIsNoVerdict) {
  goal_ = HuntGoal::kAnyFailure;
  AddValidator();
  int large_runs = 0;
  const Graded graded = Must(HuntFor(
      [&](const Numbers& in) {
        return Takes(in[0] == 300 && ++large_runs <= 2 ? 2'000'000 : 0, in);
      },
      1100));
  EXPECT_EQ(graded.verdict, Verdict::kAC);
  EXPECT_EQ(graded.grounds.unrepeated_timeouts, 1U);
  EXPECT_EQ(graded.unchecked, graded.cases);
}

TEST_F(SearchTest, ASlowReferenceLimitsOnlyTheInputsThatAreCompared) {
  goal_ = HuntGoal::kAnyFailure;
  AddValidator();
  AddSolution("brute", [](const Numbers& in) { return Takes(in[0] > 20 ? 2'000'000 : 0, in); });
  const Graded graded =
      Must(HuntFor([](const Numbers& in) { return in[0] > 250 ? Exits(1) : Largest(in); }));
  EXPECT_EQ(graded.verdict, Verdict::kRE);
  EXPECT_THAT(Must(graded.counterexample).input, StartsWith("251\n"));
}

TEST_F(SearchTest, ShrinksAnEndlessLoopButNotASlowMethod) {
  goal_ = HuntGoal::kAnyFailure;
  AddValidator();
  const Graded loop = Must(HuntFor(
      [](const Numbers& in) { return Takes(in[0] >= 2 && in[1] < 0 ? 2'000'000 : 0, in); }));
  EXPECT_EQ(Must(loop.counterexample).input, "2\n-1 0\n");
  const Graded slow = Must(HuntFor(
      [](const Numbers& in) { return Takes(int64_t{100} << std::min<int64_t>(in[0], 30), in); }));
  EXPECT_GT(std::stoi(Must(slow.counterexample).input), 14);
  EXPECT_GT(Must(slow.growth).power, 4);
}

TEST_F(SearchTest, ADisputeNamesTheOddOneOutAndRestsOnFreshRuns) {
  AddValidator();
  AddSolution("first", Largest);
  FakeJuryProgram& second = AddSolution("second", Largest);
  AddSolution("third", Largest);
  SameTokens checker;
  const auto find = [&] {
    return Must(FindDispute(jury_, checker, "1\n-1\n", [](auto) { return false; })).dispute;
  };
  second.warm = LargestFromZero;
  EXPECT_FALSE(find());
  EXPECT_TRUE(second.distrusted);
  second.fresh = LargestFromZero;
  EXPECT_EQ(Must(find()).key, "second-WA");
}

}  // namespace
}  // namespace crosscheck
