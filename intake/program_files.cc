#include "intake/program_files.h"

#include "base/display.h"
#include "toolchain/source.h"
#include "toolchain/source_links.h"

namespace crosscheck {
namespace {

using FilesByName = std::map<std::string, fs::path>;

const Language* Named(const Languages& languages, const std::string& name) {
  const auto language = std::ranges::find(languages, name, &Language::name);
  return language == languages.end() ? nullptr : &*language;
}

ProgramFiles WithOwnLanguage(ProgramFiles program, Language language) {
  program.own_language = std::make_shared<Language>(std::move(language));
  program.submission.language = program.own_language.get();
  return program;
}

// The shell also runs a script that has no #! line.
ProgramFiles Script(ProgramFiles program) {
  Language language = {.name = "script",
                       .source = program.submission.name,
                       .compile = {"sh", "-c", "[ ! -e build ] || ./build"},
                       .run = {"sh", "-c", R"(exec "$0" "$@")", "{box}/run"}};
  return WithOwnLanguage(std::move(program), std::move(language));
}

// C beside C++ is C++.
absl::StatusOr<const Language*> LanguageOf(const FilesByName& files, const Languages& languages) {
  const Language* found = nullptr;
  for (const auto& [name, file] : files) {
    const fs::path extension = fs::path(name).extension();
    const Language* language =
        extension == ".C" ? Named(languages, "cpp") : LanguageByExtension(languages, name);
    if (language == nullptr || (found != nullptr && IsSourceIn(*found, name))) continue;
    if (found != nullptr && !IsSourceIn(*language, "any" + found->extensions.front()))
      return BadInput("it mixes ", found->name, " and ", language->name);
    found = language;
  }
  if (found != nullptr) return found;
  const std::string extension = files.empty() ? "" : fs::path(files.begin()->first).extension();
  return BadInput(extension.empty()
                      ? "it is in no language that is set up"
                      : Cat("no language is set up for ", Printable(extension), " files"));
}

// Empty when several files could be it.
std::string EntryPoint(const FilesByName& files, const Language& language, std::string wanted) {
  std::vector<std::string> sources;
  std::vector<std::string> entries;
  for (const auto& [name, file] : files) {
    if (name == wanted) return wanted;
    if (!IsSourceIn(language, name)) continue;
    sources.push_back(name);
    if (LooksLikeEntryPoint(name, SourceText(file))) entries.push_back(name);
  }
  if (wanted.empty()) wanted = language.name == "python" ? "__main__" : "main";
  for (const std::string& name : entries) {
    if (Lower(fs::path(name).stem().native()) == Lower(wanted.substr(wanted.rfind('.') + 1)))
      return name;
  }
  if (entries.size() == 1) return entries.front();
  std::vector<std::string> unused = sources;
  for (const std::string& user : sources) {
    const SourceLinks links(user, SourceText(files.at(user)));
    std::erase_if(unused,
                  [&](const std::string& name) { return name != user && links.Uses(name); });
  }
  if (unused.size() == 1) return unused.front();
  if (sources.empty() && files.size() == 1) return files.begin()->first;
  return language.compiled_together && !sources.empty() ? sources.front() : "";
}

}  // namespace

std::vector<fs::path> VisibleEntries(const fs::path& folder) {
  std::vector<fs::path> entries = ListFolder(folder);
  std::erase_if(entries, [](const fs::path& entry) {
    const std::string name = entry.filename();
    return name.starts_with('.') || name.starts_with('-') || name == "__pycache__" ||
           name == "__MACOSX";
  });
  return entries;
}

std::map<std::string, fs::path> VisibleFiles(const fs::path& folder) {
  FilesByName files;
  for (const fs::path& entry : VisibleEntries(folder)) {
    if (!IsFolder(entry)) files[entry.filename()] = entry;
    for (const auto& [name, file] : VisibleFiles(entry)) files[entry.filename() / name] = file;
  }
  return files;
}

std::string LanguageName(const std::string& code) {
  if (code.starts_with("python3")) return "python";
  return code == "cppgmp" ? "cpp" : code;
}

ProgramFiles ProgramAt(const fs::path& path, const std::string& shown, const Languages& languages,
                       const ProgramHints& hints) {
  const bool is_folder = IsFolder(path);
  FilesByName files = is_folder ? VisibleFiles(path) : FilesByName{{path.filename(), path}};
  ProgramFiles program = {{.path = Printable(shown)}};
  const auto enter_at = [&](const std::string& name) {
    program.submission.name = name;
    program.submission.file = files.extract(name).mapped();
    program.submission.beside = files;
    return program;
  };
  const auto refuse = [&](const std::string& why) {
    program.cannot_run = why;
    return program;
  };
  if (hints.may_be_checktestdata && files.size() == 1 && files.begin()->first.ends_with(".ctd"))
    return WithOwnLanguage(enter_at(std::string(files.begin()->first)), {.name = kChecktestdata});
  for (const char* script : {"build", "run"}) {
    if (is_folder && hints.may_be_script && files.contains(script)) return Script(enter_at(script));
  }

  absl::StatusOr<const Language*> language = LanguageOf(files, languages);
  if (!hints.language.empty()) language = Named(languages, LanguageName(hints.language));
  if (!language.ok()) return refuse(MessageOf(language.status()));
  if (*language == nullptr)
    return refuse(Cat("no language is set up for ", Printable(hints.language)));
  const std::string entry = EntryPoint(files, **language, hints.entry_point);
  if (entry.empty()) return refuse("there is no telling which of its files it starts in");
  if (hints.language.empty() && (*language)->name == "python" &&
      IsPython2(SourceText(files[entry]))) {
    language = Named(languages, "python2");
    if (*language == nullptr) return refuse("it is Python 2, and no language python2 is set up");
  }
  for (const fs::path& other :
       is_folder ? std::vector<fs::path>() : VisibleEntries(fs::absolute(path).parent_path())) {
    if (IsOneOf(Lower(other.extension().native()), (*language)->header_extensions) &&
        !IsFolder(other))
      files[other.filename()] = other;
  }
  program.submission.language = *language;
  if (IsOneOf("{main_class}", (*language)->run) && !files.contains(hints.entry_point))
    program.submission.main_class = hints.entry_point;
  return enter_at(entry);
}

}  // namespace crosscheck
