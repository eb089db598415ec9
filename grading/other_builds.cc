#include "grading/other_builds.h"

#include "absl/time/clock.h"
#include "base/display.h"

namespace crosscheck {

absl::StatusOr<const Program*> WithOtherBuilds::As(BuildKind kind) const {
  if (kind == BuildKind::kPlain) return this;
  const bool sanitizes = kind == BuildKind::kSanitized;
  // With --sanitize, the plain build has them already.
  if (limits.sanitized ||
      (sanitizes ? given_.language.sanitize.empty() : given_.language.warm != kNativeWarm))
    return nullptr;
  std::unique_ptr<BuiltProgram>& built = builds_[kind];
  if (!built) {
    const absl::Time start = absl::Now();
    ProgramSource source = given_;
    if (!sanitizes) source.language.compile.emplace_back(kCoverageFlag);
    ASSIGN_OR_RETURN(built, BuiltProgram::Build(
                                sanitizes ? toolchain_.sanitizing_builder() : toolchain_.builder(),
                                std::move(source)));
    if (built->program) built->program->fails_only_by_undefined_behaviour = sanitizes;
    time_building_ += absl::Now() - start;
  }
  if (built->program) return &*built->program;
  return CannotWork(built->built.compile_error, " Check the package ", given_.language.package,
                    ": ", Printable(Head(Trim(built->built.compiler_output), 2, 300)));
}

}  // namespace crosscheck
