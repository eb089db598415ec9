// Runs a package's input validators on inputs of our own, with the arguments of each group.
#pragma once

#include "audit/package.h"

namespace crosscheck {

class ValidatorTrials {
 public:
  // Nothing if the package has no validator that can run.
  static absl::StatusOr<std::optional<ValidatorTrials>> Of(AuditedPackage& package);

  struct Accepted {
    std::string input;
    const ProblemTest* model;  // Of a group that allows it.
  };
  // The first that some group allows, in a fresh run too.
  absl::StatusOr<std::optional<Accepted>> FirstAccepted(std::span<const std::string> inputs);
  // The first that no group allows, with what the validator says of it for new tests.
  absl::StatusOr<std::optional<std::pair<std::string, std::string>>> FirstRejected(
      std::span<const std::string> inputs);

  void LogAccepted(const Accepted& accepted, bool certain, const std::string& message,
                   const std::string& sentence = "") const;
  void LogRejected(const std::string& input, bool certain, const std::string& message,
                   const std::string& sentence = "") const;

  // Whether what they accept is known, since none of them is left out.
  bool are_complete() const { return groups.back().validators.complete; }

  AuditedPackage& package;
  std::vector<ValidatedTests> groups;
  uint64_t tried = 0;
};

}  // namespace crosscheck
