#include "base/display.h"
#include "chess/export/package.h"
#include "chess/harness/catalogue.h"
#include "chess/task/test_plan.h"
#include "cli/output.h"
#include "cli/values.h"
#include "report/json.h"

namespace crosscheck {
namespace {

struct ExportArguments {
  std::string problem;
  std::string folder;
  PackageFormat format = PackageFormat::kLegacy;
  uint64_t seed = 1;
  std::vector<std::string> corpus;
  bool json = false;
};

absl::Status TakeFormat(PackageFormat& format, const std::string& name) {
  format = name == "legacy" ? PackageFormat::kLegacy : PackageFormat::k2025;
  return name == "legacy" || name == "2025-09" ? absl::OkStatus() : BadInput("legacy or 2025-09");
}

absl::StatusOr<int> RunExport(const ExportArguments& arguments) {
  ASSIGN_OR_RETURN(const Subject* subject, FindSubject(arguments.problem));
  ASSIGN_OR_RETURN(const Corpus corpus, LoadCorpus(arguments.corpus));
  ASSIGN_OR_RETURN(const size_t files,
                   ExportPackage(*subject, PlanInputs(*subject, corpus, {arguments.seed}),
                                 arguments.folder, arguments.format));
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

Command ExportCommand() {
  const auto arguments = std::make_shared<ExportArguments>();
  return {"export",
          "Write an ICPC/Kattis problem package",
          {"crosscheck export sacrifice exported/sacrifice",
           "crosscheck export rook exported/rook --format 2025-09"},
          {BuiltInOperand(arguments->problem),
           Required({"DIR", "", "A new or empty folder, named as the problem is to be",
                     Text(arguments->folder)}),
           {"--format", "NAME", "legacy (the default) or 2025-09",
            std::bind_front(TakeFormat, std::ref(arguments->format)), Strings("legacy 2025-09")},
           SeedOption(arguments->seed),
           CorpusOption(arguments->corpus),
           JsonOption(arguments->json)},
          [arguments] { return RunExport(*arguments); }};
}

}  // namespace crosscheck
