// The libFuzzer programs, as the campaign and `mutants` start them.
#pragma once

#include "base/process.h"
#include "chess/harness/subject.h"
#include "fuzz/protocol.h"

namespace crosscheck {

class PackageTarget;

struct Target {
  std::string name;
  const Subject* subject = nullptr;            // Null for a text reader's target.
  std::string solver;                          // Empty for every back end.
  absl::Duration timeout = absl::Seconds(10);  // For one input.
  std::shared_ptr<PackageTarget> package;      // Null for a built-in target.
  std::string program = "fuzz/fuzzer";         // The helper that has it.
  bool costs_vary = false;  // Some inputs take a thousand times as long as others.
};

// The built-in ones.
std::vector<Target> AllTargets();

// It is named after the package's folder or archive.
Target TargetFor(std::shared_ptr<PackageTarget> package);

// With no names, all of them. `solver` goes to each target whose problem has one of that name.
absl::StatusOr<std::vector<Target>> FindTargets(const std::vector<std::string>& names,
                                                const std::string& solver = "");

// How to run the target with libFuzzer's `arguments`, counting into the file `counters`.
absl::StatusOr<Launch> FuzzerLaunch(const Target& target, const fs::path& counters,
                                    const std::vector<std::string>& arguments);

// The -max_len flag under which no file of `corpus` is cut.
std::string MaxLengthFlag(const fs::path& corpus, const Target& target = {});

// Stack traces take most of a short run's time, and only a crash's signature needs them.
inline constexpr const char* kNoSymbols = "ASAN_OPTIONS=symbolize=0";

absl::Status CreateCounters(const fs::path& file);
Counters ReadCounters(const fs::path& file);

}  // namespace crosscheck
