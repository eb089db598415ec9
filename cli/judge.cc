#include "cli/grading_options.h"
#include "cli/values.h"

namespace crosscheck {

Command JudgeCommand() {
  const auto arguments = std::make_shared<GradingArguments>();
  return {"judge",
          "Judge source files, folders and archives in a sandbox",
          {"crosscheck judge sacrifice ana.py",
           "crosscheck judge queens class.zip --html report.html --csv marks.csv",
           "crosscheck judge problems/stretch class.zip",
           "crosscheck judge --reference brute.py --generator gen.py class.zip"},
          Options{ProblemOperand(AddTo(arguments->operands), false),
                  Repeated({"PATH", "", "Source files, folders and archives",
                            AddTo(arguments->operands)}),
                  arguments->problem.CasesOption(), arguments->ResultFolderOption()} +
              arguments->options(),
          [arguments] { return arguments->Run("judge", GradeClass); }};
}

}  // namespace crosscheck
