#pragma once

#include "run/named_files.h"
#include "task/program.h"
#include "toolchain/source.h"

namespace crosscheck {

// A built submission.
class SandboxedProgram : public Program {
 public:
  SandboxedProgram(const Sandbox& sandbox, const Language& language, const Job& job,
                   int64_t memory_mib, const WarmJob& warm_job = nullptr, bool is_native = false);

  std::unique_ptr<ProgramRunner> NewRunner() const override;

  const Sandbox& sandbox;
  const Language& language;
  const Job& job;
  InputOutput input_output;
  SourceFiles data_files;
  SourceFiles sources;
  std::shared_ptr<RunPool> pool;
  bool fails_only_by_undefined_behaviour = false;
};

}  // namespace crosscheck
