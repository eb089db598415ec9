#include "absl/time/clock.h"
#include "audit/steps.h"
#include "audit/validator_trials.h"
#include "base/display.h"
#include "base/interrupt.h"
#include "base/parallel.h"
#include "inputs/boundary_inputs.h"
#include "inputs/check.h"
#include "inputs/describe.h"

namespace crosscheck {
namespace {

using inputs::Constraint;
using statement::StatedConstraint;

constexpr size_t kSmallInputs = 150;
constexpr ptrdiff_t kFirstInputs = 4;

std::span<const std::string> Start(std::span<const std::string> inputs) {
  return inputs.first(std::min<size_t>(inputs.size(), 4 * kFirstInputs));
}

// One finding is enough for "a, b and c are primes".
int TopicOf(const Constraint& constraint) {
  return constraint.rule ? -2 - constraint.rule->kind : constraint.field;
}

class BoundsAuditor {
 public:
  BoundsAuditor(AuditedPackage& package, ValidatorTrials& validators)
      : package_(package),
        validators_(validators),
        stated_(*package.stated),
        format_(stated_.format),
        inputs_(format_, package.examples, package.options.seed, Interrupted) {}

  // Each constraint gets a few inputs at first, and the others only while there is time.
  absl::Status Run(absl::Time enough) {
    RETURN_IF_ERROR(HoldTestsToStatement());
    std::vector<StatedConstraint> constraints;
    std::vector<StatedConstraint> guesses;
    for (const StatedConstraint& one : stated_.constraints) {
      if (!inputs::FollowsFromARule(format_, one.constraint))
        (one.constraint.rule && one.constraint.rule->guessed ? guesses : constraints)
            .push_back(one);
    }
    std::vector<std::vector<std::string>> later;
    for (const StatedConstraint& one : constraints) {
      std::vector<std::string>& past = later.emplace_back(InputsPast(one.constraint));
      const auto end = past.begin() + std::min(std::ssize(past), kFirstInputs);
      if (Interrupted()) return InterruptedError();
      RETURN_IF_ERROR(StepPast(one, {past.begin(), end}));
      past.erase(past.begin(), end);
      ++stepped_past;
    }
    const std::vector<std::string> small = inputs_.Small(kSmallInputs);
    ASSIGN_OR_RETURN(const auto any_small, validators_.FirstAccepted(Start(small)));
    for (const StatedConstraint& one : constraints)
      RETURN_IF_ERROR(StandOn(one, any_small.has_value()));
    for (const StatedConstraint& one : guesses) RETURN_IF_ERROR(StepPastGuess(one));
    const bool is_whole = stated_.unread.empty() && !package_.log.Has(kValidatorRejects);
    if (is_whole) RETURN_IF_ERROR(TryValidInputs(Start(small)));
    for (size_t i = 0; i < constraints.size() && absl::Now() < enough; ++i)
      RETURN_IF_ERROR(StepPast(constraints[i], later[i]));
    if (is_whole && absl::Now() < enough && !package_.log.Has(kValidatorRejects))
      RETURN_IF_ERROR(TryValidInputs(small));
    return absl::OkStatus();
  }

  // No solution need pass what a lax validator lets in, and a hunt can learn from a strict one.
  bool IsStatementTheBetterGuide() const {
    return tests_fit_ && (package_.validator_is_lax ||
                          (stated_.unread.empty() && !package_.log.Has(kValidatorRejects)));
  }

  size_t stepped_past = 0;
  std::vector<std::string> not_made;

 private:
  bool IsUnderstood(const std::string& sentence) const {
    const std::string start = Printable(Head(sentence, 1, 600));
    return std::ranges::none_of(stated_.unread, [&](const std::string& unread) {
      return !start.empty() && unread.starts_with(start);
    });
  }

  bool IsNew(const char* kind, const StatedConstraint& one) const {
    return !logged_.contains({kind, one.sentence, TopicOf(one.constraint)});
  }

  // A test that breaks the statement is no proof by itself, since a sentence may have been misread.
  absl::Status HoldTestsToStatement() {
    const std::vector<ProblemTest>& tests = package_.problem.data.tests;
    ASSIGN_OR_RETURN(package_.stated_ranges, package_.RangesIn(format_));
    std::vector<std::optional<std::string>> flaws(tests.size());
    RETURN_IF_ERROR(
        TryEach(tests.size(), package_.options.jobs, [&](size_t i, int) -> absl::Status {
          if (package_.stated_ranges[i].empty()) return absl::OkStatus();
          ASSIGN_OR_RETURN(const std::string text, tests[i].input.Read());
          flaws[i] = inputs::FlawIn(format_, text);
          return absl::OkStatus();
        }));
    const ProblemTest* smallest = nullptr;
    for (const ProblemTest& test : tests) {
      const bool has_shape = !package_.stated_ranges[test.number].empty() ||
                             test.input.size() > kMaxFormattedInputBytes;
      shapes_fit_ &= has_shape;
      tests_fit_ &= has_shape && !flaws[test.number];
      if (flaws[test.number] && (smallest == nullptr || test.input.size() < smallest->input.size()))
        smallest = &test;
    }
    if (smallest == nullptr) return absl::OkStatus();
    ASSIGN_OR_RETURN(std::string text, smallest->input.Read());
    ASSIGN_OR_RETURN(const auto accepted, validators_.FirstAccepted({&text, 1}));
    if (!accepted) return absl::OkStatus();
    validators_.LogAccepted(*accepted, false,
                            Cat("the validator accepts the test ", smallest->name,
                                ", which breaks the statement on line ", *flaws[smallest->number]),
                            SentenceBrokenBy(text));
    package_.log.findings.back().finding.test = Printable(smallest->name);
    return absl::OkStatus();
  }

  std::string SentenceBrokenBy(const std::string& text) const {
    const std::optional<std::string> flaw = inputs::FlawIn(format_, text);
    for (const auto& [constraint, sentence] : stated_.constraints) {
      const auto without = constraint.rule ? inputs::WithoutRule(format_, *constraint.rule)
                                           : inputs::WithMoved(format_, constraint, 1);
      if (without && inputs::FlawIn(*without, text) != flaw) return sentence;
    }
    return "";
  }

  std::vector<std::string> InputsPast(const Constraint& constraint) {
    std::vector<std::string> past = inputs_.Past(constraint);
    const bool cannot_be_broken = !constraint.rule &&
                                  format_.fields[constraint.field].kind == inputs::Field::kLength &&
                                  constraint.number <= 1;
    // The validator would reject it for another reason. A bound on a sum covers that of each item.
    const bool is_masked =
        !past.empty() && !constraint.rule && constraint.end == inputs::End::kMost &&
        format_.fields[constraint.field].counts &&
        std::ranges::count(format_.rules, inputs::Rule::kSum, &inputs::Rule::kind) == 0 &&
        inputs::FlawIn(*inputs::WithMoved(format_, constraint, 1), past[0]);
    if (!Interrupted() && ((past.empty() && !cannot_be_broken) || is_masked))
      not_made.push_back(Cat("`", inputs::ConstraintText(format_, constraint), "`"));
    return past;
  }

  absl::Status StepPast(const StatedConstraint& one, std::span<const std::string> past) {
    if (!IsNew(kValidatorAccepts, one)) return absl::OkStatus();
    ASSIGN_OR_RETURN(const auto accepted, validators_.FirstAccepted(past));
    if (!accepted) return absl::OkStatus();
    logged_.insert({kValidatorAccepts, one.sentence, TopicOf(one.constraint)});
    package_.validator_is_lax = true;
    const bool certain =
        shapes_fit_ && IsUnderstood(one.sentence) && (tests_fit_ || stated_.unread.empty());
    validators_.LogAccepted(*accepted, certain,
                            Cat("the validator accepts this input, but on line ",
                                *inputs::FlawIn(format_, accepted->input)),
                            one.sentence);
    return absl::OkStatus();
  }

  // For a rule that the examples keep, and that a sentence seems to be about.
  absl::Status StepPastGuess(StatedConstraint one) {
    inputs::Format firm = format_;
    std::ranges::find(firm.rules, *one.constraint.rule)->guessed = false;
    one.constraint.rule->guessed = false;
    const std::vector<std::string> past =
        inputs::BoundaryInputs(firm, package_.examples, package_.options.seed, Interrupted)
            .Past(one.constraint);
    ASSIGN_OR_RETURN(const auto accepted, validators_.FirstAccepted(Start(past)));
    if (accepted && logged_.insert({kValidatorAccepts, one.sentence, inputs::kNone}).second)
      validators_.LogAccepted(
          *accepted, false,
          Cat("the validator accepts an input that breaks `",
              inputs::ConstraintText(firm, one.constraint), "`, which the statement may mean"),
          one.sentence);
    return absl::OkStatus();
  }

  // The value of the tests that lies nearest to the bound.
  std::optional<int64_t> NearestTo(const Constraint& bound) const {
    std::optional<int64_t> nearest;
    for (const std::vector<inputs::Range>& ranges : package_.stated_ranges) {
      if (ranges.empty() || ranges[bound.field].least > ranges[bound.field].most) continue;
      const auto [least, most] = ranges[bound.field];
      nearest = bound.end == inputs::End::kMost ? std::max(most, nearest.value_or(most))
                                                : std::min(least, nearest.value_or(least));
    }
    return nearest;
  }

  absl::StatusOr<bool> Allows(int field, int64_t number) {
    ASSIGN_OR_RETURN(const auto accepted,
                     validators_.FirstAccepted(Start(inputs_.WithValue(field, number))));
    return accepted.has_value();
  }

  // The bound is to blame only if inputs that are made in the same way pass with another value.
  absl::Status StandOn(const StatedConstraint& one, bool accepts_some) {
    if (Interrupted()) return InterruptedError();
    const Constraint& constraint = one.constraint;
    const std::optional<int64_t> nearest = constraint.rule ? std::nullopt : NearestTo(constraint);
    if (!IsNew(kValidatorRejects, one) || nearest == constraint.number ||
        (constraint.rule && !accepts_some))
      return absl::OkStatus();
    const std::vector<std::string> on = inputs_.On(constraint);
    ASSIGN_OR_RETURN(const auto accepted, validators_.FirstAccepted(Start(on)));
    if (on.empty() || accepted) return absl::OkStatus();
    bool has_no_gaps = true;
    if (!constraint.rule) {
      ASSIGN_OR_RETURN(const bool control, nearest ? Allows(constraint.field, *nearest) : false);
      if (!control) return absl::OkStatus();
      // The story may say that the value is even, or a power of two.
      const int64_t step = (constraint.end == inputs::End::kMost ? -1 : 1) *
                           inputs::StepOf(format_.fields[constraint.field]);
      for (const int64_t neighbour : {*nearest + step, *nearest - step}) {
        ASSIGN_OR_RETURN(has_no_gaps, Allows(constraint.field, neighbour));
        if (has_no_gaps) break;
      }
    }
    ASSIGN_OR_RETURN(const auto rejected, validators_.FirstRejected({on.data(), 1}));
    if (!rejected) return absl::OkStatus();
    logged_.insert({kValidatorRejects, one.sentence, TopicOf(constraint)});
    validators_.LogRejected(
        rejected->first,
        has_no_gaps && stated_.unread.empty() && tests_fit_ && validators_.groups.size() == 1,
        Cat("this input stands exactly on `", inputs::ConstraintText(format_, constraint),
            "`, but ", rejected->second),
        one.sentence);
    return absl::OkStatus();
  }

  // A rule may stand in the story, so this is never certain.
  absl::Status TryValidInputs(std::span<const std::string> small) {
    ASSIGN_OR_RETURN(const auto rejected, validators_.FirstRejected(small));
    if (rejected)
      validators_.LogRejected(
          rejected->first, false,
          Cat("this input keeps every rule that was found in the statement, but ",
              rejected->second));
    return absl::OkStatus();
  }

  AuditedPackage& package_;
  ValidatorTrials& validators_;
  const StatedInput& stated_;
  const inputs::Format& format_;
  inputs::BoundaryInputs inputs_;
  std::set<std::tuple<std::string, std::string, int>> logged_;
  bool shapes_fit_ = true;
  bool tests_fit_ = true;
};

}  // namespace

absl::Status AuditValidatorsBounds(AuditedPackage& package, absl::Time enough) {
  ASSIGN_OR_RETURN(std::optional<ValidatorTrials> validators, ValidatorTrials::Of(package));
  if (!validators) return absl::OkStatus();
  if (!package.stated || package.stated->constraints.empty()) {
    package.log.LeftOut(package.problem.checkers.interactor
                            ? "the statement does not describe the tests, so no bound was tried; "
                              "give --input-format"
                            : "no bound was found in a statement, so none was tried; give "
                              "--statement or --input-format");
    return absl::OkStatus();
  }
  BoundsAuditor auditor(package, *validators);
  absl::Status status = auditor.Run(enough);
  package.trusts_statement = auditor.IsStatementTheBetterGuide() && !package.problem.input_format;
  if (auditor.stepped_past > 0)
    package.log.Did(Cat(Count(validators->tried, "input"), " around ",
                        Count(auditor.stepped_past - auditor.not_made.size(), "stated rule")));
  if (!auditor.not_made.empty())
    package.log.LeftOut(
        Cat("no input could be made that breaks just ", ListInWords(auditor.not_made)));
  for (const std::string& sentence : package.stated->unread)
    package.log.LeftOut("not wholly understood in the statement: " + sentence);
  return status;
}

}  // namespace crosscheck
