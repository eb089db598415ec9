#include "base/display.h"
#include "chess/harness/catalogue.h"
#include "chess/harness/finding.h"
#include "chess/problems/reader.h"
#include "cli/output.h"
#include "cli/values.h"
#include "report/failure_text.h"
#include "report/json.h"

namespace crosscheck {
namespace {

struct ExplainArguments {
  std::string problem;
  std::vector<std::string> squares;
  std::string solver;
  bool json = false;
};

absl::StatusOr<int> RunExplain(const ExplainArguments& arguments) {
  ASSIGN_OR_RETURN(const Subject* subject, FindSubject(arguments.problem));
  ASSIGN_OR_RETURN(const std::vector<Solver> solvers, FindSolvers(*subject, arguments.solver));
  const std::string squares = Join(arguments.squares, " ");
  Lexer lexer("<arguments>", squares, Lexer::Source::kPerson);
  ASSIGN_OR_RETURN(const Position position, ReadLoneCase(*subject, lexer));

  const Counterexample shown = MakeCounterexample(*subject, {&position, 1}, "", 0);
  const std::string answer = Join(Words(shown.expected), " ");
  const std::vector<std::string> kinds = TagNames(*subject, subject->tags_of(position));
  const std::optional<Mismatch> mismatch = CrossCheckOne(*subject, solvers, position);
  std::string remarks;
  if (!subject->IsLegal(position))
    Append(remarks, "No game reaches this position: ", subject->impossibility(position), ".\n");
  if (mismatch)
    Append(remarks, "The ", mismatch->solver, " solver disagrees, and gives ",
           OneLine(PrintableLines(mismatch->actual), 200), ".\n");

  const int exit_code = mismatch ? kExitFinding : kExitHeld;
  if (arguments.json) {
    return PrintAndExit(FieldsToJson({{"problem", std::string(subject->name)},
                                      {"position", shown.position},
                                      {"answer", answer},
                                      {"reason", shown.reason},
                                      {"diagram", shown.diagram},
                                      {"kinds", kinds},
                                      {"legal", subject->IsLegal(position)},
                                      {"solvers_agree", !mismatch}}),
                        exit_code);
  }
  return PrintAndExit(
      Cat(DrawDiagram(shown.diagram), "\nAnswer: ", answer, "\n", shown.reason, "\n",
          kinds.empty() ? "" : Cat("Kinds: ", Join(kinds, " "), "\n"), remarks),
      exit_code);
}

}  // namespace

Command ExplainCommand() {
  const auto arguments = std::make_shared<ExplainArguments>();
  return {"explain",
          "Draw one position and give the answer with its reason",
          {"crosscheck explain sacrifice a1 b2 c3"},
          {BuiltInOperand(arguments->problem),
           Repeated(Required(
               {"SQUARE", "", "The pieces, in the order of the input", AddTo(arguments->squares)})),
           SolverOption(arguments->solver,
                        "Compare only this back end, or a known mistake, with the reference"),
           JsonOption(arguments->json)},
          [arguments] { return RunExplain(*arguments); },
          true};
}

}  // namespace crosscheck
