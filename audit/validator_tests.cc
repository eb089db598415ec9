#include "audit/steps.h"
#include "base/display.h"
#include "base/parallel.h"

namespace crosscheck {

absl::Status ValidateOwnTests(AuditedPackage& package, absl::Time /*enough*/) {
  ProblemJury& jury = package.task.jury();
  for (const TestFileRemark& remark : jury.RemarksOnValidators())
    package.log.LeftOut(remark.message);
  ASSIGN_OR_RETURN(const Validators any, jury.ValidatorsFor(nullptr));
  if (any.list.empty()) package.log.LeftOut("the package has no input validator that can run");
  if (any.list.empty()) return absl::OkStatus();

  const std::vector<const ProblemTest*> tests = package.TestsBySize();
  std::vector<std::optional<std::string>> flaws(tests.size());
  absl::Status status =
      TryEach(tests.size(), package.options.jobs, [&](size_t i, int) -> absl::Status {
        ASSIGN_OR_RETURN(Validators validators, jury.ValidatorsFor(tests[i]));
        validators.format = nullptr;
        ASSIGN_OR_RETURN(flaws[i], validators.FlawIn(tests[i]->AsGiven(), tests[i]->name));
        return absl::OkStatus();
      });
  if (status.ok()) package.log.Did(Cat(Count(tests.size(), "test"), " validated"));
  const auto first = std::ranges::find_if(flaws, &std::optional<std::string>::has_value);
  if (first == flaws.end()) return status;
  const ProblemTest& test = *tests[first - flaws.begin()];
  const size_t others =
      std::count_if(first + 1, flaws.end(), std::mem_fn(&std::optional<std::string>::has_value));
  ASSIGN_OR_RETURN(std::string input, test.AsGiven().input.Read());
  package.log.Add(
      {{.kind = kValidatorRejects,
        .certain = true,
        .message = Sentence(Cat("The package has the test ", test.name, ", but ", **first)) +
                   (others == 0 ? "" : Cat(" It also rejects ", Count(others, "more test"), ".")),
        .input = std::move(input),
        .test = test.name,
        .command = package.Command("verify")}});
  return status;
}

}  // namespace crosscheck
