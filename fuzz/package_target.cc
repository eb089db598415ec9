#include "fuzz/package_target.h"

#include <cstdlib>

#include "base/display.h"
#include "base/helpers.h"
#include "base/parallel.h"
#include "packages/any/reader.h"
#include "search/shrink_failure.h"
#include "task/text_failure.h"

namespace crosscheck {
namespace {

constexpr const char* kPathVariable = "CROSSCHECK_PACKAGE";
constexpr const char* kSettingsVariable = "CROSSCHECK_PACKAGE_SETTINGS";
constexpr const char* kFlagsVariable = "CROSSCHECK_PACKAGE_FLAGS";
constexpr const char* kStatementVariable = "CROSSCHECK_PACKAGE_STATEMENT";
constexpr const char* kFormatVariable = "CROSSCHECK_PACKAGE_INPUT_FORMAT";
constexpr absl::Duration kLongestLearningToFuzz = absl::Seconds(8);
constexpr int64_t kLongestCount = 1000;

}  // namespace

absl::StatusOr<std::unique_ptr<PackageTarget>> PackageTarget::FromEnvironment() {
  if (Variable(kPathVariable).empty())
    return BadInput(kPathVariable,
                    " names no package; `crosscheck fuzz PACKAGE` starts this fuzzer");
  const std::string flags = Variable(kFlagsVariable);
  return std::make_unique<PackageTarget>(
      Variable(kPathVariable),
      ToolchainOptions{.no_sandbox = Contains(flags, "no-sandbox"),
                       .settings = Variable(kSettingsVariable),
                       .no_warm = Contains(flags, "no-warm")},
      StatedFiles{Variable(kStatementVariable), Variable(kFormatVariable)});
}

absl::StatusOr<std::vector<std::string>> PackageTarget::Environment() {
  RETURN_IF_ERROR(jury().status());
  ASSIGN_OR_RETURN(const fs::path folder, FindHelper("fuzz"));
  const auto whole = [](const fs::path& file) { return file.empty() ? file : fs::absolute(file); };
  return std::vector{Cat(kPathVariable, "=", path_),
                     Cat(kSettingsVariable, "=", whole(options_.settings)),
                     Cat(kStatementVariable, "=", whole(stated_.statement)),
                     Cat(kFormatVariable, "=", whole(stated_.input_format)),
                     Cat(kFlagsVariable, "=", options_.no_sandbox ? "no-sandbox " : "",
                         options_.no_warm ? "no-warm" : ""),
                     Cat(kHelpersVariable, "=", folder.parent_path().parent_path())};
}

absl::StatusOr<Jury*> PackageTarget::jury() {
  const std::lock_guard lock(mutex_);
  if (!task_) {
    if (!Exists(path_))
      return BadInput("the package ", Printable(path_), " is not there; name it where it is now");
    ASSIGN_OR_RETURN(toolchain_, Toolchain::Open(options_));
    ASSIGN_OR_RETURN(Problem package, ReadPackage(path_, *toolchain_));
    RETURN_IF_ERROR(package.CheckComplete());
    RETURN_IF_ERROR(AddStatedFiles(stated_, package));
    task_.emplace(std::move(package), *toolchain_,
                  ProblemOptions{.jobs = CoreCount(), .traced = true});
  }
  RETURN_IF_ERROR(task_->Prepare());
  ASSIGN_OR_RETURN(Jury* const jury, task_->jury().ForNewInputs());
  if (jury->solutions.size() < 2)
    return BadInput(Printable(path_),
                    " has only one accepted solution that can run, and a campaign holds two or "
                    "more against one another");
  RETURN_IF_ERROR(jury->CheckOutputsServeAsAnswers());
  return jury;
}

absl::StatusOr<const Jury::Knowledge*> PackageTarget::Learn(absl::Duration most) {
  ASSIGN_OR_RETURN(Jury* const whole, jury());
  return whole->Learn(std::min(most, kLongestLearningToFuzz), kLongestCount);
}

absl::StatusOr<std::vector<std::string>> PackageTarget::Seeds() {
  RETURN_IF_ERROR(jury().status());
  std::vector<std::string> seeds;
  for (const ProblemTest& test : task_->problem().data.tests) {
    if (test.input.size() > kLongestInput) continue;
    ASSIGN_OR_RETURN(seeds.emplace_back(), test.input.Read());
  }
  if (seeds.empty())
    return BadInput(Printable(path_), " has no test of at most ", WithCommas(kLongestInput),
                    " bytes for a campaign to start from");
  return seeds;
}

absl::StatusOr<SolutionRuns> PackageTarget::Compare(const std::string& input, Runs runs) {
  ASSIGN_OR_RETURN(Jury* const whole, jury());
  return CompareSolutions(*whole, *whole->NewChecker(), input, runs);
}

std::string PackageTarget::Minimise(const std::string& input, const std::string& key,
                                    absl::Time deadline) {
  const absl::StatusOr<const Jury::Knowledge*> known = Learn();
  if (!known.ok()) return input;
  const auto fails = [&](const std::string& candidate, Runs runs) {
    const absl::StatusOr<SolutionRuns> opinions = Compare(candidate, runs);
    return opinions.ok() && opinions->dispute && opinions->dispute->key == key;
  };
  return ShrinkFailingInput((*known)->format, input, fails, deadline).text;
}

Counterexample PackageTarget::Describe(const std::string& input) {
  const absl::StatusOr<SolutionRuns> opinions = Compare(input, Runs::kFresh);
  Graded graded;
  if (!opinions.ok() || !opinions->dispute || !ShowFailure(opinions->dispute->failure, graded).ok())
    return {PrintableLines(input)};
  // A stored finding has only these fields.
  const Counterexample& shown = *graded.counterexample;
  return {.input = shown.input,
          .expected = shown.expected,
          .actual = shown.actual,
          .reason = shown.reason};
}

absl::StatusOr<PackageTarget::Promoted> PackageTarget::Promote(const std::string& name,
                                                               const std::string& input) {
  if (Exists(path_) && !IsFolder(path_))
    return BadInput(Printable(path_), " is an archive; unpack it to add a test to it");
  ASSIGN_OR_RETURN(const SolutionRuns opinions, Compare(input, Runs::kFresh));
  if (!opinions.valid) return BadInput("the package's validators reject the finding's input");
  if (!opinions.answer)
    return BadInput("no accepted solution gives an answer to the finding's input; mend them first");
  const ProblemTest& last = task_->problem().data.tests.back();
  const fs::path folder =
      last.is_sample ? task_->problem().folder.secret_tests : last.given_input.parent_path();
  Promoted promoted = {folder / Cat(name, ".in")};
  RETURN_IF_ERROR(MakeFolders(folder));
  const fs::path answer = folder / Cat(name, ".ans");
  // The user may have corrected it.
  if (Exists(answer) && Exists(promoted.input)) return promoted;
  RETURN_IF_ERROR(WriteAtomically(answer, *opinions.answer));
  RETURN_IF_ERROR(WriteAtomically(promoted.input, input));
  if (opinions.is_tie) {
    promoted.warning = Cat("the solutions are evenly split, so check ", Printable(answer),
                           ", which is from ", opinions.answered_by);
  }
  ASSIGN_OR_RETURN(const Jury* const whole, jury());
  if (!whole->validates()) {
    Append(promoted.warning, opinions.is_tie ? "; " : "",
           "the input is unvalidated, so check that the problem allows it");
  }
  return promoted;
}

}  // namespace crosscheck
