#include "intake/project.h"

#include <ranges>

#include "base/strings.h"
#include "toolchain/source.h"

namespace crosscheck {
namespace {

// More than any contest program has.
constexpr size_t kMostParts = 256;

template <class ByPlace>
auto Below(const ByPlace& files, const fs::path& folder) {
  if (folder.empty()) return std::ranges::subrange(files.begin(), files.end()) | std::views::values;
  // "0" follows "/".
  const std::string start = folder / "";
  return std::ranges::subrange(files.lower_bound(start),
                               files.lower_bound(start.substr(0, start.size() - 1) + "0")) |
         std::views::values;
}

// The folder and those above it.
std::vector<fs::path> Upwards(const fs::path& folder) {
  std::vector<fs::path> folders = {folder};
  while (folders.back() != folders.back().parent_path())
    folders.push_back(folders.back().parent_path());
  return folders;
}

fs::path CommonFolder(const fs::path& folder, const fs::path& place) {
  const fs::path other = place.parent_path();
  fs::path common;
  for (auto a = folder.begin(), b = other.begin();
       a != folder.end() && b != other.end() && *a == *b; ++a, ++b)
    common /= *a;
  return common;
}

// As opposed to a person's.
bool HasNameOfProgram(const ProjectFile& file) {
  const std::string stem = Lower(file.place.stem().native());
  return file.is_named_for_problem || IsNamedMain(file.place) || stem.size() == 1 ||
         IsOneOf(stem, Words("solution sol solve program app"));
}

bool HasHeaders(const Submission& source) { return !source.language->header_extensions.empty(); }
bool IsPython(const fs::path& place) { return SyntaxName(place) == "python"; }
bool HasClasses(const fs::path& place) { return SyntaxName(place) == "java"; }

}  // namespace

bool HasNameOfHelper(const fs::path& place) {
  const std::string stem = Lower(place.stem().native());
  return IsOneOf(stem,
                 Words("lib library common shared template tools io fastio functions __init__")) ||
         std::ranges::any_of(Words("util helper reader scanner"), std::bind_front(Contains, stem));
}

// Follows one entry's references.
class Project::Assembly {
 public:
  Assembly(Project& project, const ProjectFile& entry) : project_(project), entry_(entry) {}

  Program Run() {
    Add(entry_, entry_.place);
    for (size_t i = 0; i < queue_.size() && queue_.size() < kMostParts; ++i) {
      Follow(queue_[i]);
      if (i + 1 == queue_.size() && HasHeaders(*entry_.source)) AddDefinitions();
    }
    Program program = {&entry_, {parts_.begin() + 1, parts_.end()}, {}, *entry_.source};
    fs::path root = entry_.place.parent_path();
    for (const auto& [place, file] : laid_) root = CommonFolder(root, place);
    const auto name_of = [&](const fs::path& place) {
      return root.empty() ? place : place.lexically_relative(root);
    };
    // The names in an archive may lead anywhere.
    const auto is_inside = [](const fs::path& name) {
      return !name.empty() && name.is_relative() && !IsOneOf("..", name);
    };
    if (!is_inside(name_of(entry_.place))) return {&entry_, {}, {}, *entry_.source};
    program.submission.name = name_of(entry_.place);
    program.submission.beside.clear();
    for (const auto& [place, file] : laid_) {
      if (place != entry_.place && is_inside(name_of(place)))
        program.submission.beside[name_of(place)] = file;
    }
    return program;
  }

 private:
  const Facts& FactsOf(const ProjectFile& file) { return project_.FactsOf(file.place, file.file); }

  void Lay(const fs::path& place, const fs::path& file) {
    if (laid_.emplace(place, file).second) queue_.push_back(place);
  }

  void Add(const ProjectFile& part, const fs::path& place) {
    if (IsOneOf(&part, parts_)) return;
    parts_.push_back(&part);
    Lay(place, part.file);
    if (part.source == nullptr) return;
    for (const auto& [name, file] : part.source->beside) Lay(place.parent_path() / name, file);
  }

  bool IsNear(const ProjectFile& other) const {
    return other.place.parent_path() == entry_.place.parent_path();
  }
  bool IsForAnotherProblem(const ProjectFile& other) const {
    return other.problem && entry_.problem && other.problem != entry_.problem;
  }

  bool MayHelp(const ProjectFile& other) {
    if (&other == &entry_ || other.source == nullptr ||
        (other.source->language != entry_.source->language &&
         !IsSourceIn(*entry_.source->language, other.place)))
      return false;
    const Facts& facts = FactsOf(other);
    if (facts.runs_by_itself && project_.may_be_several_people_ && !HasNameOfProgram(entry_) &&
        !HasNameOfHelper(other.place))
      return false;
    // An import leaves no doubt, but a class's name may be any word.
    const bool is_compiled = HasClasses(other.place) || HasHeaders(*entry_.source);
    if (!is_compiled || !facts.is_entry_point) return IsNear(other) || !IsForAnotherProblem(other);
    return !IsForAnotherProblem(other) &&
           (IsNear(other) || facts.links.has_package || HasHeaders(*entry_.source)) &&
           !Redefines(other);
  }

  bool Redefines(const ProjectFile& other) {
    return std::ranges::any_of(FactsOf(other).links.defined, [&](const std::string& name) {
      return std::ranges::any_of(parts_, [&](const ProjectFile* part) {
        return part != &other && part->source != nullptr &&
               FactsOf(*part).links.defined.contains(name);
      });
    });
  }

  // The first that fits in the user's folder, or else below the lowest folder above it that has
  // one.
  template <class Fits>
  const ProjectFile* Nearest(const std::map<std::string, ByPlace>& index, const std::string& key,
                             const fs::path& user, Fits fits) {
    const auto files = index.find(key);
    if (files == index.end()) return nullptr;
    for (const ProjectFile* file : Below(files->second, user.parent_path())) {
      if (file->place.parent_path() == user.parent_path() && fits(*file)) return file;
    }
    for (const fs::path& folder : Upwards(user.parent_path())) {
      for (const ProjectFile* file : Below(files->second, folder)) {
        if (fits(*file)) return file;
      }
    }
    return nullptr;
  }

  // By value, since the queue grows.
  void Follow(const fs::path user) {  // NOLINT(performance-unnecessary-value-param)
    const SourceLinks& links = project_.FactsOf(user, laid_.at(user)).links;
    for (const fs::path& include : links.includes) AddHeader(user, include);
    const bool looks_far = HasClasses(entry_.place) || HasHeaders(*entry_.source);
    std::set<std::string> stems = links.stems;
    if (IsPython(user)) stems.insert("__init__");
    for (const std::string& stem : stems) {
      if (HasClasses(entry_.place) && FactsOf(entry_).links.defined.contains(stem)) continue;
      const ProjectFile* part =
          Nearest(project_.by_stem_, stem, user, [&](const ProjectFile& other) {
            return (looks_far || other.place.parent_path() == user.parent_path()) &&
                   MayHelp(other) && !(HasHeaders(*entry_.source) && FactsOf(other).is_entry_point);
          });
      if (part == nullptr && HasClasses(entry_.place)) {
        part = Nearest(project_.by_definition_, stem, user, [&](const ProjectFile& other) {
          return !FactsOf(other).is_entry_point && MayHelp(other) && !Redefines(other);
        });
      }
      if (part != nullptr) Add(*part, part->place);
      if (part == nullptr && IsPython(user)) AddPythonPackage(stem);
    }
  }

  // Where it is said to be, or else wherever a build file may have told the compiler to look.
  void AddHeader(const fs::path& user, const fs::path& include) {
    const fs::path wanted = (user.parent_path() / include).lexically_normal();
    const auto exact = project_.by_place_.find(wanted);
    if (exact != project_.by_place_.end() && exact->second->source == nullptr)
      return Add(*exact->second, wanted);
    if (laid_.contains(wanted)) return;
    const ProjectFile* header =
        Nearest(project_.by_stem_, include.stem(), user, [&](const ProjectFile& other) {
          return other.source == nullptr && !IsForAnotherProblem(other) &&
                 other.place.native().ends_with(Cat("/", include));
        });
    if (header != nullptr) Add(*header, header->place);
  }

  // An editor may run the program from a folder above it.
  void AddPythonPackage(const std::string& name) {
    const fs::path own = entry_.place.parent_path();
    for (const fs::path& folder : Upwards(own)) {
      const size_t before = parts_.size();
      for (const ProjectFile* file : Below(project_.by_place_, folder / name)) {
        if (parts_.size() < kMostParts && MayHelp(*file) &&
            !(IsNamedMain(file->place) && FactsOf(*file).runs_by_itself))
          Add(*file, own / (folder.empty() ? file->place : file->place.lexically_relative(folder)));
      }
      if (parts_.size() > before) return;
    }
  }

  // For functions that are declared, and that no source so far defines.
  void AddDefinitions() {
    std::set<std::string> missing;
    for (const auto& [place, file] : laid_) {
      const SourceLinks& links = project_.FactsOf(place, file).links;
      missing.insert(links.declared.begin(), links.declared.end());
    }
    for (const auto& [place, file] : laid_) {
      for (const std::string& name : project_.FactsOf(place, file).links.defined)
        missing.erase(name);
    }
    for (const std::string& name : missing) {
      const ProjectFile* part =
          Nearest(project_.by_definition_, name, entry_.place, [&](const ProjectFile& other) {
            const auto is_its_header = [&](const auto& laid) {
              return laid.first.stem() == other.place.stem();
            };
            return MayHelp(other) &&
                   (!FactsOf(other).is_entry_point || std::ranges::any_of(laid_, is_its_header));
          });
      if (part != nullptr && !IsOneOf(part, parts_)) return Add(*part, part->place);
    }
    // One that shares a header may define a variable or a constructor.
    for (const ProjectFile* header : std::vector(parts_)) {
      if (header->source != nullptr) continue;
      const ProjectFile* part = Nearest(project_.by_include_, header->place.filename(),
                                        header->place, [&](const ProjectFile& other) {
                                          return !IsOneOf(&other, parts_) &&
                                                 !FactsOf(other).is_entry_point && MayHelp(other) &&
                                                 !Redefines(other);
                                        });
      if (part != nullptr) return Add(*part, part->place);
    }
  }

  Project& project_;
  const ProjectFile& entry_;
  std::vector<const ProjectFile*> parts_;  // The entry first.
  std::map<fs::path, fs::path> laid_;      // By place.
  std::vector<fs::path> queue_;
};

Project::Project(const std::vector<ProjectFile>& files, bool may_be_several_people)
    : files_(files), may_be_several_people_(may_be_several_people) {
  for (const ProjectFile& file : files) {
    by_place_.emplace(file.place, &file);
    by_stem_[file.place.stem()].emplace(file.place, &file);
    if (file.source == nullptr || (!HasHeaders(*file.source) && !HasClasses(file.place))) continue;
    for (const fs::path& header : FactsOf(file.place, file.file).links.includes)
      by_include_[header.filename()].emplace(file.place, &file);
    for (const std::string& name : FactsOf(file.place, file.file).links.defined)
      by_definition_[name].emplace(file.place, &file);
  }
}

const Project::Facts& Project::FactsOf(const fs::path& place, const fs::path& file) {
  if (const auto known = facts_.find(file); known != facts_.end()) return known->second;
  const std::string text = SourceText(file);
  return facts_
      .emplace(file, Facts{SourceLinks(place, text), LooksLikeEntryPoint(place, text),
                           RunsByItself(place, text)})
      .first->second;
}

bool Project::IsOnlyAPart(const ProjectFile& part, const ProjectFile& entry) {
  if (part.source == nullptr || (entry.problem && !part.problem)) return true;
  const Facts& facts = FactsOf(part.place, part.file);
  return part.problem == entry.problem &&
         (!facts.is_entry_point || (!facts.runs_by_itself && !IsPython(part.place)) ||
          (IsNamedMain(entry.place) && !IsNamedMain(part.place)));
}

// Such as a project's unit tests, which are no attempt.
void Project::AddUnused(Program& program, std::set<const ProjectFile*>& taken) {
  const ProjectFile& entry = *program.entry;
  if (!entry.source->language->compiled_together ||
      !FactsOf(entry.place, entry.file).is_entry_point ||
      std::ranges::none_of(program.parts, &ProjectFile::source))
    return;
  fs::path root = entry.place.parent_path();
  for (const ProjectFile* part : program.parts) root = CommonFolder(root, part->place);
  for (const fs::path& folder : Upwards(root)) {
    if (folder.filename() == "src") root = folder;
  }
  for (const ProjectFile* other : Below(by_place_, root)) {
    if (other->source != nullptr && other->source->language == entry.source->language &&
        other->problem == entry.problem && !FactsOf(other->place, other->file).is_entry_point &&
        taken.insert(other).second)
      program.unused.push_back(other);
  }
}

std::vector<Project::Program> Project::Programs() {
  // The likeliest entries first, since a helper may refer back to its program.
  std::multimap<std::tuple<bool, bool, bool, bool>, const ProjectFile*> ranked;
  for (const ProjectFile& file : files_) {
    if (file.source == nullptr) continue;
    const Facts& facts = FactsOf(file.place, file.file);
    ranked.emplace(
        std::tuple(!(facts.is_entry_point && IsNamedMain(file.place)), !facts.runs_by_itself,
                   !facts.is_entry_point, file.place.stem() == "__init__"),
        &file);
  }
  std::vector<Program> programs;
  std::set<const ProjectFile*> taken;
  for (const auto& [rank, entry] : ranked) {
    if (taken.contains(entry)) continue;
    Program& program = programs.emplace_back(Assembly(*this, *entry).Run());
    for (const ProjectFile* part : program.parts) {
      if (IsOnlyAPart(*part, *entry)) taken.insert(part);
    }
  }
  for (Program& program : programs) AddUnused(program, taken);
  std::erase_if(programs, [&](const Program& program) { return taken.contains(program.entry); });
  return programs;
}

}  // namespace crosscheck
