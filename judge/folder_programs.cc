#include "judge/folder_programs.h"

#include "base/unicode.h"
#include "judge/source.h"

namespace crosscheck {
namespace {

using Parts = std::vector<const Submission*>;

// More than any contest program has, and a class's files need not all be read.
constexpr size_t kMostParts = 32;

std::string TextOf(const Submission& part) { return PlainText(ReadSource(part.file).value_or("")); }

// `program`, and those of `others` that it uses, directly or not.
Parts PartsUsedBy(const Submission& program, const Parts& others) {
  Parts parts = {&program};
  for (size_t i = 0; i < parts.size() && !others.empty() && others.size() <= kMostParts; ++i) {
    const std::string text = TextOf(*parts[i]);
    for (const Submission* other : others) {
      const fs::path name = fs::path(other->path).filename();
      if (other->language == program.language && !IsOneOf(other, parts) && UsesSource(text, name) &&
          !LooksLikeEntryPoint(name, TextOf(*other)))
        parts.push_back(other);
    }
  }
  return parts;
}

// Null unless the parts are one program.
const Submission* EntryOf(const Parts& parts) {
  if (parts.size() < 2 || parts.size() > kMostParts) return nullptr;
  std::vector<std::string> texts;
  for (const Submission* part : parts) {
    if (part->language != parts.front()->language) return nullptr;
    texts.push_back(TextOf(*part));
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
    skipped.push_back({part->path, Cat(kPartOf, entry.path), true});
  }
  return program;
}

}  // namespace

void JoinFolderPrograms(const std::set<std::string>& named, Discovery& found) {
  const auto folder_of = [&](const Submission& one) {
    return named.contains(one.path) ? fs::path(one.path) : fs::path(one.path).parent_path();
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

void AttachUsedSources(const std::set<std::string>& programs, Discovery& found) {
  std::map<fs::path, Parts> others;
  for (const Submission& one : found.submissions) {
    if (!programs.contains(one.path)) others[fs::path(one.path).parent_path()].push_back(&one);
  }
  std::set<const Submission*> used;
  std::vector<Submission> submissions;
  for (const Submission& one : found.submissions) {
    if (!programs.contains(one.path)) continue;
    const Parts parts = PartsUsedBy(one, others[fs::path(one.path).parent_path()]);
    used.insert(parts.begin(), parts.end());
    submissions.push_back(Joined(one, parts, found.skipped));
  }
  for (const Submission& one : found.submissions) {
    if (!used.contains(&one)) submissions.push_back(one);
  }
  found.submissions = std::move(submissions);
}

}  // namespace crosscheck
