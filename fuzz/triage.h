// From an input that stopped a target to a minimised finding.
#pragma once

#include "fuzz/symptom.h"
#include "fuzz/target.h"
#include "results/fuzz.h"

namespace crosscheck {

// Runs a target on single inputs, each time in a new process.
class Replayer {
 public:
  Replayer(Target target, const fs::path& work);

  // Nothing when every file passes.
  absl::StatusOr<std::optional<Symptom>> RunFiles(const std::vector<std::string>& files,
                                                  bool symbols = true);
  absl::StatusOr<std::optional<Symptom>> Run(std::string_view input, bool symbols = true);

  // A smaller input with the same symptom, as far as a few seconds allow.
  std::string Minimise(std::string input, const Symptom& symptom);

  Counters counters() const { return ReadCounters(folder_ / "counters"); }

 private:
  Target target_;
  fs::path folder_;
};

std::string SignatureOf(const Target& target, const Symptom& symptom);

// All but the paths.
FuzzFinding DescribeFinding(const Target& target, const Symptom& symptom, std::string_view input);

}  // namespace crosscheck
