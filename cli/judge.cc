#include "judge/judge.h"

#include "cli/output.h"
#include "cli/values.h"

namespace crosscheck {
namespace {

absl::Status Run(const Arguments& arguments, Results& results) {
  ASSIGN_OR_RETURN(const Subject* subject, arguments.subject());
  ASSIGN_OR_RETURN(const Corpus corpus, LoadCorpus(arguments.corpus));
  std::string roster;
  ASSIGN_OR_RETURN(JudgeResult judged, Judge(*subject, corpus, arguments.operands,
                                             arguments.Judging(*subject), roster));
  judged.expected = arguments.expect;
  results.run = Cat(arguments.DescribeJudging(*subject), roster.empty() ? "" : ", submissions ",
                    roster.substr(0, 16));
  results.body = std::move(judged);
  return absl::OkStatus();
}

}  // namespace

Command JudgeCommand(Arguments& arguments) {
  return {
      "judge",
      "Judge source files, folders and archives in a sandbox",
      {"crosscheck judge sacrifice ana.py",
       "crosscheck judge queens class.zip --html report.html --csv marks.csv"},
      Options{ProblemOperand(arguments),
              {"PATH",
               "",
               "Source files, folders and archives",
               AddTo(arguments.operands),
               {},
               true,
               true},
              TestsOption(arguments, "Also run a jury's own NAME.in and NAME.ans files")} +
          PlanningOptions(arguments) + GradingOptions(arguments) + RunOptions(arguments),
      [&] { return RunAndReport("judge", arguments, std::bind_front(Run, std::cref(arguments))); }};
}

}  // namespace crosscheck
