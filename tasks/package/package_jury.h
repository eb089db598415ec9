// A package's validators and accepted solutions, built when a hunt or the shrinker first needs
// them.
#pragma once

#include "tasks/package/validators.h"

namespace crosscheck {

struct JuryWishes {
  fs::path left_out;    // A source that is not to be among the solutions.
  bool traced = false;  // For a campaign: the solutions report their coverage, and are not ranked.
};

class PackageJuries {
 public:
  PackageJuries(const Package& package, const OutputValidators& outputs, Builder& builder, int jobs,
                JuryWishes wishes = {})
      : package_(package),
        outputs_(outputs),
        builder_(builder),
        jobs_(jobs),
        wishes_(std::move(wishes)) {}

  // For inputs that the validators treat as they do `model`. The fastest solution is the first.
  absl::StatusOr<Jury*> For(const PackageTest& model);

  // For new inputs. They belong with the last test, whose group usually has the widest limits.
  absl::StatusOr<Jury*> ForNewInputs();

 private:
  absl::Status Build();
  absl::Status Rank();

  const Package& package_;
  const OutputValidators& outputs_;
  Builder& builder_;
  int jobs_;
  JuryWishes wishes_;
  std::mutex mutex_;
  std::optional<absl::Status> built_;
  InputValidators validators_;
  std::vector<std::optional<JuryProgram>> programs_;
  std::vector<const JuryProgram*> solutions_;
  std::string absentees_;
  std::map<const TestArguments*, Jury> juries_;
};

}  // namespace crosscheck
