#include "mutants/mutants.h"

#include "cli/output.h"
#include "cli/values.h"
#include "harness/catalogue.h"

namespace crosscheck {
namespace {

struct Arguments : RunArguments {
  std::vector<std::string> problems;
  std::string tests;
};

absl::Status Run(const Arguments& arguments, Results& results) {
  ASSIGN_OR_RETURN(const std::vector<const Subject*> subjects, FindSubjects(arguments.problems));
  ASSIGN_OR_RETURN(const Corpus corpus, LoadCorpus(arguments.corpus));
  ASSIGN_OR_RETURN(results.body, ScoreMutants(subjects, corpus,
                                              {arguments.seed, static_cast<int>(arguments.jobs),
                                               arguments.shard, arguments.tests}));
  results.run = Cat(corpus.size(), " corpus entries", DescribeFiles("corpus", arguments.corpus),
                    DescribeFiles("jury tests", {arguments.tests}));
  for (const Subject* subject : subjects) Append(results.run, ", ", subject->name);
  return absl::OkStatus();
}

}  // namespace

Command MutantsCommand() {
  const auto arguments = std::make_shared<Arguments>();
  return {
      "mutants",
      "Show which layer of the harness catches each known mistake",
      {"crosscheck mutants", "crosscheck mutants queens --tests jury/data"},
      Options{BuiltInsOperand(arguments->problems),
              {"--tests", "DIR", "Score a jury's own NAME.in and NAME.ans files as one more layer",
               Text(arguments->tests)}} +
          arguments->options(),
      [arguments] {
        return RunAndReport("mutants", *arguments, {}, std::bind_front(Run, std::cref(*arguments)));
      }};
}

}  // namespace crosscheck
