#include "chess/mutants/mutants.h"

#include "base/display.h"
#include "chess/harness/catalogue.h"
#include "cli/output.h"
#include "cli/problem_options.h"
#include "cli/values.h"
#include "intake/submissions.h"
#include "repair/edit_scores.h"
#include "report/wording.h"

namespace crosscheck {
namespace {

struct MutantsArguments : RunArguments {
  std::vector<std::string> problems;
  ProblemArguments problem;
  std::string from;
  std::string language;
  std::string save;
  std::optional<absl::Duration> time;
  bool families = false;
};

absl::Status ScoreBuiltIns(const MutantsArguments& arguments, Results& results) {
  const std::string& tests = arguments.problem.loose.tests;
  ASSIGN_OR_RETURN(const std::vector<const Subject*> subjects, FindSubjects(arguments.problems));
  ASSIGN_OR_RETURN(const Corpus corpus, LoadCorpus(arguments.corpus));
  ASSIGN_OR_RETURN(results.body, ScoreMutants(subjects, corpus,
                                              {arguments.seed, static_cast<int>(arguments.jobs),
                                               arguments.shard, tests, arguments.families}));
  results.run = Cat(corpus.size(), " corpus entries", DescribeFiles("corpus", arguments.corpus),
                    DescribeFiles("jury tests", {tests}), arguments.families ? ", families" : "");
  for (const Subject* subject : subjects) Append(results.run, ", ", subject->name);
  return absl::OkStatus();
}

absl::StatusOr<Submission> RightProgram(const MutantsArguments& arguments, const Task& task,
                                        const Toolchain& toolchain) {
  const std::string& path =
      arguments.from.empty() ? arguments.problem.loose.reference : arguments.from;
  if (path.empty()) {
    if (std::optional<Submission> solution = task.Facts().solution) return *std::move(solution);
    return BadInput(Printable(task.name()),
                    " has no accepted solution that can run, so give one with --from FILE");
  }
  ASSIGN_OR_RETURN(
      const Discovery found,
      FindSubmissions({path}, toolchain, {.language = arguments.language, .problem = task.name()}));
  if (found.submissions.size() == 1) return found.submissions.front();
  return BadInput(Printable(path), " holds ", Count(found.submissions.size(), "program"),
                  ", and --from takes one");
}

absl::Status NotRight(const std::string& path, const Graded& graded) {
  const std::string message = WordingOf(graded).message;
  if (graded.verdict == Verdict::kError) return CannotWork(path, " cannot be tried. ", message);
  const std::optional<Counterexample>& example = graded.counterexample;
  return BadInput(
      path, " gets ", NameOf(graded.verdict),
      ", and only the edits of a right program can score tests. ",
      example ? Cat("It fails on the input ", Quoted(Head(example->input, 20, 200)), ". ") : "",
      message);
}

absl::Status ScoreSource(const MutantsArguments& arguments, Results& results) {
  RETURN_IF_ERROR(PrepareToSave(arguments.save));
  ProblemArguments problem = arguments.problem;
  EditOptions options = {problem.loose.tests, arguments.save,
                         arguments.time.value_or(EditOptions().hunt_time),
                         static_cast<int>(arguments.jobs), arguments.shard};
  results.run = Cat("edits", problem.Describe(arguments, arguments.shard.count > 1),
                    DescribeFiles("source", {arguments.from}));
  // The folder is the whole plan of loose programs without a generator, and no part of another's.
  if (!problem.problem.empty()) problem.loose.tests.clear();
  if (problem.problem.empty() && problem.loose.generator.empty()) options.tests.clear();
  ASSIGN_OR_RETURN(const std::unique_ptr<Toolchain> toolchain, Toolchain::Open(problem.toolchain));
  ASSIGN_OR_RETURN(const std::unique_ptr<Task> task, problem.OpenTask(arguments, *toolchain));
  ASSIGN_OR_RETURN(const Submission right, RightProgram(arguments, *task, *toolchain));
  Append(results.run, ", ", Printable(task->name()));
  ASSIGN_OR_RETURN(EditScores scores, ScoreEdits(*task, *toolchain, right, options));
  if (const auto* wrong = std::get_if<Graded>(&scores)) return NotRight(right.path, *wrong);
  results.body = std::get<MutantsResult>(std::move(scores));
  return absl::OkStatus();
}

absl::StatusOr<int> RunMutants(MutantsArguments& arguments) {
  ProblemArguments& problem = arguments.problem;
  LoosePrograms& loose = problem.loose;
  const bool has_programs =
      loose.stated.any() ||
      !(loose.reference + loose.generator + loose.validator + loose.checker + loose.interactor)
           .empty();
  const auto is_package = [](const std::string& name) {
    return !FindSubject(name).ok() && Exists(name);
  };
  if (arguments.from.empty() && !has_programs &&
      std::ranges::none_of(arguments.problems, is_package)) {
    RETURN_IF_ERROR(
        RefuseFlags({{"--save", !arguments.save.empty()},
                     {"--time", arguments.time.has_value()},
                     {"--language", !arguments.language.empty()},
                     {"A limit or a rule of judging", !problem.Describe({}, false).empty()}},
                    "the known mistakes; --from FILE scores the edits of a program"));
    return RunAndReport("mutants", arguments, {},
                        std::bind_front(ScoreBuiltIns, std::cref(arguments)));
  }
  RETURN_IF_ERROR(RefuseFlags({{"--families", arguments.families}}, "the edits of a program"));
  RETURN_IF_ERROR(problem.TakeProblem(arguments.problems));
  if (!arguments.problems.empty())
    return BadInput("the edits of a program are for one problem, and ",
                    Printable(arguments.problems.front()), " is one too many");
  if (problem.problem.empty() && loose.reference.empty()) loose.reference = arguments.from;
  std::vector<std::string> inputs = problem.Files();
  if (!arguments.from.empty()) inputs.push_back(arguments.from);
  return RunAndReport("mutants", arguments, inputs,
                      std::bind_front(ScoreSource, std::cref(arguments)));
}

}  // namespace

Command MutantsCommand() {
  const auto arguments = std::make_shared<MutantsArguments>();
  Option operand = BuiltInsOperand(arguments->problems);
  operand.help += "; or one problem package";
  operand.may_be_path = true;
  ProblemArguments& problem = arguments->problem;
  return {
      "mutants",
      "Score tests against small edits of a right program, or against the known mistakes",
      {"crosscheck mutants", "crosscheck mutants queens --tests jury/data",
       "crosscheck mutants queens --from right.cpp",
       "crosscheck mutants problems/stretch --save new-tests",
       "crosscheck mutants --from right.py --tests data --validator valid.py"},
      Options{
          operand,
          {"--from", "FILE",
           "The right program to edit (default: a package's accepted solution, or the reference)",
           Text(arguments->from)},
          {"--language", "NAME", "The language of that program", Text(arguments->language)},
          {"--time", "TIME", "How long to hunt each edit that the tests pass (default 2s)",
           Time(arguments->time)},
          {"--save", "DIR", "Write a few tests that close every hole, as NAME.in and NAME.ans",
           Text(arguments->save)},
          {"--families", "", "Score whole families of mistakes in place of the known ones",
           Switch(arguments->families)},
          problem.CasesOption(),
          NoWarmOption(problem.toolchain)} +
          problem.LooseOptions() + problem.LimitOptions() + ToolchainFlags(problem.toolchain) +
          arguments->options(),
      [arguments] { return RunMutants(*arguments); }};
}

}  // namespace crosscheck
