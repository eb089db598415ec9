#include "packages/loose/reader.h"

#include "base/display.h"

namespace crosscheck {
namespace {

constexpr RunLimits kJuryLimits = {20'000, 2048, 64, true};

// A single file may have any name, as a submission may.
absl::StatusOr<ProgramFiles> FindJuryProgram(const std::string& path, const Toolchain& toolchain) {
  if (IsFolder(path)) return ProgramAt(path, path, toolchain.languages());
  ASSIGN_OR_RETURN(const Discovery found,
                   Discover({path}, toolchain.languages(), nullptr, toolchain.work()));
  if (found.submissions.size() == 1) return ProgramFiles{found.submissions.front()};
  return ProgramFiles{
      {Printable(path)},
      found.skipped.empty() ? "it is not one program" : found.skipped.front().reason};
}

}  // namespace

absl::StatusOr<Problem> ReadLooseProblem(const LoosePrograms& programs,
                                         const Toolchain& toolchain) {
  if (programs.generator.empty() && programs.tests.empty())
    return BadInput("there are no inputs: give --generator FILE, --tests DIR or both");
  if (!programs.generator.empty() && programs.reference.empty())
    return BadInput("--generator needs --reference FILE, which gives the answers");
  Problem problem = {.name = programs.reference.empty() ? programs.tests : programs.reference,
                     .unchecked_tests = programs.tests};
  std::optional<JurySource> validator;
  std::optional<JurySource> checker;
  for (const auto& [role, path, source] :
       {std::tuple{"reference", programs.reference, &problem.reference},
        {"generator", programs.generator, &problem.generator},
        {"validator", programs.validator, &validator},
        {"checker", programs.checker, &checker}}) {
    if (path.empty()) continue;
    ASSIGN_OR_RETURN(ProgramFiles files, FindJuryProgram(path, toolchain));
    *source = {role, std::move(files), kJuryLimits};
    // One that was asked for by name is never left out.
    if (const std::string& why = (*source)->files.cannot_run; !why.empty())
      return BadInput("the ", role, " ", Printable(path), " cannot run: ", why);
  }
  if (validator) problem.validators.push_back({*validator, {0, 42}});
  if (checker) problem.checkers.programs.push_back(*checker);
  return problem;
}

}  // namespace crosscheck
