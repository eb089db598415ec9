// --dir: finished results, each in a file that is named after all that it depends on. A changed
// input so finds no result, and runs that share the folder cannot harm one another.
#pragma once

#include "judge/discover.h"
#include "judge/submission_rules.h"
#include "tasks/task.h"

namespace crosscheck {

class ResultFolder {
 public:
  // Makes the folder, or checks that it is one of ours.
  static absl::Status Prepare(const fs::path& folder);

  // Where a package's measured time limit is kept, so that a resumed run has the same one.
  static fs::path TimeLimitFile(const fs::path& folder, std::string_view problem);

  // `run` stands for the problem's files and for every option that can change a result.
  ResultFolder(fs::path folder, std::string_view run, const SubmissionRules& rules,
               const TestSet& tests);

  // The name under which the submission's result is kept.
  fs::path FileFor(const Submission& submission) const;

  // Nothing if there is none, or if it is damaged.
  static std::optional<Graded> Find(const fs::path& file);
  static absl::Status Keep(const fs::path& file, const Graded& graded);

 private:
  fs::path folder_;
  std::string digest_;
};

}  // namespace crosscheck
