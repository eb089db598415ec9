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

bool MayBeMeant(InputChange::Family family, const AuditedPackage& package) {
  const auto is_loose = [](const std::string& text) {
    return !text.ends_with('\n') || text.ends_with("\n\n") ||
           std::ranges::any_of(std::array{"  ", " \n", "\n ", "\t"},
                               std::bind_front(Contains, text));
  };
  if (family == InputChange::kSpelling) return package.terms.allows_leading_zeros;
  return family == InputChange::kSpacing &&
         (package.terms.allows_loose_spacing || std::ranges::any_of(package.examples, is_loose));
}

}  // namespace

absl::Status AuditValidatorsSpacing(AuditedPackage& package, absl::Time /*enough*/) {
  ASSIGN_OR_RETURN(std::optional<ValidatorTrials> validators, ValidatorTrials::Of(package));
  if (!validators) return absl::OkStatus();
  if (package.examples.empty()) return CannotWork("no test is small enough");

  const inputs::Format format =
      package.stated ? package.stated->format : inputs::InferFormats(package.examples, 1).front();
  std::map<InputChange::Family, std::map<std::string, std::vector<std::string>>> changes;
  // Spacing is the same in every group.
  ASSIGN_OR_RETURN(const auto valid, validators->FirstAccepted(package.examples));
  if (!valid) return CannotWork("the validator accepts none of the smallest tests");
  std::erase_if(validators->groups,
                [&](const ValidatedTests& group) { return group.tests.back() != valid->model; });
  validators->tried = 0;
  size_t changed = 0;
  for (const std::string& example : package.examples) {
    if (!inputs::Parse(format, example) || ++changed > kChangedInputs) continue;
    for (InputChange& change : InvalidChanges(format, package.stated.has_value(),
                                              example.ends_with('\n') ? example : example + "\n")) {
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
        *first, !MayBeMeant(family, package),
        Cat("the validator accepts ", accepted[0],
            accepted.size() == 1
                ? ""
                : Cat(". It also accepts ", ListInWords({accepted.begin() + 1, accepted.end()}))));
    package.validator_is_blind = family == InputChange::kNoInput;
    if (package.validator_is_blind) break;
  }
  if (validators->tried == 0) return CannotWork("no test could be changed");
  package.log.Did(Cat(Count(validators->tried, "input"), " with bad spacing"));
  return absl::OkStatus();
}

}  // namespace crosscheck
