#include "jury/testlib_checker.h"

#include "base/display.h"
#include "run/error_line.h"
#include "task/comparison.h"

namespace crosscheck {
namespace {

// Wrong answer, presentation error, dirt after the answer, and an early end of the output.
constexpr std::array kRejections = {1, 2, 4, 8};

constexpr int kPointsCode = 7;

// These runtimes end with 1 or 2 when they crash, which must not pass for a rejection. A checker
// may also quote the output, so words that are in that prove nothing.
bool Crashed(const std::string& language, std::string_view errors, std::string_view output) {
  static const std::map<std::string, std::string_view> signs = {
      {"python", "Traceback (most recent call last)"},
      {"java", "Exception in thread"},
      {"kotlin", "Exception in thread"},
      {"csharp", "Unhandled Exception"},
      {"go", "\ngoroutine "},
      {"javascript", "\nNode.js v"},
      {"pascal", "Runtime error "}};
  const auto sign = signs.find(language);
  return sign != signs.end() && Contains(errors, sign->second) &&
         !Contains(Join(Words(output), " "), Trim(sign->second));
}

// The number that follows `label` at the start of the checker's message.
std::optional<double> NumberAfter(std::string_view label, std::string_view errors) {
  if (!errors.starts_with(label)) return std::nullopt;
  errors.remove_prefix(label.size());
  const std::optional<double> number =
      ParseNumber(errors.substr(0, errors.find_first_of(" )\r\n")));
  return number >= 0 ? number : std::nullopt;
}

// From _pc(N), whose exit code is N, or N + 50 in some builds.
std::optional<double> Percent(const Execution& run) {
  const std::optional<double> percent = NumberAfter("partially correct (", run.errors);
  return run.ending == Ending::kExited && (percent == run.code || percent == run.code - 50)
             ? percent
             : std::nullopt;
}

class TestlibChecker : public Checker {
 public:
  TestlibChecker(const SandboxedJuryProgram& program, CheckRulesOf rules_of)
      : program_(program), runner_(program.NewRunner()), rules_of_(std::move(rules_of)) {}

  absl::StatusOr<Ruling> Check(const Test& test, const std::string& output) override {
    CheckRules rules = rules_of_(test);
    ASSIGN_OR_RETURN(const Execution run, Run(test, {output}, rules));
    if (TestlibPoints(run) && !rules.points.full_points) {
      ASSIGN_OR_RETURN(const Execution of_answer, Run(test, test.answer, rules));
      rules.points.full_points = TestlibPoints(of_answer);
    }
    ASSIGN_OR_RETURN(Ruling ruling, TestlibRuling(program_, run, test, rules.points, output));
    if (ruling.accepted || ruling.score) return ruling;
    ASSIGN_OR_RETURN(const std::string answer, test.answer.Read(output.size() + 1));
    if (!Trim(answer).empty() && answer == output)
      return program_.Fault(run, Cat("the right answer to ", NameWithInput(test)));
    return ruling;
  }

 private:
  absl::StatusOr<Execution> Run(const Test& test, Contents output, const CheckRules& rules) {
    const fs::path folder = runner_->scratch();
    Invocation invocation = {
        {},
        {folder / "input", folder / "output", folder / "answer"},
        {{"input", test.input}, {"output", std::move(output)}, {"answer", test.answer}}};
    Extend(invocation.arguments, rules.arguments);
    return runner_->Invoke(invocation);
  }

  const SandboxedJuryProgram& program_;
  std::unique_ptr<Runner> runner_;
  CheckRulesOf rules_of_;
};

}  // namespace

std::optional<double> TestlibPoints(const Execution& run) {
  return run.ending == Ending::kExited && run.code == kPointsCode
             ? NumberAfter("points ", run.errors)
             : std::nullopt;
}

absl::StatusOr<Ruling> TestlibRuling(const JuryProgram& program, const Execution& run,
                                     const Test& test, const PointsRule& points,
                                     std::string_view output) {
  // A sanitizer ends it with 1, as a wrong answer does.
  if (program.limits.sanitized && ShowsUndefinedBehaviour(run.errors))
    return program.Fault(run, test.name);
  Ruling ruling = {.accepted = false,
                   .message = Head(run.errors + run.output, 20, 2000),
                   .coverage = program.CoverageOf(run)};
  std::optional<double> share;
  if (const std::optional<double> percent = Percent(run)) {
    share = *percent / 100;
  } else if (const std::optional<double> given = TestlibPoints(run)) {
    // With nothing to go by, they are a fraction up to 1, and above that a percentage.
    const double full = points.full_points.value_or(*given <= 1 ? 1 : 100);
    share = full > 0 ? *given / full : 1;
  }
  if (share) {
    ruling.accepted = *share >= 1 - 1e-9;
    ruling.score = (ruling.accepted ? 1 : *share) * points.most;
    return ruling;
  }
  if (run.Succeeded()) return Ruling{.coverage = std::move(ruling.coverage)};
  if (run.ending != Ending::kExited || !IsOneOf(run.code, kRejections) ||
      Crashed(program.language, run.errors, output))
    return program.Fault(run, NameWithInput(test));
  return ruling;
}

std::unique_ptr<Checker> NewTestlibChecker(const SandboxedJuryProgram& program,
                                           CheckRulesOf rules_of) {
  return std::make_unique<TestlibChecker>(program, std::move(rules_of));
}

}  // namespace crosscheck
