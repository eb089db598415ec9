#include "cli/grading_options.h"
#include "cli/values.h"

namespace crosscheck {
namespace {

struct StressArguments : GradingArguments {
  std::optional<absl::Duration> time;
};

absl::StatusOr<int> RunStress(StressArguments& arguments) {
  return arguments.Run("stress", [&](Task& task, Workshop& workshop, Discovery found,
                                     const JudgingOptions& options) {
    return StressOne(task, workshop, std::move(found), options,
                     arguments.time.value_or(absl::Minutes(1)));
  });
}

}  // namespace

Command StressCommand() {
  const auto arguments = std::make_shared<StressArguments>();
  return {"stress",
          "Feed one submission fresh cases until it fails",
          {"crosscheck stress queens chess.cpp --time 1m",
           "crosscheck stress problems/stretch fast.cpp --save found",
           "crosscheck stress --reference brute.py --tests samples --validator valid.py fast.cpp",
           "crosscheck stress --reference brute.py --generator gen.py fast.cpp"},
          Options{ProblemOperand(AddTo(arguments->operands), false),
                  {"FILE", "", "The submission", AddTo(arguments->operands)},
                  {"--time", "TIME", "How long to try (default 1m)", Time(arguments->time)}} +
              arguments->options(),
          [arguments] { return RunStress(*arguments); }};
}

}  // namespace crosscheck
