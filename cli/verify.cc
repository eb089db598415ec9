#include "harness/verify.h"

#include "base/interrupt.h"
#include "cli/output.h"
#include "cli/values.h"

namespace crosscheck {
namespace {

absl::Status Run(const Arguments& arguments, Results& results) {
  ASSIGN_OR_RETURN(const std::vector<const Subject*> subjects, FindSubjects(arguments.problems));
  ASSIGN_OR_RETURN(const Corpus corpus, LoadCorpus(arguments.corpus));
  for (const Subject* subject : subjects)
    RETURN_IF_ERROR(FindSolvers(*subject, arguments.solver).status());
  SweepOptions options = {
      .seed = arguments.seed, .jobs = static_cast<int>(arguments.jobs), .shard = arguments.shard};
  if (arguments.cases != 0) options.generated_cases = arguments.cases;

  results.run = Cat(options.generated_cases, " cases, ", corpus.size(), " corpus entries, solver ",
                    arguments.solver.empty() ? "all" : arguments.solver,
                    DescribeFiles("corpus", arguments.corpus));
  VerifyResult& verified = results.body.emplace<VerifyResult>();
  for (const Subject* subject : subjects) {
    Append(results.run, ", ", subject->name);
    if (!Interrupted())
      verified.problems.push_back(
          Verify(*subject, *FindSolvers(*subject, arguments.solver), corpus, options));
  }
  return absl::OkStatus();
}

}  // namespace

Command VerifyCommand(Arguments& arguments) {
  return {"verify",
          "Cross-check every solver back end against its reference",
          {"crosscheck verify", "crosscheck verify queens --cases 100000000 --seed 7",
           "crosscheck verify sacrifice --solver ignores-defence"},
          Options{ProblemsOperand(arguments),
                  {"--cases", "N",
                   "Generated cases for a problem too large to enumerate (default 10,000,000)",
                   Number(arguments.cases, 1, uint64_t{1} << 50)},
                  SolverOption(arguments, "Check only this back end, or a known mistake")} +
              RunOptions(arguments),
          [&] {
            return RunAndReport("verify", arguments, std::bind_front(Run, std::cref(arguments)));
          }};
}

}  // namespace crosscheck
