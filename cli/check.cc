#include "base/display.h"
#include "chess/harness/check_output.h"
#include "cli/output.h"
#include "cli/problem_options.h"
#include "cli/values.h"
#include "report/markup.h"
#include "report/wording.h"
#include "task/text_failure.h"

namespace crosscheck {
namespace {

// testlib's exit codes.
enum : int { kAccepted = 0, kWrongAnswer = 1, kPresentationError = 2, kJuryFault = 3 };

struct CheckArguments {
  std::string problem;
  std::vector<std::string> paths;
  bool ignore_case = false;
  bool appes = false;
  ToolchainOptions toolchain;
};

struct Decision {
  int exit_code;
  std::string message;
};

absl::StatusOr<Decision> CheckByPackage(const CheckArguments& arguments) {
  const std::vector<std::string>& paths = arguments.paths;
  RETURN_IF_ERROR(RefuseFlags({{"--ignore-case", arguments.ignore_case}}, "a package"));
  ASSIGN_OR_RETURN(const OpenedPackage opened,
                   OpenedPackage::Open(arguments.problem, arguments.toolchain));
  const fs::path& work = opened.toolchain->work();
  ASSIGN_OR_RETURN(const fs::path input, AsRegularFile(paths[0], work));
  const Problem& problem = opened.task->problem();
  if (problem.checkers.interactor)
    return BadInput(Printable(arguments.problem),
                    " is interactive or multi-pass, so one output cannot be checked; use `judge`");
  RETURN_IF_ERROR(opened.task->Prepare());
  ProblemTest test = problem.TestWithInput(input);
  if (paths.size() > 2) {
    ASSIGN_OR_RETURN(test.answer.file, AsRegularFile(paths[2], work));
  } else if (!Exists(test.answer.file)) {
    return BadInput("a package has no reference, so ANSWER is required");
  }
  const absl::StatusOr<InputFile> file = InputFile::Open(paths[1]);
  if (!file.ok())
    return Decision{kPresentationError, Cat("wrong output format: ", MessageOf(file.status()))};
  const size_t limit = problem.rules.limits.output_mib << 20;
  ASSIGN_OR_RETURN(const std::string output, ReadUpTo(file->fd.get(), file->name, limit + 1));
  if (output.size() > limit)
    return Decision{kWrongAnswer, "wrong answer: it is over the output limit"};

  ASSIGN_OR_RETURN(const Checkers* checkers, opened.task->jury().checkers());
  ASSIGN_OR_RETURN(Ruling ruling,
                   checkers->New(Always(problem.CheckRulesFor(test)))->Check(test, output));
  std::string said(Trim(ruling.message));
  if (ruling.accepted) return Decision{kAccepted, Cat("ok", said.empty() ? "" : ": ", said)};
  Graded graded;
  RETURN_IF_ERROR(ShowFailure({test, {Verdict::kWA, {{}, output}, std::move(ruling)}}, graded));
  return Decision{kWrongAnswer,
                  Cat("wrong answer: ", said.empty() ? WordingOf(graded).message : said)};
}

absl::StatusOr<Decision> Decide(const CheckArguments& arguments) {
  const std::vector<std::string>& paths = arguments.paths;
  ASSIGN_OR_RETURN(const Subject* subject, BuiltInOrPath(arguments.problem));
  if (subject == nullptr) return CheckByPackage(arguments);
  ASSIGN_OR_RETURN(const InputFile input_file, InputFile::Open(paths[0]));
  Lexer input(input_file.name, input_file.fd.get(), Lexer::Source::kPerson);
  InputFile answer_file;
  std::optional<Lexer> answer;
  if (paths.size() > 2) {
    ASSIGN_OR_RETURN(answer_file, InputFile::Open(paths[2]));
    answer.emplace(answer_file.name, answer_file.fd.get(), Lexer::Source::kPerson);
  }
  // As in testlib, a program that made no output file has a presentation error.
  const absl::StatusOr<InputFile> output_file = InputFile::Open(paths[1]);
  Lexer output(paths[1], output_file.ok() ? output_file->fd.get() : -1, Lexer::Source::kProgram);
  ASSIGN_OR_RETURN(
      const CheckedOutput checked,
      CheckOutput(*subject, input, output, answer ? &*answer : nullptr, arguments.ignore_case));
  if (!output_file.ok())
    return Decision{kPresentationError,
                    Cat("wrong output format: ", MessageOf(output_file.status()))};

  const Remark& remark = checked.remark;
  if (remark.fault == Fault::kNone)
    return Decision{kAccepted, Cat("ok: ", Count(checked.cases, "case"))};
  const std::string located = MessageOf(ErrorAt(output_file->name, remark.place, remark.text));
  if (remark.fault == Fault::kWrongValue || remark.fault == Fault::kLetterCase)
    return Decision{kWrongAnswer, "wrong answer: " + located};
  return Decision{kPresentationError, "wrong output format: " + located};
}

std::string AppesReport(const Decision& decision) {
  constexpr std::array kOutcomes = {"accepted", "wrong-answer", "presentation-error", "fail"};
  return Cat("<?xml version=\"1.0\" encoding=\"utf-8\"?><result outcome = \"",
             kOutcomes[decision.exit_code], "\">", Escaped(decision.message), "</result>");
}

absl::StatusOr<int> RunCheck(const CheckArguments& arguments) {
  const absl::StatusOr<Decision> outcome = Decide(arguments);
  const Decision decision = outcome.value_or(Decision{kJuryFault, MessageOf(outcome.status())});
  Complain(decision.message);
  if (arguments.paths.size() > 3) {
    RETURN_IF_ERROR(WriteAtomically(
        arguments.paths[3], (arguments.appes ? AppesReport(decision) : decision.message) + "\n"));
  }
  return decision.exit_code;
}

}  // namespace

Command CheckCommand() {
  const auto arguments = std::make_shared<CheckArguments>();
  const auto unused = [](const std::string&) { return absl::OkStatus(); };
  return {"check",
          "Check an output, with testlib's arguments and exit codes",
          {"crosscheck check rook 01.in output.txt 01.ans"},
          Options{ProblemOperand(Text(arguments->problem), true),
                  Required({"INPUT", "", "The test's input", AddTo(arguments->paths)}),
                  Required({"OUTPUT", "", "What the program printed", AddTo(arguments->paths)}),
                  {"ANSWER", "",
                   "The jury's answer; for a built-in problem it must agree with the reference",
                   AddTo(arguments->paths)},
                  {"REPORT", "", "A file that gets the message too", AddTo(arguments->paths)},
                  {"--appes", "", "Write REPORT as testlib's XML; also spelled -appes",
                   Switch(arguments->appes)},
                  {"--testset", "NAME", "Accepted as testlib does, and not used", unused},
                  {"--group", "NAME", "Accepted as testlib does, and not used", unused},
                  IgnoreCaseOption(arguments->ignore_case)} +
              ToolchainFlags(arguments->toolchain),
          [arguments] { return RunCheck(*arguments); },
          true,
          // Exit 2 would blame the contestant for the jury's command line.
          [](const absl::Status&) -> int { return kJuryFault; },
          {{"-appes", "--appes"}, {"-APPES", "--appes"}}};
}

}  // namespace crosscheck
