#include "base/display.h"
#include "cli/output.h"
#include "cli/problem_options.h"
#include "cli/values.h"
#include "inputs/format_file.h"
#include "report/hunt_text.h"

namespace crosscheck {
namespace {

constexpr absl::Duration kLongestAsking = absl::Seconds(30);

struct InferArguments {
  std::string package;
  LoosePrograms loose;
  ToolchainOptions toolchain;
};

std::string CommentsOn(const Jury& jury) {
  if (const TitledText unread = UnreadText(jury.unread()); !unread.lines.empty())
    return Cat(unread.title, "\n", unread.lines);
  return jury.voucher() ? ""
                        : "These ranges and rules are only what the examples show. Put in the "
                          "problem's own.\n";
}

absl::StatusOr<int> RunInfer(const InferArguments& arguments) {
  const LoosePrograms& loose = arguments.loose;
  if (arguments.package.empty() && !loose.stated.any() && loose.tests.empty())
    return BadInput("give a PACKAGE, --statement FILE or --tests DIR");
  if (!arguments.package.empty()) {
    ASSIGN_OR_RETURN(const Subject* subject, BuiltInOrPath(arguments.package));
    if (subject != nullptr)
      return BadInput(
          "a built-in problem has no input-format file; `export` writes it as a package");
    RETURN_IF_ERROR(
        RefuseFlags({{"--tests", !loose.tests.empty()}, {"--validator", !loose.validator.empty()}},
                    "a package"));
  }
  ASSIGN_OR_RETURN(const OpenedPackage opened,
                   OpenedPackage::Open(arguments.package, arguments.toolchain, loose));
  ASSIGN_OR_RETURN(Jury* const jury, opened.task->JuryOfInputs());
  ASSIGN_OR_RETURN(const Jury::Knowledge* known, jury->Learn(kLongestAsking));
  return PrintAndExit(inputs::FormatFileText(known->format, CommentsOn(*jury)));
}

}  // namespace

Command InferCommand() {
  const auto arguments = std::make_shared<InferArguments>();
  LoosePrograms& loose = arguments->loose;
  return {
      "infer",
      "Print a problem's input format, as a file for --input-format",
      {"crosscheck infer --statement problem.txt > problem.format",
       "crosscheck infer --tests samples --validator valid.py",
       "crosscheck infer problems/stretch"},
      Options{{"PACKAGE", "", "A problem package, as a folder or a zip", Text(arguments->package)},
              TestsOption(loose),
              ValidatorOption(loose)} +
          StatedOptions(loose.stated) + ToolchainFlags(arguments->toolchain),
      [arguments] { return RunInfer(*arguments); }};
}

}  // namespace crosscheck
