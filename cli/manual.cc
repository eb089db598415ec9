#include "base/display.h"
#include "cli/documents.h"
#include "cli/output.h"
#include "cli/values.h"

namespace crosscheck {

Command ManualCommand(const std::vector<Command>& commands) {
  const auto chosen = std::make_shared<std::string>();
  const auto run = [chosen, &commands]() -> absl::StatusOr<int> {
    const std::string& format = *chosen;
    if (format == "man") return PrintAndExit(ManPage(commands));
    if (format == "bash") return PrintAndExit(BashCompletion(commands));
    if (format == "zsh") return PrintAndExit(ZshCompletion(commands));
    return BadInput("unknown format ", Quoted(format), "; the formats are man, bash and zsh");
  };
  return {"manual",
          "Print the man page, or the completions for bash or zsh",
          {"crosscheck manual man | man -l -", "source <(crosscheck manual bash)"},
          {{"FORMAT", "", "man, bash or zsh", Text(*chosen), Strings("man bash zsh"), true}},
          run};
}

}  // namespace crosscheck
