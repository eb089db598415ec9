#include "cli/grading_options.h"
#include "cli/values.h"
#include "repair/suggest.h"

namespace crosscheck {
namespace {

struct StressArguments : GradingArguments {
  std::optional<absl::Duration> time;
  uint64_t cases = UINT64_MAX;
  bool slowest = false;
};

absl::StatusOr<int> RunStress(StressArguments& arguments) {
  if (arguments.slowest && arguments.cases != UINT64_MAX)
    return BadInput("--slowest searches until the time ends, so it takes no --cases");
  arguments.problem.hunts = true;
  return arguments.Run(
      "stress", [&](Task& task, Toolchain& toolchain, Discovery found, ClassOptions options) {
        options.grading.saves_slowest = arguments.slowest;
        if (!options.grading.afterwards)
          options.grading.afterwards = std::bind_front(PointAtCrash, std::ref(toolchain));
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
           "crosscheck stress --statement problem.txt fast.cpp",
           "crosscheck stress problems/stretch fast.cpp --slowest --save found",
           "crosscheck stress queens chess.cpp --time 1m",
           "crosscheck stress --reference brute.py --tests samples --validator valid.py fast.cpp",
           "crosscheck stress --reference brute.py --generator gen.py fast.cpp"},
          Options{ProblemOperand(AddTo(arguments->operands), false),
                  {"FILE", "", "The submission", AddTo(arguments->operands)},
                  {"--time", "TIME", "How long to try (default 1m)", Time(arguments->time)},
                  {"--cases", "N", "Stop sooner, once at least this many cases have passed",
                   Number(arguments->cases, 1, uint64_t{1} << 50)},
                  {"--slowest", "",
                   "Search for the slowest valid input until the time ends. --save writes it",
                   Switch(arguments->slowest)}} +
              arguments->options(),
          [arguments] { return RunStress(*arguments); }};
}

}  // namespace crosscheck
