#include "jury/testlib_checker.h"

#include "base/display.h"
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

std::optional<double> PointsOf(const Execution& run) {
  return run.ending == Ending::kExited && run.code == kPointsCode
             ? NumberAfter("points ", run.errors)
             : std::nullopt;
}

class TestlibChecker : public Checker {
 public:
  explicit TestlibChecker(const SandboxedJuryProgram& program)
      : program_(program), runner_(program.NewRunner()) {}

  absl::StatusOr<Ruling> Check(const Test& test, const std::string& output) override {
    ASSIGN_OR_RETURN(const Execution run, Run(test, {output}));
    const std::string message = Head(run.errors + run.output, 20, 2000);
    ASSIGN_OR_RETURN(const std::optional<double> share, ShareOf(test, run));
    if (share) {
      const bool is_whole = *share >= 1 - 1e-9;
      return Ruling{.accepted = is_whole, .message = message, .score = is_whole ? 1 : *share};
    }
    if (run.Succeeded()) return Ruling();
    if (run.ending != Ending::kExited || !IsOneOf(run.code, kRejections) ||
        Crashed(program_.language, run.errors, output))
      return program_.Fault(run, NameWithInput(test));
    ASSIGN_OR_RETURN(const std::string answer, test.answer.Read(output.size() + 1));
    if (!Trim(answer).empty() && answer == output)
      return program_.Fault(run, Cat("the right answer to ", NameWithInput(test)));
    return Ruling{.accepted = false, .message = message};
  }

 private:
  absl::StatusOr<Execution> Run(const Test& test, Contents output) {
    const fs::path folder = runner_->scratch();
    return runner_->Invoke(
        {{},
         {folder / "input", folder / "output", folder / "answer"},
         {{"input", test.input}, {"output", std::move(output)}, {"answer", test.answer}}});
  }

  // Nothing says what a test is worth, so the points count against those of the answer itself. If
  // that is simply accepted, they are a fraction up to 1, and above that a percentage.
  absl::StatusOr<std::optional<double>> ShareOf(const Test& test, const Execution& run) {
    if (const std::optional<double> percent = Percent(run)) return *percent / 100;
    const std::optional<double> points = PointsOf(run);
    if (!points) return std::nullopt;
    ASSIGN_OR_RETURN(const Execution of_answer, Run(test, test.answer));
    const double worth = PointsOf(of_answer).value_or(*points <= 1 ? 1 : 100);
    return worth > 0 ? *points / worth : 1;
  }

  const SandboxedJuryProgram& program_;
  std::unique_ptr<Runner> runner_;
};

}  // namespace

std::unique_ptr<Checker> NewTestlibChecker(const SandboxedJuryProgram& program) {
  return std::make_unique<TestlibChecker>(program);
}

}  // namespace crosscheck
