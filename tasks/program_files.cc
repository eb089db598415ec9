#include "tasks/program_files.h"

#include <cstdlib>

#include "base/display.h"
#include "base/process.h"
#include "judge/source.h"

namespace crosscheck {
namespace {

using Files = std::map<std::string, fs::path>;

// Without the long strings, where a line of prose may start with "print".
std::string WithoutDocstrings(std::string_view text) {
  std::string code;
  while (!text.empty()) {
    const size_t open = std::min({text.find(R"(""")"), text.find("'''"), text.size()});
    code += text.substr(0, open);
    const size_t close = open == text.size() ? open : text.find(text.substr(open, 3), open + 3);
    text.remove_prefix(close >= text.size() ? text.size() : close + 3);
  }
  return code;
}

bool IsPython2(std::string_view source) {
  const std::string_view first = source.substr(0, source.find('\n'));
  if (first.starts_with("#!") && Contains(first, "python2")) return true;
  if (first.starts_with("#!") && Contains(first, "python3")) return false;
  const std::string code = WithoutDocstrings(source);
  return std::ranges::any_of(Lines(code), [&](std::string_view line) {
    line = Trim(line.substr(0, line.find('#')));
    const auto calls = [&](std::string_view name) {
      // A program for both versions guards such an alias.
      const bool aliases = line.ends_with(Cat("= ", name)) && !Contains(code, "except") &&
                           !Contains(code, "version");
      return (aliases || Contains(line, Cat(name, "("))) && !Contains(code, Cat(name, " =")) &&
             !Contains(code, Cat("def ", name));
    };
    const bool prints = line.starts_with("print ") && Trim(line.substr(6)).find_first_of("(=") != 0;
    return prints || calls("raw_input") || calls("xrange");
  });
}

const Language* Named(const Languages& languages, const std::string& name) {
  const auto language = std::ranges::find(languages, name, &Language::name);
  return language == languages.end() ? nullptr : &*language;
}

ProgramFiles WithOwnLanguage(ProgramFiles program, Language language) {
  program.own_language = std::make_shared<Language>(std::move(language));
  program.submission.language = program.own_language.get();
  return program;
}

ProgramFiles Checktestdata(ProgramFiles program) {
  const char* path = std::getenv("PATH");
  const std::optional<fs::path> tool = FindProgram("checktestdata", path != nullptr ? path : "");
  if (!tool) program.cannot_run = "checktestdata is not on PATH";
  return WithOwnLanguage(std::move(program), {.name = "checktestdata",
                                              .source = "format.ctd",
                                              .run = {tool.value_or(""), "{box}/{source}"}});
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
absl::StatusOr<const Language*> LanguageOf(const Files& files, const Languages& languages) {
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
std::string EntryPoint(const Files& files, const Language& language, std::string wanted) {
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
    if (Lower(fs::path(name).stem().native()) == Lower(wanted)) return name;
  }
  if (entries.size() == 1) return entries.front();
  std::vector<std::string> unused = sources;
  for (const std::string& user : sources) {
    const std::string text = SourceText(files.at(user));
    std::erase_if(unused,
                  [&](const std::string& name) { return name != user && UsesSource(text, name); });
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
  Files files;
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
  Files files = is_folder ? VisibleFiles(path) : Files{{path.filename(), path}};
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
  if (path.extension() == ".ctd" && !is_folder) return Checktestdata(enter_at(path.filename()));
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
  return enter_at(entry);
}

}  // namespace crosscheck
