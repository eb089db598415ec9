#include <ranges>

#include "audit/input_changes.h"
#include "audit/steps.h"
#include "audit/validator_trials.h"
#include "base/display.h"
#include "inputs/infer.h"
#include "inputs/parse.h"

namespace crosscheck {
namespace {

constexpr size_t kChangedInputs = 3;
constexpr size_t kInputsForAChange = 6;

}  // namespace

absl::Status AuditValidatorsSpacing(AuditedPackage& package, absl::Time /*enough*/) {
  ASSIGN_OR_RETURN(std::optional<ValidatorTrials> validators, ValidatorTrials::Of(package));
  for (const TestFileRemark& remark : package.task.jury().RemarksOnValidators())
    package.log.LeftOut(remark.message);
  if (!validators) package.log.LeftOut("the package has no input validator that can run");
  if (!validators) return absl::OkStatus();
  if (package.examples.empty()) return CannotWork("no test is small enough");

  const inputs::Format format =
      package.stated ? package.stated->format : inputs::InferFormats(package.examples, 1).front();
  std::map<InputChange::Family, std::map<std::string, std::vector<std::string>>> changes;
  size_t changed = 0;
  for (const std::string& example : package.examples) {
    if (changed == kChangedInputs || !inputs::Parse(format, example)) continue;
    ASSIGN_OR_RETURN(const auto rejected, validators->FirstRejected({&example, 1}));
    if (rejected) {
      validators->LogRejected(
          example, true, Cat("this is one of the package's own tests, but ", rejected->second));
      package.log.findings.back().test.reset();
      package.log.findings.back().lacks_answer = false;
      break;
    }
    ++changed;
    for (InputChange& change : InvalidChanges(format, package.stated.has_value(), example)) {
      std::vector<std::string>& texts = changes[change.family][change.what];
      if (texts.size() < kInputsForAChange && !IsOneOf(change.text, texts))
        texts.push_back(std::move(change.text));
    }
  }
  for (const auto& [family, by_change] : changes) {
    std::optional<ValidatorTrials::Accepted> first;
    std::vector<std::string> accepted;
    for (const auto& [what, texts] : by_change) {
      ASSIGN_OR_RETURN(auto one, validators->FirstAccepted(texts));
      if (one) accepted.push_back(what);
      if (!first) first = std::move(one);
    }
    if (!first) continue;
    validators->LogAccepted(
        *first, true,
        Cat("the validator accepts ", accepted[0],
            accepted.size() == 1
                ? ""
                : Cat(". It also accepts ", ListInWords({accepted.begin() + 1, accepted.end()}))));
    package.validator_is_blind = family == InputChange::kNoInput;
    if (package.validator_is_blind) break;
  }
  package.log.Did(Cat(Count(validators->tried, "input"), " with bad spacing"));
  return absl::OkStatus();
}

}  // namespace crosscheck
