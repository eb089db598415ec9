#include "base/display.h"
#include "cli/output.h"
#include "cli/values.h"
#include "harness/check_output.h"
#include "report/markup.h"

namespace crosscheck {
namespace {

// testlib's exit codes.
enum : int { kAccepted = 0, kWrongAnswer = 1, kPresentationError = 2, kJuryFault = 3 };

struct Ruling {
  int exit_code;
  std::string message;
};

absl::StatusOr<Ruling> Rule(const Arguments& arguments) {
  const std::vector<std::string>& paths = arguments.operands;
  ASSIGN_OR_RETURN(const Subject* subject, arguments.subject());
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
    return Ruling{kPresentationError,
                  Cat("wrong output format: ", MessageOf(output_file.status()))};

  const Remark& remark = checked.remark;
  if (remark.fault == Fault::kNone)
    return Ruling{kAccepted, Cat("ok: ", Count(checked.cases, "case"))};
  const std::string located = MessageOf(ErrorAt(output_file->name, remark.place, remark.text));
  if (remark.fault == Fault::kWrongValue || remark.fault == Fault::kLetterCase)
    return Ruling{kWrongAnswer, "wrong answer: " + located};
  return Ruling{kPresentationError, "wrong output format: " + located};
}

std::string AppesReport(const Ruling& ruling) {
  constexpr std::array kOutcomes = {"accepted", "wrong-answer", "presentation-error", "fail"};
  return Cat("<?xml version=\"1.0\" encoding=\"utf-8\"?><result outcome = \"",
             kOutcomes[ruling.exit_code], "\">", Escaped(ruling.message), "</result>");
}

absl::StatusOr<int> Run(const Arguments& arguments, bool appes) {
  const absl::StatusOr<Ruling> outcome = Rule(arguments);
  const Ruling ruling = outcome.value_or(Ruling{kJuryFault, MessageOf(outcome.status())});
  Complain(ruling.message);
  if (arguments.operands.size() > 3)
    RETURN_IF_ERROR(WriteAtomically(arguments.operands[3],
                                    (appes ? AppesReport(ruling) : ruling.message) + "\n"));
  return ruling.exit_code;
}

}  // namespace

Command CheckCommand(Arguments& arguments) {
  const auto appes = std::make_shared<bool>();
  const auto unused = [](const std::string&) { return absl::OkStatus(); };
  return {"check",
          "Check an output, with testlib's arguments and exit codes",
          {"crosscheck check rook 01.in output.txt 01.ans"},
          {ProblemOperand(arguments),
           {"INPUT", "", "The test's input", AddTo(arguments.operands), {}, true},
           {"OUTPUT", "", "What the program printed", AddTo(arguments.operands), {}, true},
           {"ANSWER", "", "The jury's answer, which must agree with the reference",
            AddTo(arguments.operands)},
           {"REPORT", "", "A file that gets the message too", AddTo(arguments.operands)},
           {"--appes", "", "Write REPORT as testlib's XML; also spelled -appes", Switch(*appes)},
           {"--testset", "NAME", "Accepted as testlib does, and not used", unused},
           {"--group", "NAME", "Accepted as testlib does, and not used", unused},
           IgnoreCaseOption(arguments)},
          [&arguments, appes] { return Run(arguments, *appes); },
          true,
          // Exit 2 would blame the contestant for the jury's command line.
          [](const absl::Status&) -> int { return kJuryFault; },
          {{"-appes", "--appes"}, {"-APPES", "--appes"}}};
}

}  // namespace crosscheck
