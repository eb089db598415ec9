#include "base/display.h"
#include "cli/output.h"
#include "cli/values.h"
#include "export/test_files.h"
#include "report/json.h"

namespace crosscheck {
namespace {

absl::StatusOr<int> Run(const Arguments& arguments, bool force) {
  ASSIGN_OR_RETURN(const Subject* subject, arguments.subject());
  ASSIGN_OR_RETURN(const Corpus corpus, LoadCorpus(arguments.corpus));
  const std::vector<TestInput> inputs = PlanInputs(*subject, corpus, arguments.Plan());
  RETURN_IF_ERROR(WriteTests(*subject, inputs, arguments.folder, force));
  return PrintAndExit(arguments.json ? FieldsToJson({{"problem", std::string(subject->name)},
                                                     {"seed", arguments.seed},
                                                     {"inputs", inputs.size()}})
                                     : Cat("Wrote ", Count(inputs.size(), "input"),
                                           " with answers to ", Printable(arguments.folder), "\n"));
}

}  // namespace

Command GenCommand(Arguments& arguments) {
  const auto force = std::make_shared<bool>();
  return {"gen",
          "Write the judge's inputs and their answers as NAME.in and NAME.ans",
          {"crosscheck gen queens --out tests"},
          Options{ProblemOperand(arguments),
                  {"--out", "DIR", "The folder to write to", Text(arguments.folder), {}, true},
                  {"--force", "", "Replace the files of an earlier run of gen", Switch(*force)},
                  SeedOption(arguments),
                  CorpusOption(arguments),
                  JsonOption(arguments)} +
              PlanningOptions(arguments),
          [&arguments, force] { return Run(arguments, *force); }};
}

}  // namespace crosscheck
