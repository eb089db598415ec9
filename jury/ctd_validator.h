// A checktestdata script as a jury's program. It exits with 0 for a valid input, with 1 for an
// invalid one, and with 2 if the script is at fault.
#pragma once

#include "ctd/script_format.h"
#include "jury/sandboxed_jury_program.h"

namespace crosscheck {

class CtdValidator final : public JuryProgram {
 public:
  // A script that cannot be parsed is the jury's fault.
  static absl::StatusOr<std::unique_ptr<CtdValidator>> Read(const JurySource& source,
                                                            int64_t short_ms);

  absl::StatusOr<Execution> Run(Invocation invocation, TimeLimit limit) const override;
  std::string digest() const override { return digest_; }

  std::optional<ctd::ScriptFormat> Format() const { return ctd::FormatOf(script_); }

 private:
  ctd::Script script_;
  std::string digest_;
  int64_t short_ms_ = 0;
};

}  // namespace crosscheck
