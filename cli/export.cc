#include "base/display.h"
#include "cli/output.h"
#include "cli/values.h"
#include "export/package.h"
#include "report/json.h"

namespace crosscheck {
namespace {

absl::StatusOr<int> Run(const Arguments& arguments) {
  ASSIGN_OR_RETURN(const Subject* subject, arguments.subject());
  ASSIGN_OR_RETURN(const Corpus corpus, LoadCorpus(arguments.corpus));
  ASSIGN_OR_RETURN(
      const size_t files,
      ExportPackage(*subject, PlanInputs(*subject, corpus, arguments.Plan()), arguments.folder));
  if (!IsShortName(arguments.folder))
    Complain(
        "crosscheck: before importing, rename the folder to lower-case letters and digits: it is "
        "the problem's short name");
  return PrintAndExit(arguments.json ? FieldsToJson({{"problem", std::string(subject->name)},
                                                     {"seed", arguments.seed},
                                                     {"files", files}})
                                     : Cat("Wrote a package of ", Count(files, "file"), " to ",
                                           Printable(arguments.folder), "\n"));
}

}  // namespace

Command ExportCommand(Arguments& arguments) {
  return {"export",
          "Write an ICPC/Kattis problem package",
          {"crosscheck export sacrifice packages/sacrifice"},
          {ProblemOperand(arguments),
           {"DIR",
            "",
            "A new or empty folder, named as the problem is to be",
            Text(arguments.folder),
            {},
            true},
           SeedOption(arguments),
           CorpusOption(arguments),
           JsonOption(arguments)},
          [&] { return Run(arguments); }};
}

}  // namespace crosscheck
