// A program that a hunt may also run with sanitizers, or with its blocks counted.
#pragma once

#include "grading/program_source.h"
#include "toolchain/toolchain.h"

namespace crosscheck {

// Only C and C++ have other builds. `plain` must outlive it.
class WithOtherBuilds : public Program {
 public:
  WithOtherBuilds(const Program& plain, ProgramSource given, Toolchain& toolchain)
      : Program(plain), plain_(plain), given_(std::move(given)), toolchain_(toolchain) {}

  std::unique_ptr<ProgramRunner> NewRunner() const override { return plain_.NewRunner(); }
  absl::StatusOr<const Program*> As(BuildKind kind) const override;
  absl::Duration time_building() const override { return time_building_; }

 private:
  const Program& plain_;
  ProgramSource given_;
  Toolchain& toolchain_;
  // Only the hunt's own thread asks for builds.
  mutable std::map<BuildKind, std::unique_ptr<BuiltProgram>> builds_;
  mutable absl::Duration time_building_;
};

}  // namespace crosscheck
