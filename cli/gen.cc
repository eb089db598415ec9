#include "base/display.h"
#include "chess/export/test_files.h"
#include "chess/task/test_plan.h"
#include "cli/generated_tests.h"
#include "cli/output.h"
#include "cli/problem_options.h"
#include "cli/values.h"
#include "report/json.h"

namespace crosscheck {
namespace {

struct GenArguments {
  std::vector<std::string> operands;
  ProblemArguments problem;
  RunArguments run;
  std::string folder;
  bool force = false;
};

struct Written {
  std::string problem;
  size_t inputs;
  bool faulty = false;
  size_t unanswered = 0;
};

absl::StatusOr<Written> WriteBuiltIn(const GenArguments& arguments) {
  const ProblemArguments& problem = arguments.problem;
  RETURN_IF_ERROR(
      RefuseFlags({{"--tests", !problem.loose.tests.empty()}}, "gen on a built-in problem"));
  RETURN_IF_ERROR(RefuseForBuiltIn(problem.loose.stated));
  ASSIGN_OR_RETURN(const Corpus corpus, LoadCorpus(arguments.run.corpus));
  const std::vector<TestInput> inputs =
      PlanInputs(*problem.subject, corpus,
                 {arguments.run.seed, problem.cases, DomainFor(problem.allow_check)});
  FileTree tree;
  for (const TestInput& input : inputs) AddTestFiles(*problem.subject, input, "", tree);
  std::map<std::string, Contents> files;
  for (auto& [name, text] : tree) files[name].text = std::move(text);
  RETURN_IF_ERROR(WriteGeneratedTests(files, arguments.folder, arguments.force));
  return Written{std::string(problem.subject->name), inputs.size()};
}

absl::StatusOr<Written> WritePlanned(const GenArguments& arguments) {
  ASSIGN_OR_RETURN(const std::unique_ptr<Toolchain> toolchain,
                   Toolchain::Open(arguments.problem.toolchain));
  ASSIGN_OR_RETURN(const std::unique_ptr<ProblemTask> task,
                   arguments.problem.OpenProblem(arguments.run, *toolchain));
  const LoosePrograms& loose = arguments.problem.loose;
  const bool makes_up = loose.stated.any() && loose.generator.empty();
  ASSIGN_OR_RETURN(const Plan plan, makes_up ? task->MakeUpPlan() : task->MakePlan());
  size_t unanswered = 0;
  std::map<std::string, Contents> files;
  for (size_t i = 0; i < plan.tests->size(); ++i) {
    const Test test = plan.tests->At(i);
    if (!test.arguments.empty() || !test.files.empty())
      return BadInput(Printable(test.name),
                      " has arguments or files, which NAME.in and NAME.ans cannot hold");
    const fs::path path = test.name;
    const fs::path given = loose.tests.empty() || !test.name.starts_with(loose.tests)
                               ? path.filename()
                               : path.lexically_relative(loose.tests);
    const bool was_given = arguments.problem.problem.empty() && test.validated_by == kByTest;
    std::string name =
        ReplaceAll(was_given ? (given.parent_path() / given.stem()).native() : test.name, "/", "-");
    while (files.contains(name + ".in")) name += "+";
    files[name + ".in"] = test.input;
    if (!test.answer.file.empty()) files[name + ".ans"] = test.answer;
    unanswered += test.answer.file.empty() ? 1 : 0;
  }
  RETURN_IF_ERROR(WriteGeneratedTests(files, arguments.folder, arguments.force));
  for (const TestFileRemark& remark : plan.remarks) Complain("crosscheck: " + remark.message);
  for (const std::string& warning : makes_up ? plan.warnings : std::vector<std::string>())
    Complain("warning: " + warning);
  return Written{task->name(), plan.tests->size(),
                 std::ranges::any_of(plan.remarks, &TestFileRemark::fatal), unanswered};
}

absl::StatusOr<int> RunGen(GenArguments& arguments) {
  arguments.problem.judges = false;
  RETURN_IF_ERROR(arguments.problem.TakeProblem(arguments.operands));
  if (!arguments.operands.empty()) return BadInput("with loose programs, PROBLEM is left out");
  ASSIGN_OR_RETURN(const Written written, arguments.problem.subject != nullptr
                                              ? WriteBuiltIn(arguments)
                                              : WritePlanned(arguments));
  return PrintAndExit(arguments.run.json
                          ? FieldsToJson({{"problem", Printable(written.problem)},
                                          {"seed", arguments.run.seed},
                                          {"inputs", written.inputs}})
                          : Cat("Wrote ", Count(written.inputs, "input"),
                                written.unanswered == 0 ? " with answers"
                                : written.unanswered < written.inputs
                                    ? Cat(", ", written.unanswered, " of them without answers,")
                                    : "",
                                " to ", Printable(arguments.folder), "\n"),
                      written.faulty ? kExitFinding : kExitHeld);
}

}  // namespace

Command GenCommand() {
  const auto arguments = std::make_shared<GenArguments>();
  ProblemArguments& problem = arguments->problem;
  return {"gen",
          "Write the judge's inputs and their answers as NAME.in and NAME.ans",
          {"crosscheck gen queens --out tests",
           "crosscheck gen --statement problem.txt --cases 20 --out tests",
           "crosscheck gen --reference brute.py --generator gen.py --out tests"},
          Options{ProblemOperand(AddTo(arguments->operands), false),
                  Required({"--out", "DIR", "The folder to write to", Text(arguments->folder)}),
                  {"--force", "", "Replace the files of an earlier run of gen",
                   Switch(arguments->force)},
                  SeedOption(arguments->run.seed),
                  CorpusOption(arguments->run.corpus),
                  JsonOption(arguments->run.json),
                  problem.CasesOption(),
                  AllowCheckOption(problem.allow_check)} +
              problem.LooseOptions() + ToolchainFlags(problem.toolchain),
          [arguments] { return RunGen(*arguments); }};
}

}  // namespace crosscheck
