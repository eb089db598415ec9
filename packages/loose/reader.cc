#include "packages/loose/reader.h"

#include "base/display.h"
#include "intake/companion.h"

namespace crosscheck {
namespace {

constexpr RunLimits kJuryLimits = {20'000, 2048, 64, true};

// A single file may have any name, as a submission may.
absl::StatusOr<ProgramFiles> FindJuryProgram(const std::string& path, bool may_be_checktestdata,
                                             const Toolchain& toolchain) {
  if (IsFolder(path) || (may_be_checktestdata && path.ends_with(".ctd")))
    return ProgramAt(path, path, toolchain.languages(),
                     {.may_be_checktestdata = may_be_checktestdata});
  ASSIGN_OR_RETURN(const Discovery found,
                   Discover({path}, toolchain.languages(), nullptr, toolchain.work()));
  if (found.submissions.size() == 1) return ProgramFiles{found.submissions.front()};
  return ProgramFiles{
      {Printable(path)},
      found.skipped.empty() ? "it is not one program" : found.skipped.front().reason};
}

// One that was asked for by name is never left out.
absl::StatusOr<std::optional<JurySource>> Named(const char* role, const std::string& path,
                                                const Toolchain& toolchain) {
  if (path.empty()) return std::nullopt;
  ASSIGN_OR_RETURN(ProgramFiles files,
                   FindJuryProgram(path, std::string_view(role) == "validator", toolchain));
  if (files.cannot_run.empty()) return JurySource{role, std::move(files), kJuryLimits};
  return BadInput("the ", role, " ", Printable(path), " cannot run: ", files.cannot_run);
}

// Where oj, cf-tool, cph and Competitive Companion leave them. Empty if there are none.
absl::StatusOr<fs::path> TestsBeside(const fs::path& submission) {
  const fs::path folder = submission.has_parent_path() ? submission.parent_path() : ".";
  if (submission.empty() || IsFolder(submission)) return fs::path();
  if (IsFolder(folder / "test")) return (folder / "test").lexically_normal();
  return Exists(folder / "in1.txt") ? folder : CompanionFileAt(folder, submission);
}

absl::Status AddTests(const fs::path& path, const fs::path& submission, Problem& problem) {
  ASSIGN_OR_RETURN(const fs::path file, CompanionFileAt(path, submission));
  if (file.empty() || (file != path && ListTests(path).ok())) problem.unchecked_tests = path;
  if (file.empty()) return absl::OkStatus();
  ASSIGN_OR_RETURN(CompanionProblem companion, ReadCompanionFile(file));
  problem.unchecked_samples.push_back({file, std::move(companion.tests)});
  if (companion.time_ms != 0) problem.rules.limits.time_ms = companion.time_ms;
  if (companion.memory_mib != 0) problem.rules.limits.memory_mib = companion.memory_mib;
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<Problem> ReadLooseProblem(const LoosePrograms& programs,
                                         const Toolchain& toolchain) {
  Problem problem = {.generator_arguments = programs.generator_arguments};
  for (const std::string& name : {programs.interactor, programs.stated.input_format,
                                  programs.stated.statement, programs.tests, programs.reference}) {
    if (!name.empty()) problem.name = name;
  }
  problem.checkers.comparison = {.case_sensitive = true,
                                 .may_need_checker = programs.checker.empty()};
  ASSIGN_OR_RETURN(problem.checkers.interactor,
                   Named("interactor", programs.interactor, toolchain));
  if (!programs.tests.empty())
    RETURN_IF_ERROR(AddTests(programs.tests, programs.submission, problem));
  RETURN_IF_ERROR(AddStatedFiles(programs.stated, problem));
  if (programs.generator.empty() && programs.tests.empty() && problem.unchecked_samples.empty() &&
      !problem.input_format) {
    ASSIGN_OR_RETURN(const fs::path beside, TestsBeside(programs.submission));
    if (beside.empty() && !problem.statement)
      return BadInput("there are no inputs: give ",
                      programs.interactor.empty() ? "--statement" : "--input-format",
                      " FILE, --tests DIR or --generator FILE");
    if (!beside.empty()) RETURN_IF_ERROR(AddTests(beside, programs.submission, problem));
  }
  ASSIGN_OR_RETURN(problem.reference, Named("reference", programs.reference, toolchain));
  ASSIGN_OR_RETURN(problem.generator, Named("generator", programs.generator, toolchain));
  ASSIGN_OR_RETURN(const auto validator, Named("validator", programs.validator, toolchain));
  ASSIGN_OR_RETURN(const auto checker, Named("checker", programs.checker, toolchain));
  if (validator) problem.validators.push_back({*validator, {0, 42}});
  if (checker) problem.checkers.programs.push_back(*checker);
  return problem;
}

}  // namespace crosscheck
