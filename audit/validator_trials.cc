#include "audit/validator_trials.h"

#include <ranges>

#include "base/parallel.h"

namespace crosscheck {
namespace {

std::string CommandFor(const AuditedPackage& package, const std::string& input,
                       const ProblemTest& model) {
  const std::optional<std::string> file = InlineFile(input);
  const bool is_usual =
      model.settings->input_validators == package.problem.data.usual_arguments.input_validators;
  return file && is_usual ? package.Command("validate", *file)
                          : package.AuditCommand(kValidatorCheck);
}

// A warm run's word, for each input.
absl::StatusOr<std::vector<char>> AcceptedBy(const ValidatedTests& group,
                                             std::span<const std::string> inputs, int jobs) {
  std::vector<char> valid(inputs.size());
  RETURN_IF_ERROR(TryEach(inputs.size(), jobs, [&](size_t i, int) -> absl::Status {
    ASSIGN_OR_RETURN(
        const std::vector<bool> one,
        group.validators.Accept(std::array<std::string_view, 1>{inputs[i]}, Runs::kWarm));
    valid[i] = one[0] ? 1 : 0;
    return absl::OkStatus();
  }));
  return valid;
}

}  // namespace

absl::StatusOr<std::optional<ValidatorTrials>> ValidatorTrials::Of(AuditedPackage& package) {
  ASSIGN_OR_RETURN(std::vector<ValidatedTests> groups, package.TestsByValidators());
  if (groups.back().validators.list.empty()) return std::nullopt;
  return ValidatorTrials{package, std::move(groups)};
}

absl::StatusOr<std::optional<ValidatorTrials::Accepted>> ValidatorTrials::FirstAccepted(
    std::span<const std::string> inputs) {
  for (size_t done = 0; done < inputs.size();) {
    // Often the very first is accepted.
    const std::span some =
        inputs.subspan(done, std::min(inputs.size() - done, done + package.options.jobs));
    done += some.size();
    tried += some.size();
    for (const ValidatedTests& group : groups | std::views::reverse) {
      ASSIGN_OR_RETURN(const std::vector<char> valid,
                       AcceptedBy(group, some, package.options.jobs));
      for (size_t i = 0; i < some.size(); ++i) {
        if (valid[i] == 0) continue;
        ASSIGN_OR_RETURN(
            const std::vector<bool> fresh,
            group.validators.Accept(std::array<std::string_view, 1>{some[i]}, Runs::kFresh));
        if (fresh[0]) return Accepted{some[i], group.tests.back()};
      }
    }
  }
  return std::nullopt;
}

absl::StatusOr<std::optional<std::pair<std::string, std::string>>> ValidatorTrials::FirstRejected(
    std::span<const std::string> inputs) {
  tried += inputs.size();
  ASSIGN_OR_RETURN(const std::vector<char> valid,
                   AcceptedBy(groups.back(), inputs, package.options.jobs));
  for (size_t i = 0; i < inputs.size(); ++i) {
    std::optional<std::string> flaw;
    for (size_t group = 0; valid[i] == 0 && group < groups.size() && (group == 0 || flaw);
         ++group) {
      const auto said = groups[group].validators.FlawIn({.input = {inputs[i]}}, "it");
      flaw = JuryFaultIn(said.status());
      if (!flaw) {
        ASSIGN_OR_RETURN(flaw, said);
      }
    }
    if (flaw) return std::pair(inputs[i], *flaw);
  }
  return std::nullopt;
}

void ValidatorTrials::LogAccepted(const Accepted& accepted, bool certain,
                                  const std::string& message, const std::string& sentence) const {
  package.log.Add({{.kind = kValidatorAccepts,
                    .certain = certain && are_complete(),
                    .message = Sentence(message),
                    .input = accepted.input,
                    .statement = sentence,
                    .command = CommandFor(package, accepted.input, *accepted.model)},
                   NewTest{NewTest::kInvalidInput, accepted.model, {accepted.input}}});
}

void ValidatorTrials::LogRejected(const std::string& input, bool certain,
                                  const std::string& message, const std::string& sentence) const {
  const ProblemTest* model = groups.back().tests.back();
  package.log.Add({.finding = {.kind = kValidatorRejects,
                               .certain = certain,
                               .message = Sentence(message),
                               .input = input,
                               .statement = sentence,
                               .command = CommandFor(package, input, *model)},
                   .test = NewTest{NewTest::kSecret, model, {input}},
                   .lacks_answer = true});
}

}  // namespace crosscheck
