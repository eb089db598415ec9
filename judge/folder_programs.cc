#include "judge/folder_programs.h"

#include "judge/source.h"

namespace crosscheck {
namespace {

using Parts = std::vector<const Submission*>;

// More than any contest program has, and a class's files need not all be read.
constexpr size_t kMostParts = 32;

bool HasMain(const Submission& part) {
  return LooksLikeEntryPoint(fs::path(part.path).filename(), SourceText(part.file));
}

// `program`, and the sources of its folder that it uses, directly or not.
Parts PartsUsedBy(const Submission& program, const Parts& folder) {
  Parts parts = {&program};
  for (size_t i = 0; i < parts.size() && folder.size() <= kMostParts; ++i) {
    const std::string text = SourceText(parts[i]->file);
    for (const Submission* other : folder) {
      const fs::path name = fs::path(other->path).filename();
      if (other->language != program.language || IsOneOf(other, parts)) continue;
      // An import leaves no doubt, but a class's name may be any word.
      if (name == "__init__.py" ||
          (UsesSource(text, name) && (name.extension() == ".py" || !HasMain(*other))))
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
    texts.push_back(SourceText(part->file));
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

Skipped AsPart(const Submission& part, const Submission& entry) {
  return {part.path, Cat(kPartOf, entry.path), true};
}

Submission Joined(const Submission& entry, const Parts& parts) {
  Submission program = entry;
  for (const Submission* part : parts) {
    if (part == &entry) continue;
    program.beside.insert(part->beside.begin(), part->beside.end());
    program.beside.emplace(fs::path(part->path).filename(), part->file);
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
    if (entries[folder] == &one) submissions.push_back(Joined(one, folders[folder]));
    if (entries[folder] != nullptr && entries[folder] != &one)
      found.skipped.push_back(AsPart(one, *entries[folder]));
  }
  found.submissions = std::move(submissions);
}

void AttachUsedSources(const std::map<std::string, size_t>& problem_of, Discovery& found) {
  std::map<fs::path, Parts> folders;
  for (const Submission& one : found.submissions)
    folders[fs::path(one.path).parent_path()].push_back(&one);
  std::map<const Submission*, const Submission*> owners;
  std::vector<Submission> programs = found.submissions;
  for (size_t i = 0; i < programs.size(); ++i) {
    const Submission& one = found.submissions[i];
    const fs::path path = one.path;
    if (!problem_of.contains(one.path) || owners.contains(&one) || path.filename() == "__init__.py")
      continue;
    const Parts parts = PartsUsedBy(one, folders[path.parent_path()]);
    programs[i] = Joined(one, parts);
    for (const Submission* part : parts) {
      const auto problem = problem_of.find(part->path);
      if (part != &one && (problem == problem_of.end() ||
                           (problem->second == problem_of.at(one.path) && !HasMain(*part))))
        owners[part] = &one;
    }
  }
  std::vector<Submission> submissions;
  for (size_t i = 0; i < programs.size(); ++i) {
    const auto owner = owners.find(&found.submissions[i]);
    if (owner == owners.end()) submissions.push_back(std::move(programs[i]));
    if (owner != owners.end()) found.skipped.push_back(AsPart(*owner->first, *owner->second));
  }
  found.submissions = std::move(submissions);
}

}  // namespace crosscheck
