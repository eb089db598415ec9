// A package as a campaign's target. The fuzzer, and the program that runs it, each open one.
#pragma once

#include "packages/problem_task.h"
#include "packages/stated_files.h"
#include "results/fuzz.h"
#include "search/dispute.h"

namespace crosscheck {

class PackageTarget {
 public:
  // Inputs are small, since a fuzzer lives on speed.
  static constexpr uint64_t kLongestInput = 8192;

  // Nothing is read or built until it is needed.
  PackageTarget(const fs::path& path, ToolchainOptions options, StatedFiles stated = {})
      : path_(fs::absolute(path).lexically_normal()),
        options_(std::move(options)),
        stated_(std::move(stated)) {}

  // What Environment describes.
  static absl::StatusOr<std::unique_ptr<PackageTarget>> FromEnvironment();

  const fs::path& path() const { return path_; }

  // For the fuzzer's process. All programs are built by then, so it finds them in the cache.
  absl::StatusOr<std::vector<std::string>> Environment();

  absl::StatusOr<Jury*> jury();
  absl::StatusOr<const Jury::Knowledge*> Learn(absl::Duration most = absl::InfiniteDuration());

  // The package's own small tests.
  absl::StatusOr<std::vector<std::string>> Seeds();

  // A smaller input with the same key, or else `input` itself.
  std::string Minimise(const std::string& input, const std::string& key, absl::Time deadline);
  Counterexample Describe(const std::string& input);

  struct Promoted {
    fs::path input;
    std::string warning;
  };

  // Writes the input, with the answer that most solutions give, beside the package's last test.
  absl::StatusOr<Promoted> Promote(const std::string& name, const std::string& input);

 private:
  absl::StatusOr<SolutionRuns> Compare(const std::string& input, Runs runs);

  fs::path path_;
  ToolchainOptions options_;
  StatedFiles stated_;
  std::mutex mutex_;
  std::unique_ptr<Toolchain> toolchain_;
  std::optional<ProblemTask> task_;
};

}  // namespace crosscheck
