#include "packages/earlier_results.h"

#include "base/sha256.h"
#include "toolchain/tools.h"

namespace crosscheck {
namespace {

constexpr const char* kFile = "result";
constexpr size_t kMostMib = 64;

// Of all that is read, but for the submissions.
std::string DigestOfFiles(const Problem& problem) {
  std::set<fs::path> files;
  for (const fs::path& part : problem.folder.parts) {
    if (!IsFolder(part)) files.insert(part);
    for (const auto& [name, file] : VisibleFiles(part)) files.insert(file);
  }
  for (const auto* tests : {&problem.data.tests, &problem.data.invalid_inputs}) {
    for (const ProblemTest& test : *tests) files.insert({test.given_input, test.given_answer});
  }
  for (const JurySubmission& example : problem.submissions) {
    const Submission& submission = example.program.submission;
    files.erase(submission.file);
    for (const auto& [name, file] : submission.beside) {
      if (file.parent_path() == submission.file.parent_path()) files.erase(file);
    }
  }
  // A file in the overlay stands for the package's own of that name.
  std::map<std::string, fs::path> by_name;
  for (const fs::path& file : files) {
    if (Exists(file)) by_name[problem.folder.Shown(file)] = file;
  }
  std::string facts;
  for (const auto& [name, file] : by_name) Append(facts, name, QuickDigest({.file = file}), "\n");
  return facts;
}

std::string NameOfRun(const Submission& submission, std::string_view how) {
  return Cat(submission.path, "\n", IdentityOf(submission), "\n", how);
}

}  // namespace

EarlierResults::EarlierResults(const Problem& problem, std::string_view jury_digest,
                               const Toolchain& toolchain, ReuseOptions options)
    : toolchain_(toolchain),
      options_(std::move(options)),
      digest_(Sha256(Cat(ToolIdentity("/proc/self/exe"), "\n", options_.results.run, "\n",
                         jury_digest, "\n", DigestOfFiles(problem)))) {}

std::string EarlierResults::KeyOf(std::string_view what) const {
  return Sha256(Cat(digest_, what));
}

std::optional<std::string> EarlierResults::Find(std::string_view what) const {
  const std::optional<CompileCache::Entry> entry =
      options_.reruns ? std::nullopt : toolchain_.package_cache().Find(KeyOf(what));
  if (!entry) return std::nullopt;
  absl::StatusOr<std::string> text = ReadFile(entry->folder / kFile, kMostMib);
  return text.ok() ? std::optional(*std::move(text)) : std::nullopt;
}

// A result that cannot be kept only runs again.
void EarlierResults::Keep(std::string_view what, const std::optional<std::string>& text) const {
  const CompileCache& cache = toolchain_.package_cache();
  if (const std::optional<CompileCache::Entry> old = cache.Find(KeyOf(what)))
    RemoveTree(old->folder / kFile);
  const RemovedLater folder(FreshPath(toolchain_.work()));
  if (text && WriteFile(folder.path() / kFile, *text).ok())
    cache.Store(KeyOf(what), folder.path()).IgnoreError();
}

std::optional<Graded> EarlierResults::Find(const Submission& submission, std::string_view how) {
  const std::optional<std::string> text = Find(NameOfRun(submission, how));
  if (!text) return std::nullopt;
  absl::StatusOr<Graded> graded = options_.results.from_text(kFile, *text);
  if (!graded.ok()) return std::nullopt;
  reused.insert(submission.path);
  return *std::move(graded);
}

void EarlierResults::Keep(const Submission& submission, std::string_view how,
                          const Graded& graded) const {
  const bool holds = !graded.grounds.mismatch && graded.verdict != Verdict::kError;
  Keep(NameOfRun(submission, how),
       holds ? std::optional(options_.results.to_text(graded)) : std::nullopt);
}

}  // namespace crosscheck
