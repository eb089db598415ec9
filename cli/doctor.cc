#include "toolchain/doctor.h"

#include "base/display.h"
#include "cli/output.h"
#include "cli/problem_options.h"
#include "report/json.h"

namespace crosscheck {
namespace {

struct DoctorArguments {
  ToolchainOptions toolchain;
  bool json = false;
};

absl::StatusOr<int> RunDoctor(const DoctorArguments& arguments) {
  ASSIGN_OR_RETURN(std::vector<Checkup> checkups, CheckToolchain(arguments.toolchain));
  const std::vector<std::string> backends = BackendNames();
  checkups.push_back(
      {"back end", true,
       Cat(backends.back(), " (--backend picks one of ", Join(backends, ", "), ")")});

  const bool healthy = std::ranges::all_of(checkups, &Checkup::ok);
  std::vector<std::vector<std::string>> rows;
  std::vector<JsonFields> checks;
  for (const auto& [name, ok, detail] : checkups) {
    rows.push_back({ok ? "ok" : "MISSING", Printable(name), detail});
    checks.push_back({{"name", name}, {"ok", ok}, {"detail", detail}});
  }
  return PrintAndExit(
      arguments.json
          ? FieldsToJson({{"ok", healthy}, {"backend", backends.back()}, {"backends", backends}},
                         "checks", checks)
          : Table(rows),
      healthy ? kExitHeld : kExitCannotWork);
}

}  // namespace

Command DoctorCommand() {
  const auto arguments = std::make_shared<DoctorArguments>();
  return {"doctor",
          "Try the sandbox and each language, and name the CPU back end",
          {"crosscheck doctor"},
          ToolchainFlags(arguments->toolchain) + Options{JsonOption(arguments->json)},
          [arguments] { return RunDoctor(*arguments); }};
}

}  // namespace crosscheck
