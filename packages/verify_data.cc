#include "packages/verify_data.h"

#include <ranges>

#include "base/display.h"
#include "base/interrupt.h"
#include "base/parallel.h"
#include "base/progress.h"
#include "packages/expectation.h"

namespace crosscheck {
namespace {

// One test, and what the validators must make of it.
struct DataCheck {
  const ProblemTest* test;
  std::optional<bool> valid_input;  // Nothing if it may be either.
  fs::path output;                  // The file that is given as an output, if any.
  bool valid_output = true;
  bool may_be_a_hint = false;  // A secret answer for an output validator may hold anything.
};

// An empty answer is there only because the format wants one: the validator does without it.
fs::path OutputOf(const ProblemTest& test, const Problem& problem) {
  if (problem.checkers.interactor) return "";
  if (test.is_sample && Exists(test.given_output)) return test.given_output;
  return test.has_blank_answer() && !problem.checkers.programs.empty() ? "" : test.given_answer;
}

std::vector<DataCheck> DataChecks(const Problem& problem) {
  const TestData& data = problem.data;
  std::vector<DataCheck> checks;
  checks.reserve(data.tests.size());
  for (const ProblemTest& test : data.tests)
    checks.push_back({&test, true, OutputOf(test, problem), true,
                      !test.is_sample && !problem.checkers.programs.empty()});
  for (const ProblemTest& test : data.invalid_inputs) checks.push_back({&test, false});
  const auto valid_input = data.outputs_need_valid_inputs ? std::optional(true) : std::nullopt;
  for (const ProblemTest& test : data.invalid_outputs)
    checks.push_back({&test, valid_input, test.given_output, false});
  for (const ProblemTest& test : data.valid_outputs)
    checks.push_back({&test, valid_input, test.given_output});
  return checks;
}

class DataVerifier {
 public:
  DataVerifier(const Problem& problem, ProblemJury& jury) : problem_(problem), jury_(jury) {
    if (const JurySubmission* solution = SolutionToEdit(problem_)) {
      const fs::path& file = solution->program.submission.file;
      some_solution_[file.filename()] = SourceText(file);
    }
  }

  // Adds what is wrong to `remarks`, even if it ends with an error.
  absl::Status CheckAll(const std::vector<DataCheck>& checks, int jobs,
                        std::vector<TestFileRemark>& remarks) const {
    ASSIGN_OR_RETURN(const Checkers* outputs, jury_.checkers());
    std::vector<std::vector<TestFileRemark>> found(checks.size());
    std::vector<std::unique_ptr<Checker>> checkers(jobs);
    const CheckRulesOf rules_of = [&](const Test& test) {
      return problem_.CheckRulesFor(*checks[test.number].test);
    };
    Progress progress;
    absl::Status status = TryEach(checks.size(), jobs, [&](size_t i, int thread) {
      progress.ShowCount(Cat(Printable(problem_.name), ": validating test"), i, checks.size());
      if (!checkers[thread]) checkers[thread] = outputs->NewForFixedOutputs(rules_of);
      return CheckOne(checks[i], i, *checkers[thread], found[i]);
    });
    // The only warning is that an answer is no output, and once is enough.
    bool warned = false;
    for (const TestFileRemark& remark : found | std::views::join) {
      if (remark.fatal || !std::exchange(warned, true)) remarks.push_back(remark);
    }
    return status;
  }

 private:
  absl::Status CheckOne(const DataCheck& check, size_t number, Checker& checker,
                        std::vector<TestFileRemark>& remarks) const {
    const ProblemTest& test = *check.test;
    const auto remark = [&](const fs::path& file, const std::string& text, bool fatal = true) {
      remarks.push_back(RemarkOn(problem_.folder.Shown(file), text, fatal));
      return absl::OkStatus();
    };
    ASSIGN_OR_RETURN(const Validators validators, jury_.ValidatorsFor(&test));
    ASSIGN_OR_RETURN(const std::optional<std::string> flaw,
                     validators.FlawIn(test.AsGiven(), test.name));
    if (flaw && check.valid_input == true) return remark(test.given_input, *flaw);
    if (!flaw && check.valid_input == false && !validators.list.empty())
      return remark(test.given_input, "it should be invalid, but every validator accepts it");
    if (check.output.empty()) return absl::OkStatus();

    const fs::path& file = check.output;
    if (!Exists(file)) return remark(file, "it is missing");
    if (!check.may_be_a_hint &&
        static_cast<int64_t>(FileSize(file)) > problem_.rules.limits.output_mib << 20)
      return remark(file, "it is larger than the output limit");
    ASSIGN_OR_RETURN(const std::string output,
                     (file == test.given_answer ? test.answer : Contents{.file = file}).Read());
    Test numbered = test;
    numbered.number = number;
    checker.submission = &some_solution_;
    const absl::StatusOr<Ruling> checked = checker.Check(numbered, output);
    if (check.may_be_a_hint && !absl::IsCancelled(checked.status()) &&
        !(checked.ok() && checked->accepted))
      return remark(file,
                    "the output validator does not accept it as an output, so only the submissions "
                    "check the secret answers",
                    false);
    ASSIGN_OR_RETURN(const Ruling ruling, checked);
    if (ruling.accepted == check.valid_output) return absl::OkStatus();
    return remark(file,
                  ruling.accepted
                      ? "it should be rejected, but the output validator accepts it"
                      : Cat("the output validator rejects it", ruling.message.empty() ? "" : ": ",
                            Printable(Head(Trim(ruling.message), 3, 300))));
  }

  const Problem& problem_;
  ProblemJury& jury_;
  SourceFiles some_solution_;  // For an output validator that looks at the source.
};

void RemarkOnValidators(const Problem& problem, const ProblemJury& jury, ProblemCheck& check) {
  const auto remark = [&](const fs::path& file, std::string_view text, bool fatal) {
    check.test_files.push_back(RemarkOn(problem.folder.Shown(file), text, fatal));
  };
  const TestData& data = problem.data;
  Extend(check.test_files, jury.RemarksOnValidators());
  if (problem.validators.empty())
    remark(problem.folder.validators, "there is no input validator", false);
  if (problem.validators.empty() && !data.invalid_inputs.empty())
    remark(data.invalid_inputs.front().given_input,
           "it should be invalid, but there is no validator to reject it", true);
}

}  // namespace

absl::Status VerifyData(const Problem& problem, ProblemJury& jury, int jobs, Shard shard,
                        const EarlierResults& earlier, ProblemCheck& check) {
  RemarkOnValidators(problem, jury, check);
  ASSIGN_OR_RETURN(const Validators validators, jury.ValidatorsFor(nullptr));
  const size_t runnable = validators.list.size();
  std::vector<DataCheck> ours;
  size_t place = 0;
  for (DataCheck& one : DataChecks(problem)) {
    if (!shard.Owns(place++)) continue;
    check.cases += place <= problem.data.tests.size() ? 1 : 0;
    check.validations +=
        runnable + (one.output.empty()
                        ? 0
                        : problem.checkers.programs.size() + (problem.checkers.interactor ? 1 : 0));
    ours.push_back(std::move(one));
  }
  // What is kept is the one warning that there may be, as its path and its message.
  std::string what = Cat("data ", shard.index, "/", shard.count, jury.ValidatorsDigest());
  if (const JurySubmission* solution = SolutionToEdit(problem);
      solution != nullptr && !problem.checkers.programs.empty())
    what += IdentityOf(solution->program.submission);
  absl::Status status;
  if (const std::optional<std::string> kept = earlier.Find(what)) {
    if (const std::vector<std::string_view> lines = Lines(*kept); lines.size() == 2)
      check.test_files.push_back({std::string(lines[0]), std::string(lines[1]), false});
  } else {
    std::vector<TestFileRemark> remarks;
    status = DataVerifier(problem, jury).CheckAll(ours, jobs, remarks);
    std::optional<std::string> text;
    if (status.ok() && !Interrupted() && std::ranges::none_of(remarks, &TestFileRemark::fatal))
      text = remarks.empty() ? "" : Cat(remarks[0].path, "\n", remarks[0].message);
    earlier.Keep(what, text);
    Extend(check.test_files, std::move(remarks));
  }
  for (const ValidatorSource& source : problem.validators) {
    const ProgramFiles& validator = source.files;
    if (validator.cannot_run.empty()) continue;
    if (shard.index == 1) ++check.validators_not_run;
    if (runnable == 0)
      status.Update(CannotWork("no input was validated: ", validator.submission.path,
                               " cannot run, since ", validator.cannot_run));
  }
  return status;
}

}  // namespace crosscheck
