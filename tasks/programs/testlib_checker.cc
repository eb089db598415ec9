#include "tasks/programs/testlib_checker.h"

#include "base/display.h"

namespace crosscheck {
namespace {

// Wrong answer, presentation error, dirt after the answer, and an early end of the output.
constexpr std::array kRejections = {1, 2, 4, 8};

// These runtimes end with 1 or 2 when they crash, which must not pass for a rejection.
bool Crashed(std::string_view errors) {
  return std::ranges::any_of(
      std::array{"Traceback (most recent call last)", "Exception in thread", "Unhandled Exception",
                 "\ngoroutine ", "\nNode.js v", "Runtime error "},
      std::bind_front(Contains, errors));
}

class TestlibChecker : public Checker {
 public:
  explicit TestlibChecker(const JuryProgram& program)
      : program_(program), runner_(program.NewRunner()) {}

  absl::StatusOr<Ruling> Check(const Test& test, const std::string& output) override {
    const fs::path folder = runner_->scratch();
    ASSIGN_OR_RETURN(
        const Execution run,
        runner_->Invoke({{},
                         {folder / "input", folder / "output", folder / "answer"},
                         {{"input", test.input}, {"output", {output}}, {"answer", test.answer}}}));
    if (run.Succeeded()) return Ruling();
    if (run.ending != Ending::kExited || !IsOneOf(run.code, kRejections) || Crashed(run.errors))
      return program_.Fault(run, NameWithInput(test));
    ASSIGN_OR_RETURN(const std::string answer, test.answer.Read(output.size() + 1));
    if (!Trim(answer).empty() && answer == output)
      return program_.Fault(run, Cat("the right answer to ", NameWithInput(test)));
    return Ruling{.accepted = false, .message = Head(run.errors + run.output, 20, 2000)};
  }

 private:
  const JuryProgram& program_;
  std::unique_ptr<Runner> runner_;
};

}  // namespace

std::unique_ptr<Checker> NewTestlibChecker(const JuryProgram& program) {
  return std::make_unique<TestlibChecker>(program);
}

}  // namespace crosscheck
