// Turns source text into a job that the sandbox can run.
#pragma once

#include <map>
#include <mutex>

#include "run/sandbox/sandbox.h"
#include "run/warm_builds.h"
#include "toolchain/compile_cache.h"
#include "toolchain/language.h"
#include "toolchain/source.h"

namespace crosscheck {

struct Built {
  // Set when the source is at fault; the rest is then empty.
  std::string compile_error;
  std::string compiler_output;

  Job job;
  CompileCache::Entry files;
  bool broke_a_limit = false;  // While compiling.
  WarmJob warm_job;
  bool is_native = false;  // C or C++, without sanitizers.
};

class Builder {
 public:
  Builder(const Sandbox& sandbox, const CompileCache& cache, fs::path work, bool sanitize,
          bool warm = true)
      : sandbox_(sandbox),
        cache_(cache),
        work_(std::move(work)),
        sanitize_(sanitize),
        warm_(warm) {}

  // `source` is plain text. An error is never the source's fault. Safe to call from any thread.
  absl::StatusOr<Built> Build(const Language& language, const std::string& source,
                              const RunLimits& limits);
  absl::StatusOr<Built> BuildFiles(const Language& language, const Source& source,
                                   const RunLimits& limits);

  // Builds and runs the language's probe, once. It tells a broken toolchain from a broken program.
  absl::Status SelfTest(const Language& language);

  const Sandbox& sandbox() const { return sandbox_; }

 private:
  struct Recipe;
  absl::StatusOr<Built> BuildWithFirstTool(const Language& language, const Source& source,
                                           const RunLimits& limits);
  absl::StatusOr<Built> Compile(const Recipe& recipe, const std::string& key,
                                const CompileCache::Entry* header);
  absl::StatusOr<Built> PrecompileHeader(const Recipe& program);
  absl::StatusOr<Built> FindOrCompile(const Recipe& recipe);
  // Gives its folder, which lasts as long as the builder.
  absl::StatusOr<fs::path> BuildSupport(const Language& language, const SupportFile& file);
  absl::Status LinkWithSupport(Recipe& recipe, bool runs_warm);
  WarmJob WarmJobOf(const Language& language, const Job& job);
  absl::Status RunProbe(const Language& language);

  const Sandbox& sandbox_;
  const CompileCache& cache_;
  fs::path work_;
  bool sanitize_;
  bool warm_;
  std::mutex header_mutex_;
  std::mutex support_mutex_;
  std::map<std::string, Built> supports_;
  std::mutex self_test_mutex_;
  std::map<std::string, absl::Status> self_tests_;
};

}  // namespace crosscheck
