#include "judge/stress.h"

#include "cli/output.h"
#include "cli/values.h"

namespace crosscheck {
namespace {

absl::Status Run(const Arguments& arguments, Results& results) {
  ASSIGN_OR_RETURN(const Subject* subject, arguments.subject());
  ASSIGN_OR_RETURN(const Corpus corpus, LoadCorpus(arguments.corpus));
  const std::string& path = arguments.operands.front();
  ASSIGN_OR_RETURN(JudgeResult judged, Stress(*subject, corpus, path, arguments.Judging(*subject),
                                              arguments.time.value_or(absl::Minutes(1))));
  judged.expected = arguments.expect;
  results.run =
      Cat(arguments.DescribeJudging(*subject), ", ", path, DescribeFiles("source", {path}));
  results.body = std::move(judged);
  return absl::OkStatus();
}

}  // namespace

Command StressCommand(Arguments& arguments) {
  return {"stress",
          "Feed one submission fresh cases until it fails, then shrink",
          {"crosscheck stress queens chess.cpp --time 1m"},
          Options{ProblemOperand(arguments),
                  {"FILE", "", "The submission", AddTo(arguments.operands), {}, true},
                  {"--time", "TIME", "How long to try (default 1m)", Time(arguments.time)},
                  AllowCheckOption(arguments)} +
              GradingOptions(arguments) + RunOptions(arguments),
          [&] {
            return RunAndReport("stress", arguments, std::bind_front(Run, std::cref(arguments)));
          }};
}

}  // namespace crosscheck
