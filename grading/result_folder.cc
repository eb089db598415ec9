#include "grading/result_folder.h"

#include "base/display.h"
#include "base/file_lock.h"
#include "base/marked_folder.h"
#include "base/sha256.h"
#include "toolchain/tools.h"

namespace crosscheck {
namespace {

constexpr FolderKind kKind = {"results.json", "result", 1};
constexpr size_t kMaxFileMib = 64;

}  // namespace

absl::Status ResultFolder::Prepare(const fs::path& folder) {
  RETURN_IF_ERROR(MakeFolders(folder));
  const Fd lock = Lock(folder, LOCK_EX);
  if (!lock.is_open()) return CannotWork(Printable(folder), ": ", ErrnoText());
  RETURN_IF_ERROR(ClaimFolder(folder, kKind));
  return CheckWritable(folder / kKind.marker);
}

fs::path ResultFolder::TimeLimitFile(const fs::path& folder, std::string_view problem) {
  return folder / (Sha256(problem) + ".limit");
}

ResultFolder::ResultFolder(const KeptResults& kept, std::string_view jury_digest,
                           const SubmissionRules& rules, const TestSet& tests)
    : folder_(kept.folder),
      digest_(Cat(kept.run, jury_digest, "\n", rules.limits.time_ms, " ", rules.limits.memory_mib,
                  " ", rules.limits.output_mib)) {
  for (size_t i = 0; i < tests.size(); ++i) {
    const Test test = tests.At(i);
    digest_ = Sha256(Cat(digest_, test.input.Digest(), test.answer.Digest()));
  }
}

// Not its folder, which differs from one export to the next. Java cares about the file's name.
std::string IdentityOf(const Submission& submission) {
  std::string facts =
      Cat(ToolchainIdentity(*submission.language), "\n", fs::path(submission.path).filename(), " ",
          submission.name, "\n", Contents{.file = submission.file}.Digest());
  for (const auto& [name, file] : submission.beside)
    Append(facts, "\n", name, " ", Contents{.file = file}.Digest());
  return facts;
}

fs::path ResultFolder::FileFor(const Submission& submission) const {
  return folder_ / (Sha256(Cat(digest_, "\n", IdentityOf(submission))) + ".json");
}

std::optional<Graded> KeptResults::Find(const fs::path& file) const {
  absl::StatusOr<Graded> graded =
      from_text(file.native(), ReadFile(file, kMaxFileMib).value_or(""));
  return graded.ok() ? std::optional(*std::move(graded)) : std::nullopt;
}

absl::Status KeptResults::Keep(const fs::path& file, const Graded& graded) const {
  return WriteAtomically(file, to_text(graded));
}

}  // namespace crosscheck
