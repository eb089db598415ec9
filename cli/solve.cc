#include "cli/output.h"
#include "cli/values.h"
#include "harness/solve_text.h"

namespace crosscheck {
namespace {

absl::StatusOr<int> Run(const Arguments& arguments, bool reference) {
  ASSIGN_OR_RETURN(const Subject* subject, arguments.subject());
  if (reference && !arguments.solver.empty())
    return BadInput("give only one of --reference and --solver");
  ASSIGN_OR_RETURN(const std::vector<Solver> solvers, FindSolvers(*subject, arguments.solver));
  ASSIGN_OR_RETURN(const InputFile file, InputFile::Open(Join(arguments.operands, "")));
  Lexer input(file.name, file.fd.get(), Lexer::Source::kPerson);
  RETURN_IF_ERROR(
      SolveText(*subject, reference ? subject->reference : solvers.back(), input, Print));
  return kExitHeld;
}

}  // namespace

Command SolveCommand(Arguments& arguments) {
  const auto reference = std::make_shared<bool>();
  return {"solve",
          "Turn contest input into contest output",
          {"echo 1 d5 | crosscheck solve rook", "crosscheck solve sacrifice tests.in --reference"},
          {ProblemOperand(arguments),
           {"FILE", "", "The input (default: standard input)", AddTo(arguments.operands)},
           {"--reference", "", "Use the naive reference", Switch(*reference)},
           SolverOption(arguments, "Use this back end (default: the fastest), or a known mistake")},
          [&arguments, reference] { return Run(arguments, *reference); },
          true};
}

}  // namespace crosscheck
