#include "judge/folder_programs.h"

#include "base/unicode.h"
#include "judge/source.h"

namespace crosscheck {
namespace {

using Parts = std::vector<const Submission*>;

// Null unless the parts are one program.
const Submission* EntryOf(const Parts& parts) {
  // More than any contest program has, and a class's files need not all be read.
  constexpr size_t kMostParts = 32;
  if (parts.size() < 2 || parts.size() > kMostParts) return nullptr;
  std::vector<std::string> texts;
  for (const Submission* part : parts) {
    if (part->language != parts.front()->language) return nullptr;
    texts.push_back(PlainText(ReadSource(part->file).value_or("")));
  }
  const Submission* entry = nullptr;
  for (size_t i = 0; i < parts.size(); ++i) {
    const fs::path name = fs::path(parts[i]->path).filename();
    const auto uses_it = [&](const std::string& text) {
      return &text != &texts[i] && UsesSource(text, name);
    };
    if (name == "__init__.py" ||
        (std::ranges::any_of(texts, uses_it) && !LooksLikeEntryPoint(name, texts[i])))
      continue;
    if (entry != nullptr) return nullptr;
    entry = parts[i];
  }
  return entry;
}

Submission Joined(const Submission& entry, const Parts& parts, std::vector<Skipped>& skipped) {
  Submission program = entry;
  for (const Submission* part : parts) {
    if (part == &entry) continue;
    program.beside.insert(part->beside.begin(), part->beside.end());
    program.beside.emplace(fs::path(part->path).filename(), part->file);
    skipped.push_back({part->path, Cat("judged as a part of ", entry.path), true});
  }
  return program;
}

}  // namespace

void JoinFolderPrograms(const std::vector<std::string>& named, Discovery& found) {
  const auto folder_of = [&](const Submission& one) {
    return IsOneOf(one.path, named) ? fs::path(one.path) : fs::path(one.path).parent_path();
  };
  std::map<fs::path, Parts> folders;
  for (const Submission& one : found.submissions) folders[folder_of(one)].push_back(&one);
  std::map<fs::path, const Submission*> entries;
  for (const auto& [folder, parts] : folders) entries[folder] = EntryOf(parts);

  std::vector<Submission> submissions;
  for (const Submission& one : found.submissions) {
    const fs::path folder = folder_of(one);
    if (entries[folder] == nullptr) submissions.push_back(one);
    if (entries[folder] == &one) submissions.push_back(Joined(one, folders[folder], found.skipped));
  }
  found.submissions = std::move(submissions);
}

}  // namespace crosscheck
