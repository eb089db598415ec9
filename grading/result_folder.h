// --dir: finished results, each in a file that is named after all that it depends on. A changed
// input so finds no result, and runs that share the folder cannot harm one another.
#pragma once

#include "task/task.h"

namespace crosscheck {

// Changes with any of its files, and with its compiler.
std::string IdentityOf(const Submission& submission);

struct KeptResults {
  // Nothing if there is no such file, or if it is damaged.
  std::optional<Graded> Find(const fs::path& file) const;
  absl::Status Keep(const fs::path& file, const Graded& graded) const;

  fs::path folder;  // Empty when none are kept.
  std::string run;  // Stands for the problem's files and for every option that can change a result.
  // The files' format is a report's.
  std::string (*to_text)(const Graded&) = nullptr;
  absl::StatusOr<Graded> (*from_text)(std::string_view file, std::string_view text) = nullptr;
};

class ResultFolder {
 public:
  // Makes the folder, or checks that it is one of ours.
  static absl::Status Prepare(const fs::path& folder);

  // Where a package's measured time limit is kept, so that a resumed run has the same one.
  static fs::path TimeLimitFile(const fs::path& folder, std::string_view problem);

  ResultFolder(const KeptResults& kept, std::string_view jury_digest, const SubmissionRules& rules,
               const TestSet& tests);

  // The name under which the submission's result is kept.
  fs::path FileFor(const Submission& submission) const;

 private:
  fs::path folder_;
  std::string digest_;
};

}  // namespace crosscheck
