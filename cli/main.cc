#include <fcntl.h>

#include <csignal>

#include "base/embedded.h"
#include "base/interrupt.h"
#include "cli/output.h"
#include "cli/parser.h"

namespace crosscheck {

// Built from VERSION.
std::span<const EmbeddedFile> VersionFile();

std::string_view Version() { return Trim(VersionFile().front().text); }

namespace {

// Failed writes must come back as errors, and children must be there to wait for.
void PrepareProcess() {
  signal(SIGPIPE, SIG_IGN);
  signal(SIGXFSZ, SIG_IGN);
  signal(SIGCHLD, SIG_DFL);
  // A closed standard stream stays unusable, but no file of ours may take its number.
  for (const int fd : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(fd, F_GETFD) < 0) open("/dev/null", fd == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

int Main(int argc, char** argv) {
  PrepareProcess();
  std::vector<Command> commands;
  for (const auto make :
       {VerifyCommand, AuditCommand, JudgeCommand, ContestCommand, FuzzCommand, StressCommand,
        MutantsCommand, SolveCommand, ExplainCommand, ValidateCommand, InferCommand, CheckCommand,
        GenCommand, ExportCommand, MergeCommand, DoctorCommand}) {
    commands.push_back(make());
  }
  commands.push_back(ManualCommand(commands));

  const auto [command, usage, help] = ParseCommandLine(commands, argc, argv);
  absl::StatusOr<int> outcome;
  bool located = false;
  if (!help.empty()) {
    outcome = PrintAndExit(help);
  } else if (!usage.ok()) {
    outcome = usage;
  } else {
    if (!command->filter) CatchInterrupts();
    outcome = command->run();
    located = command->filter && absl::IsInvalidArgument(outcome.status());
  }
  if (outcome.ok()) return *outcome;
  Complain(Cat(located ? "" : "crosscheck: ", MessageOf(outcome.status())));
  return (command != nullptr ? command->exit_code_for : ExitCodeFor)(outcome.status());
}

}  // namespace
}  // namespace crosscheck

int main(int argc, char** argv) try {
  return crosscheck::Main(argc, argv);
} catch (const std::exception& error) {
  crosscheck::Complain(crosscheck::Cat("crosscheck: ", error.what()));
  return crosscheck::kExitCannotWork;
}
