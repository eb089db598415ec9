#include "packages/problem_task.h"

#include "base/display.h"
#include "packages/custom_grader.h"
#include "packages/expectation.h"
#include "packages/make_tests.h"
#include "packages/new_seeds.h"
#include "search/text_hunt.h"

namespace crosscheck {
namespace {

// --seed N hands the generator the Nth block of this many seeds.
constexpr uint64_t kSeedsInABlock = 1'000'000;
constexpr size_t kFirstRoundSeeds = 16;
constexpr size_t kLargestRoundSeeds = 128;

}  // namespace

ProblemTask::ProblemTask(Problem problem, Toolchain& toolchain, ProblemOptions options)
    : problem_(std::move(problem)),
      toolchain_(toolchain),
      options_(std::move(options)),
      jury_(problem_, toolchain.builder(), options_.jobs, options_.traced) {
  RunLimits& limits = problem_.rules.limits;
  if (options_.time_ms != 0) limits.time_ms = options_.time_ms;
  if (options_.time_ms != 0) problem_.time.conflict.clear();
  if (options_.memory_mib != 0) limits.memory_mib = options_.memory_mib;
  for (ProblemTest& test : problem_.data.tests) {
    if (problem_.checkers.interactor)
      test.rules = std::make_shared<CheckRules>(problem_.CheckRulesFor(test));
  }
}

absl::Status ProblemTask::Prepare() {
  if (!prepared_) prepared_ = MakeWhatIsMissing();
  return *prepared_;
}

absl::Status ProblemTask::MakeWhatIsMissing() {
  if (!problem_.recipes.inputs.empty() || !problem_.recipes.answers.empty()) {
    jury_.BuildAhead(false);
    RETURN_IF_ERROR(MakeMissingFiles(problem_, jury_, toolchain_, options_.jobs));
  }
  RETURN_IF_ERROR(TidyTests(problem_, toolchain_.work()));
  if (!problem_.grader) return absl::OkStatus();
  ASSIGN_OR_RETURN(std::shared_ptr<const JuryProgram> grader,
                   SandboxedJuryProgram::Build(toolchain_.builder(), *problem_.grader));
  problem_.data.grader = NewCustomGrader(std::move(grader));
  return absl::OkStatus();
}

TaskFacts ProblemTask::Facts() const {
  TaskFacts facts = {.other_names = problem_.titles, .lower_is_better = problem_.lower_is_better};
  if (const JurySubmission* right = SolutionToEdit(problem_))
    facts.solution = right->program.submission;
  if (problem_.reference) facts.right_solutions.push_back(problem_.reference->files.submission);
  for (const JurySubmission& one : problem_.submissions) {
    if (IsMeantToBeRight(one) && !one.program.own_language)
      facts.right_solutions.push_back(one.program.submission);
  }
  if (problem_.rules.scored) facts.best_score = BestScore(problem_);
  facts.is_secret = [this](const std::string& name) {
    // An interactor's input holds what the program is to find out, even in a sample.
    const bool hides_input = problem_.checkers.interactor && problem_.checkers.is_interactive;
    return hides_input || std::ranges::none_of(problem_.data.tests, [&](const ProblemTest& test) {
             return test.is_sample && test.name == name;
           });
  };
  return facts;
}

absl::Status ProblemTask::AddInteractor() {
  if (problem_.rules.input_output.interactor || !problem_.checkers.interactor)
    return absl::OkStatus();
  ASSIGN_OR_RETURN(problem_.rules.input_output, jury_.input_output());
  return absl::OkStatus();
}

absl::StatusOr<JurySubmissionRunner> ProblemTask::SubmissionRunner() {
  ASSIGN_OR_RETURN(const Checkers* checkers, jury_.checkers());
  RETURN_IF_ERROR(AddInteractor());
  return JurySubmissionRunner{problem_, *checkers, toolchain_.builder(), options_.jobs, earlier_};
}

absl::StatusOr<SubmissionRules> ProblemTask::Limits() {
  RETURN_IF_ERROR(AddInteractor());
  if (problem_.rules.limits.time_ms != 0) return problem_.rules;
  ASSIGN_OR_RETURN(const JurySubmissionRunner runner, SubmissionRunner());
  ASSIGN_OR_RETURN(measured_, runner.FindTimeLimit(options_.time_limit_file));
  problem_.rules.limits.time_ms = measured_.time_ms;
  return problem_.rules;
}

std::vector<uint64_t> ProblemTask::Seeds(uint64_t used, uint64_t count, Shard shard) const {
  std::vector<uint64_t> seeds(problem_.generator ? count : 0);
  // Generators often read the seed into an int.
  const uint64_t block = (options_.seed - 1) % 2000;
  for (uint64_t& seed : seeds) seed = block * kSeedsInABlock + used++ * shard.count + shard.index;
  return seeds;
}

absl::Status ProblemTask::AddGenerated(const std::vector<uint64_t>& seeds,
                                       std::set<std::string>& seen, ListedTests& tests) {
  if (seeds.empty()) return absl::OkStatus();
  ASSIGN_OR_RETURN(const Generator generator, jury_.generator());
  return tests.AddGenerated(generator, seeds, options_.jobs, seen);
}

absl::StatusOr<Plan> ProblemTask::MakePlan() {
  const bool can_judge_new_inputs = problem_.reference || problem_.interactor_decides();
  if (problem_.generator && !can_judge_new_inputs)
    return BadInput("--generator needs --reference FILE, which gives the answers");
  const bool makes_up =
      !problem_.generator && can_judge_new_inputs && (problem_.statement || problem_.input_format);
  return OwnPlan(Seeds(0, options_.generator_runs, {}), makes_up ? options_.generator_runs : 0);
}

absl::StatusOr<Plan> ProblemTask::MakePlanOf(const fs::path& folder) {
  ASSIGN_OR_RETURN(TestFolder listed, ListTests(folder));
  return ListedPlan({std::move(listed)}, {}, 0);
}

absl::StatusOr<std::vector<TestFolder>> ProblemTask::UncheckedTests() const {
  std::vector<TestFolder> folders;
  if (!problem_.unchecked_tests.empty()) {
    ASSIGN_OR_RETURN(folders.emplace_back(), ListTests(problem_.unchecked_tests));
    std::erase_if(folders.back().strays, [&](const TestFileRemark& stray) {
      std::error_code error;
      return problem_.statement && fs::equivalent(stray.path, problem_.statement->file, error);
    });
  }
  for (const TextTests& samples : problem_.unchecked_samples) {
    ASSIGN_OR_RETURN(folders.emplace_back(), LayOutTests(samples));
  }
  return folders;
}

absl::StatusOr<Jury*> ProblemTask::JuryOfInputs() {
  RETURN_IF_ERROR(Prepare());
  std::vector<Test> examples = Mapped(
      problem_.data.tests, [](const ProblemTest& test) { return Test{test.name, test.input}; });
  ASSIGN_OR_RETURN(example_folders_, UncheckedTests());
  for (const TestFolder& folder : example_folders_) {
    for (const TestFiles& files : folder.tests) {
      examples.push_back({folder.Shown(files.input)});
      ASSIGN_OR_RETURN(examples.back().input.file, TidiedCopy(files.input, toolchain_.work()));
    }
  }
  return jury_.ForInputsAlone(std::move(examples));
}

absl::StatusOr<Plan> ProblemTask::MakeUpPlan() {
  const bool has_solution =
      problem_.reference || std::ranges::any_of(problem_.submissions, IsMeantToBeRight);
  // The reference must first agree with the samples.
  if (problem_.reference) RETURN_IF_ERROR(CheckOpening({}));
  ASSIGN_OR_RETURN(Jury* const jury, has_solution ? jury_.ForNewInputs() : JuryOfInputs());
  const auto tests = std::make_shared<ListedTests>(*jury, FreshPath(toolchain_.work()), false);
  Plan plan = {.tests = tests};
  ASSIGN_OR_RETURN(plan.warnings, tests->AddMadeUp(options_.generator_runs, options_.seed, true));
  for (const std::string& sentence : jury->unread())
    plan.warnings.push_back(
        "the inputs may break this part of the statement, which was not understood: " + sentence);
  return plan;
}

absl::Status ProblemTask::CheckOpening(Shard shard) {
  if (opening_) return absl::OkStatus();
  ASSIGN_OR_RETURN(const Plan plan, OwnPlan(Seeds(0, kFirstRoundSeeds, shard), 0));
  const auto fault = std::ranges::find(plan.remarks, true, &TestFileRemark::fatal);
  return fault == plan.remarks.end() ? absl::OkStatus() : CannotWork(fault->message);
}

absl::StatusOr<Plan> ProblemTask::OwnPlan(const std::vector<uint64_t>& seeds, size_t made_up) {
  if (problem_.data.tests.empty()) {
    ASSIGN_OR_RETURN(std::vector<TestFolder> folders, UncheckedTests());
    return ListedPlan(std::move(folders), seeds, made_up);
  }
  ASSIGN_OR_RETURN(const Checkers* checkers, jury_.checkers());
  Plan plan = {std::make_shared<GroupedTests>(problem_, *checkers, jury_),
               problem_.data.tests.size(),
               problem_.remarks,
               {},
               jury_.Digest()};
  if (!measured_.note.empty()) plan.warnings.push_back(measured_.note);
  if (!opening_) opening_ = plan.tests;
  return plan;
}

absl::StatusOr<Plan> ProblemTask::ListedPlan(std::vector<TestFolder> folders,
                                             const std::vector<uint64_t>& seeds, size_t made_up) {
  ASSIGN_OR_RETURN(Jury* const jury, jury_.ForNewInputs());
  const auto tests = std::make_shared<ListedTests>(*jury, FreshPath(toolchain_.work()), false);
  Plan plan = {.tests = tests, .jury_digest = jury_.Digest()};
  for (TestFolder& folder : folders) {
    const bool are_samples = &folder != folders.data();
    ASSIGN_OR_RETURN(GivenTests given, LoadGivenTests(std::move(folder), options_.jobs,
                                                      ReadingWith(*jury, toolchain_.work())));
    Extend(plan.remarks, given.remarks);
    tests->AddGiven(std::move(given), are_samples);
  }
  plan.jury_tests = tests->size();
  seen_.clear();
  RETURN_IF_ERROR(AddGenerated(seeds, seen_, *tests));
  if (tests->size() == 0 && !plan.remarks.empty())
    return BadInput("no test can be used. ", plan.remarks.front().message);
  if (seeds.size() > 1 && seen_.size() == 1)
    plan.warnings.emplace_back("the generator makes the same input from every seed");
  if (!problem_.data.tests.empty()) return plan;

  if (!opening_) {
    RETURN_IF_ERROR(jury->SetExamples(tests->tests(), problem_.statement));
    jury_.NoteAnswers(tests->tests(), *jury);
    opening_ = tests;
  }
  seeds_used_ = std::max<uint64_t>(1, seeds.size());
  if (made_up > 0 && jury->try_without_answers && jury->solutions.empty()) {
    plan.warnings.emplace_back(
        "no input was made up, since the interactor may need an answer file. Give --reference");
  } else if (made_up > 0 && jury->voucher()) {
    ASSIGN_OR_RETURN(const std::vector<std::string> warnings,
                     tests->AddMadeUp(made_up, options_.seed, jury->solutions.empty()));
    Extend(plan.warnings, warnings);
  } else if (made_up > 0) {
    if (tests->size() == 0)
      return BadInput("there is no sample to judge on; give --tests DIR or --input-format FILE");
    plan.warnings.push_back(
        "no input was made up, since not all of the statement was understood: " +
        Join(jury->unread(), " "));
  }
  if (tests->size() == 0) return plan;

  // These are all the tests that the problem has, so the jury has not been tried on any.
  std::vector<Test> answered = tests->tests();
  if (!jury->interactor_decides) std::erase_if(answered, std::not_fn(&Test::has_answer));
  if (answered.empty()) return plan;
  if (!jury->checker_is_a_program && !jury->has_interactor &&
      std::ranges::all_of(answered, &Test::has_blank_answer))
    return CannotWork("every answer from ", Printable(name()),
                      " is empty, so nothing would be checked");
  ASSIGN_OR_RETURN(const Checkers* checkers, jury_.checkers());
  RETURN_IF_ERROR(
      checkers->Try(answered.size(), [&](size_t i) { return answered[i]; }, Always({})));
  return plan;
}

absl::StatusOr<std::unique_ptr<Hunt>> ProblemTask::NewHunt(const HuntOptions& hunting) {
  const bool needs_answers =
      hunting.goal == HuntGoal::kWrongAnswer && !problem_.interactor_decides();
  if (needs_answers && !problem_.reference && problem_.data.tests.empty())
    return BadInput("a hunt needs --reference FILE, which gives the answers to new inputs");
  if (!hunting.source.empty()) jury_.LeaveOut(hunting.source);
  ASSIGN_OR_RETURN(Jury* const jury, jury_.ForNewInputs());
  if (needs_answers && jury->solutions.empty())
    return BadInput(
        Printable(name()),
        " has no other accepted solution that can run, so new inputs would have no answers");
  if (!needs_answers) {
    jury->needs_answers = false;
    jury->ignores_answers = !problem_.several_answers.empty() && !jury->checker_is_a_program;
  }
  RETURN_IF_ERROR(CheckOpening(hunting.shard));
  const uint64_t first = hunting.follows_plan ? seeds_used_ : 0;
  const auto new_seeds = std::make_shared<NewSeeds>(
      problem_.recipes, jury_, *jury, options_.seed * kSeedsInABlock + hunting.shard.index,
      hunting.shard.count, toolchain_.work());
  auto rounds = [this, jury, new_seeds, shard = hunting.shard, first, used = first,
                 seen = seen_]() mutable -> absl::StatusOr<std::shared_ptr<const TestSet>> {
    const uint64_t count = std::clamp(used - first, kFirstRoundSeeds, kLargestRoundSeeds);
    const std::vector<uint64_t> seeds = Seeds(used, count, shard);
    if (std::exchange(used, used + count) == 0) return opening_;
    if (seeds.empty()) return new_seeds->NextRound();
    auto tests = std::make_shared<ListedTests>(*jury, FreshPath(toolchain_.work()), true);
    RETURN_IF_ERROR(AddGenerated(seeds, seen, *tests));
    return tests;
  };
  // A generator may keep to constraints that nothing here can see.
  const bool makes_up_inputs = !problem_.generator || jury->voucher();
  return NewTextHunt(*jury, std::move(rounds),
                     {options_.seed, hunting.shard, options_.jobs, makes_up_inputs, hunting.goal,
                      toolchain_.work(), hunting.is_bold});
}

}  // namespace crosscheck
