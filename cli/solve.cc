#include "chess/harness/catalogue.h"
#include "chess/harness/solve_text.h"
#include "cli/output.h"
#include "cli/values.h"

namespace crosscheck {
namespace {

struct SolveArguments {
  std::string problem;
  std::string file;
  std::string solver;
  bool reference = false;
};

absl::StatusOr<int> RunSolve(const SolveArguments& arguments) {
  ASSIGN_OR_RETURN(const Subject* subject, FindSubject(arguments.problem));
  if (arguments.reference && !arguments.solver.empty())
    return BadInput("give only one of --reference and --solver");
  ASSIGN_OR_RETURN(const std::vector<Solver> solvers, FindSolvers(*subject, arguments.solver));
  ASSIGN_OR_RETURN(const InputFile file, InputFile::Open(arguments.file));
  Lexer input(file.name, file.fd.get(), Lexer::Source::kPerson);
  RETURN_IF_ERROR(
      SolveText(*subject, arguments.reference ? subject->reference : solvers.back(), input, Print));
  return kExitHeld;
}

}  // namespace

Command SolveCommand() {
  const auto arguments = std::make_shared<SolveArguments>();
  return {"solve",
          "Turn contest input into contest output",
          {"echo 1 d5 | crosscheck solve rook", "crosscheck solve sacrifice tests.in --reference"},
          {BuiltInOperand(arguments->problem),
           {"FILE", "", "The input (default: standard input)", Text(arguments->file)},
           {"--reference", "", "Use the naive reference", Switch(arguments->reference)},
           SolverOption(arguments->solver,
                        "Use this back end (default: the fastest), or a known mistake")},
          [arguments] { return RunSolve(*arguments); },
          true};
}

}  // namespace crosscheck
