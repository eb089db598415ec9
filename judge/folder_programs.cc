#include "judge/folder_programs.h"

#include "base/unicode.h"
#include "judge/source.h"

namespace crosscheck {
namespace {

// As the languages bring in a header, a module, a unit or a class.
bool Uses(std::string_view text, const std::string& stem) {
  const bool is_class = stem.size() > 1;
  for (const std::string& mention :
       {Cat("\"", stem, "."), Cat("import ", stem), Cat("from ", stem, " "), Cat("./", stem),
        Cat("mod ", stem, ";"), Cat("uses ", stem), Cat("new ", stem, "("),
        is_class ? Cat(stem, ".") : Cat(stem, "::")}) {
    if (Contains(text, mention)) return true;
  }
  return false;
}

std::optional<Submission> AsOneProgram(const std::vector<const Submission*>& parts) {
  if (parts.size() < 2) return std::nullopt;
  const Submission* entry = nullptr;
  std::vector<std::string> texts;
  for (const Submission* part : parts) {
    texts.push_back(PlainText(ReadSource(part->file).value_or("")));
    if (part->language != parts.front()->language) return std::nullopt;
    if (!LooksLikeEntryPoint(part->path, texts.back())) continue;
    if (entry != nullptr) return std::nullopt;
    entry = part;
  }
  if (entry == nullptr) return std::nullopt;
  Submission program = *entry;
  const fs::path entry_path = entry->path;
  program.name = entry_path.filename();
  if (entry_path.has_parent_path()) program.path = entry_path.parent_path();
  for (size_t i = 0; i < parts.size(); ++i) {
    if (parts[i] == entry) continue;
    const fs::path name = fs::path(parts[i]->path).filename();
    const auto uses_it = [&](const std::string& text) {
      return &text != &texts[i] && Uses(text, name.stem());
    };
    if (name != "__init__.py" && std::ranges::none_of(texts, uses_it)) return std::nullopt;
    program.beside.insert(parts[i]->beside.begin(), parts[i]->beside.end());
    if (!program.beside.emplace(name, parts[i]->file).second) return std::nullopt;
  }
  return program;
}

}  // namespace

std::vector<Submission> JoinFolderPrograms(std::vector<Submission> submissions) {
  const auto folder_of = [](const Submission& one) { return fs::path(one.path).parent_path(); };
  std::map<fs::path, std::vector<const Submission*>> folders;
  for (const Submission& one : submissions) folders[folder_of(one)].push_back(&one);
  std::map<fs::path, std::optional<Submission>> programs;
  for (const auto& [folder, parts] : folders) programs[folder] = AsOneProgram(parts);

  std::vector<Submission> joined;
  for (Submission& one : submissions) {
    const fs::path folder = folder_of(one);
    if (!programs[folder]) {
      joined.push_back(std::move(one));
    } else if (folders[folder].front() == &one) {
      joined.push_back(*programs[folder]);
    }
  }
  return joined;
}

}  // namespace crosscheck
