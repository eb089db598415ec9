#include "cli/grading_options.h"
#include "cli/values.h"

namespace crosscheck {
namespace {

struct StressArguments : GradingArguments {
  std::optional<absl::Duration> time;
  uint64_t cases = UINT64_MAX;
};

absl::StatusOr<int> RunStress(StressArguments& arguments) {
  return arguments.Run("stress", [&](Task& task, Toolchain& toolchain, Discovery found,
                                     const ClassOptions& options) {
    return StressOne(task, toolchain, std::move(found), options,
                     {arguments.time.value_or(absl::Minutes(1)), arguments.cases});
  });
}

}  // namespace

Command StressCommand() {
  const auto arguments = std::make_shared<StressArguments>();
  return {"stress",
          "Feed one submission fresh cases until it fails",
          {"crosscheck stress --statement problem.txt --reference brute.py fast.cpp",
           "crosscheck stress queens chess.cpp --time 1m",
           "crosscheck stress problems/stretch fast.cpp --save found",
           "crosscheck stress --reference brute.py --tests samples --validator valid.py fast.cpp",
           "crosscheck stress --reference brute.py --generator gen.py fast.cpp"},
          Options{ProblemOperand(AddTo(arguments->operands), false),
                  {"FILE", "", "The submission", AddTo(arguments->operands)},
                  {"--time", "TIME", "How long to try (default 1m)", Time(arguments->time)},
                  {"--cases", "N", "Stop sooner, once at least this many cases have passed",
                   Number(arguments->cases, 1, uint64_t{1} << 50)}} +
              arguments->options(),
          [arguments] { return RunStress(*arguments); }};
}

}  // namespace crosscheck
