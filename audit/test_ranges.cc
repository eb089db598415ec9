#include "absl/time/clock.h"
#include "audit/steps.h"
#include "base/display.h"
#include "base/interrupt.h"
#include "inputs/boundary_inputs.h"
#include "inputs/describe.h"
#include "search/reach.h"

namespace crosscheck {
namespace {

using inputs::End;
using inputs::Field;

// At each end. The table of ranges has the others.
constexpr int kMostFindingsForASentence = 2;

// Within a fifth of the bound, or next to it.
bool IsNear(long double value, long double bound, long double width, long double step) {
  return std::abs(value - bound) <=
         std::max(std::min(std::abs(bound), width) / 5, std::min(2 * step, width / 4));
}

class RangeAuditor {
 public:
  RangeAuditor(AuditedPackage& package, const inputs::Format& format, bool is_stated,
               TestRanges ranges)
      : package_(package),
        format_(inputs::WithNames(format)),
        is_stated_(is_stated),
        ranges_(std::move(ranges)) {}

  // What each value of these tests spans. Its bounds are the whole problem's.
  std::vector<Reached> Rows(const std::vector<const ProblemTest*>& tests) const {
    Reach reach;
    for (const ProblemTest* test : tests) reach.Add(ranges_[test->number]);
    return reach.Rows(format_, [&](const Field& field) { return is_stated_ || field.may_widen; });
  }

  // Logs the bounds that the tests stay far from. If `may_be_narrower`, the validators are asked
  // for the group's own, which replace those of `rows`.
  absl::Status Audit(const ValidatedTests& group, bool may_be_narrower,
                     std::vector<Reached>& rows) {
    ASSIGN_OR_RETURN(const std::vector<std::string> examples, ExamplesAmong(group.tests));
    inputs::BoundaryInputs inputs(format_, examples, package_.options.seed, Interrupted);
    const std::vector<const inputs::Part*> parts = format_.RangedParts();
    std::set<std::pair<int, End>> short_of;
    for (size_t i = 0; i < rows.size(); ++i) {
      for (const End end : {End::kMost, End::kLeast}) {
        const int field = parts[i]->field;
        const auto rule = inputs::TightestRule(format_, field, end, false);
        // If v is at most n, n's finding says it all.
        const bool follows = rule && short_of.contains({rule->rule->other, end});
        ASSIGN_OR_RETURN(
            const bool is_short,
            AuditBound({group, inputs, field, end, may_be_narrower, !follows}, rows[i]));
        if (is_short) short_of.emplace(field, end);
      }
    }
    return absl::OkStatus();
  }

 private:
  struct Probe {
    const ValidatedTests& group;
    inputs::BoundaryInputs& inputs;
    int field;
    End end;
    bool may_be_narrower;
    bool is_logged;
  };

  // An input that the group allows. Empty if none was found.
  static absl::StatusOr<std::string> InputWith(const Probe& probe, int64_t number) {
    for (const std::string& input : probe.inputs.WithValue(probe.field, number)) {
      const std::string_view text = input;
      ASSIGN_OR_RETURN(const std::vector<bool> valid,
                       probe.group.validators.Accept({&text, 1}, Runs::kWarm));
      if (valid[0]) return input;
    }
    if (Interrupted()) return InterruptedError();
    return "";
  }

  // The furthest value that the group allows, from `seen` to `bound`. Nothing if that cannot be
  // told.
  static absl::StatusOr<std::optional<int64_t>> GroupBound(const Probe& probe, int64_t seen,
                                                           int64_t bound) {
    absl::Status status;
    const int64_t sign = probe.end == End::kMost ? 1 : -1;
    const auto is_allowed = [&](int64_t distance) {
      const absl::StatusOr<std::string> input = InputWith(probe, seen + sign * distance);
      status.Update(input.status());
      return !input.value_or("").empty();
    };
    std::optional<int64_t> found;
    if (is_allowed(0))
      found = seen + (is_allowed(1)
                          ? sign * inputs::LastThatHolds({1, sign * (bound - seen)}, is_allowed)
                          : 0);
    RETURN_IF_ERROR(status);
    return found;
  }

  absl::StatusOr<bool> AuditBound(const Probe& probe, Reached& row) {
    const Field& field = format_.fields[probe.field];
    const bool is_upper = probe.end == End::kMost;
    std::optional<long double>& bound = is_upper ? row.high : row.low;
    const std::optional<long double> seen = is_upper ? row.tried_high : row.tried_low;
    const auto is_near = [&] {
      return IsNear(*seen, *bound, std::abs(*bound - (is_upper ? row.low : row.high).value_or(0)),
                    1);
    };
    const auto number = [&](long double value) {
      return static_cast<int64_t>(std::roundl(value * field.unit()));
    };
    if (!bound || !seen || is_near() || (*seen > *bound) == is_upper) return false;
    ASSIGN_OR_RETURN(std::string input, InputWith(probe, number(*bound)));
    if (input.empty() && probe.may_be_narrower) {
      ASSIGN_OR_RETURN(const std::optional<int64_t> own,
                       GroupBound(probe, number(*seen), number(*bound)));
      if (!own) return false;
      bound = static_cast<long double>(*own) / field.unit();
      if (is_near()) return false;
      ASSIGN_OR_RETURN(input, InputWith(probe, *own));
    }
    // Other rules may well keep it from a bound that the statement does not give it in so many
    // words.
    const std::string sentence = SentenceOn(probe);
    if (!probe.is_logged || (input.empty() && (sentence.empty() || !is_upper))) return true;
    const ProblemTest* model = probe.group.tests.back();
    if (++logged_[{model, sentence, is_upper}] > kMostFindingsForASentence) return true;
    LoggedFinding found = {
        .finding = {
            .kind = kBoundNotReached,
            .message = Cat("In the tests",
                           probe.may_be_narrower
                               ? Cat(" of ", package_.problem.data.groups[model->group].name)
                               : "",
                           ", ", field.name, " only goes ", is_upper ? "up" : "down", " to ",
                           inputs::NumberText(field, number(*seen)), ", and its bound is ",
                           inputs::NumberText(field, number(*bound)), ".",
                           input.empty() ? "" : " This input reaches it."),
            .statement = probe.may_be_narrower ? "" : sentence,
            .command = package_.AuditCommand(kTestsCheck)}};
    if (!input.empty()) {
      found.finding.input = input;
      found.test = {NewTest::kSecret, model, {std::move(input)}};
      found.lacks_answer = true;
      found.is_harmless = probe.group.validators.complete && !probe.group.validators.list.empty();
    }
    package_.log.Add(std::move(found));
    return true;
  }

  std::string SentenceOn(const Probe& probe) const {
    for (const auto& [constraint, sentence] :
         is_stated_&& package_.stated&& package_.stated->format.root == format_.root
             ? package_.stated->constraints
             : std::vector<statement::StatedConstraint>()) {
      if (constraint.field == probe.field && constraint.end == probe.end && !constraint.rule &&
          !inputs::FollowsFromARule(format_, constraint))
        return sentence;
    }
    return "";
  }

  AuditedPackage& package_;
  const inputs::Format format_;
  bool is_stated_;
  TestRanges ranges_;
  std::map<std::tuple<const ProblemTest*, std::string, bool>, int> logged_;
};

absl::Status AuditRanges(AuditedPackage& package, RangeAuditor auditor, bool are_all_measured) {
  const TestData& data = package.problem.data;
  std::map<size_t, std::vector<const ProblemTest*>> by_group;
  for (const ProblemTest& test : data.tests) by_group[test.group].push_back(&test);
  std::map<size_t, size_t> places;
  std::vector<GroupRanges>& shown = package.log.result.ranges;
  for (const auto& [group, tests] : by_group) {
    places[group] = shown.size();
    shown.push_back({group == 0 ? "tests" : Printable(data.groups[group].name), tests.size(),
                     auditor.Rows(tests)});
  }
  package.log.Did(Cat(Count(shown[0].values.size(), "value"), " measured"));
  if (!are_all_measured) return absl::OkStatus();
  ASSIGN_OR_RETURN(std::vector<ValidatedTests> groups, package.TestsByValidators());
  if (groups.size() > 1)
    std::erase_if(groups, [](const ValidatedTests& group) {
      return std::ranges::all_of(group.tests, &ProblemTest::is_sample);
    });
  std::ranges::reverse(groups);
  for (const ValidatedTests& group : groups) {
    std::vector<Reached> rows = auditor.Rows(group.tests);
    RETURN_IF_ERROR(auditor.Audit(group, groups.size() > 1, rows));
    for (const ProblemTest* test : group.tests) {
      std::vector<Reached>& values = shown[places[test->group]].values;
      for (size_t i = 0; i < rows.size(); ++i)
        std::tie(values[i].low, values[i].high) = std::tie(rows[i].low, rows[i].high);
    }
  }
  return absl::OkStatus();
}

size_t Unmeasured(const TestRanges& ranges) {
  return std::ranges::count_if(ranges, &std::vector<inputs::Range>::empty);
}

}  // namespace

absl::Status AuditTestRanges(AuditedPackage& package, absl::Time enough) {
  if (package.stated && !package.stated->constraints.empty()) {
    if (package.stated_ranges.empty()) {
      ASSIGN_OR_RETURN(package.stated_ranges, package.RangesIn(package.stated->format));
    }
    if (Unmeasured(package.stated_ranges) == 0)
      return AuditRanges(package, {package, package.stated->format, true, package.stated_ranges},
                         true);
  }
  // The hunts can then use what it learns.
  absl::StatusOr<Jury*> jury = package.JuryOfNewInputs();
  if (!jury.ok()) jury = package.task.JuryOfInputs();
  RETURN_IF_ERROR(jury.status());
  ASSIGN_OR_RETURN(const Jury::Knowledge* known,
                   (*jury)->Learn(std::min(kLongestLearning, 2 * (enough - absl::Now()))));
  ASSIGN_OR_RETURN(TestRanges ranges, package.RangesIn(known->format));
  const size_t unmeasured = Unmeasured(ranges);
  const bool is_stated = (*jury)->stated_format() != nullptr;
  const bool knows_bounds =
      is_stated || ((*jury)->validates() && !package.validator_is_blind && !known->was_cut_short);
  if (unmeasured > 0)
    package.log.LeftOut(
        Cat(Count(unmeasured, "test"),
            " did not fit the input format that was found, so no bound was looked at"));
  if (unmeasured == 0 && !knows_bounds)
    package.log.LeftOut("the bounds could not all be learnt, so none was looked at");
  return AuditRanges(package, {package, known->format, is_stated, std::move(ranges)},
                     unmeasured == 0 && knows_bounds);
}

}  // namespace crosscheck
