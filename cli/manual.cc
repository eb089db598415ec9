#include "base/display.h"
#include "cli/documents.h"
#include "cli/output.h"
#include "cli/values.h"

namespace crosscheck {

Command ManualCommand(Arguments& arguments, const std::vector<Command>& commands) {
  const auto run = [&]() -> absl::StatusOr<int> {
    const std::string& format = arguments.operands.front();
    if (format == "man") return PrintAndExit(ManPage(commands));
    if (format == "bash") return PrintAndExit(BashCompletion(commands));
    if (format == "zsh") return PrintAndExit(ZshCompletion(commands));
    return BadInput("unknown format ", Quoted(format), "; the formats are man, bash and zsh");
  };
  return {"manual",
          "Print the man page, or the completions for bash or zsh",
          {"crosscheck manual man | man -l -", "source <(crosscheck manual bash)"},
          {{"FORMAT", "", "man, bash or zsh", AddTo(arguments.operands), Strings("man bash zsh"),
            true}},
          run};
}

}  // namespace crosscheck
