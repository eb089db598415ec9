#include "toolchain/doctor.h"

#include "base/display.h"
#include "base/interrupt.h"
#include "toolchain/tools.h"

namespace crosscheck {
namespace {

std::string Describe(Confinement confinement) {
  switch (confinement) {
    case Confinement::kUserNamespace: return "bubblewrap and seccomp, in a user namespace";
    case Confinement::kDropRoot: return "bubblewrap and seccomp, as the user nobody";
    case Confinement::kNone: break;
  }
  return "none: programs run unconfined";
}

Checkup CheckLanguage(const Language& language, Builder* builder) {
  const absl::StatusOr<fs::path> tool =
      FindTool(language, language.compile.empty() ? language.run[0] : language.compile[0]);
  if (!tool.ok()) return {language.name, false, MessageOf(tool.status())};
  if (builder == nullptr)
    return {language.name, false, Cat(*tool, " cannot be tried without a sandbox")};
  if (language.probe.empty())
    return {language.name, true, Cat(*tool, " is there, but the settings give no probe to try")};
  const absl::Status status = builder->SelfTest(language);
  return {language.name, status.ok(), status.ok() ? tool->native() : MessageOf(status)};
}

}  // namespace

absl::StatusOr<std::vector<Checkup>> CheckToolchain(const ToolchainOptions& options) {
  ASSIGN_OR_RETURN(const Languages languages, LoadLanguages(options.settings));
  const absl::StatusOr<std::unique_ptr<Toolchain>> toolchain = Toolchain::Open(options);
  Builder* builder = toolchain.ok() ? &(*toolchain)->builder() : nullptr;
  std::vector<Checkup> checkups = {{"sandbox", toolchain.ok(),
                                    builder != nullptr ? Describe(builder->sandbox().confinement())
                                                       : MessageOf(toolchain.status())}};
  for (const Language& language : languages) checkups.push_back(CheckLanguage(language, builder));
  if (Interrupted()) return InterruptedError();
  return checkups;
}

}  // namespace crosscheck
