#include "toolchain/source.h"

#include <climits>
#include <set>

#include "absl/strings/str_replace.h"
#include "base/contents.h"
#include "base/unicode.h"
#include "toolchain/source_links.h"

namespace crosscheck {
namespace {

// Python's coding line.
bool NamesAnotherEncoding(std::string_view text) {
  std::vector<std::string_view> lines = Lines(text);
  lines.resize(2);
  return std::ranges::any_of(lines, [](std::string_view line) {
    return Trim(line).starts_with('#') &&
           (Contains(line, "coding:") || Contains(line, "coding=")) &&
           !Contains(Lower(line), "utf");
  });
}

bool IsCode(const Language& language, const fs::path& name) {
  return IsSourceIn(language, name) ||
         IsOneOf(Lower(name.extension().native()), language.header_extensions);
}

}  // namespace

absl::StatusOr<std::string> ReadSource(const fs::path& file) {
  ASSIGN_OR_RETURN(const Fd source, OpenForReading(file));
  return ReadUpTo(source.get(), file.native(), kMaxSourceBytes + 1);
}

std::string SourceText(const fs::path& file) { return PlainText(ReadSource(file).value_or("")); }

bool IsSourceIn(const Language& language, const fs::path& name) {
  // A C++ program may have parts in C.
  const std::string extension = Lower(name.extension().native());
  return IsOneOf(extension, language.extensions) || (language.name == "cpp" && extension == ".c");
}

absl::StatusOr<std::optional<Source>> LoadSource(const Submission& submission,
                                                 const SubmissionRules& rules) {
  const Language& language = *submission.language;
  Source source = {.name = submission.name.empty() ? fs::path(submission.path).filename().native()
                                                   : submission.name,
                   .main_class = submission.main_class};
  std::map<std::string, fs::path> paths = submission.beside;
  paths[source.name] = submission.file;
  size_t room = rules.max_source_bytes;
  for (const auto& [name, file] : paths) {
    ASSIGN_OR_RETURN(const std::string bytes, Contents{.file = file}.Read(room + 1));
    if (bytes.size() > room) return std::nullopt;
    room -= bytes.size();
    const bool is_code = name == source.name || IsCode(language, name);
    source.beside[name] =
        absl::StrReplaceAll(is_code ? SourceText(language, bytes) : bytes, submission.constants);
  }
  // An included file is the driver if it has the name of one, or if the submission has no start.
  const std::string own_name = source.name;
  const bool starts_itself = LooksLikeEntryPoint(source.name, source.beside[source.name]);
  for (const std::string& owner : {std::string(), language.name}) {
    if (!rules.included.contains(owner)) continue;
    for (const auto& [name, text] : rules.included.at(owner)) {
      source.beside[name] = text;
      if (IsSourceIn(language, name) && LooksLikeEntryPoint(name, text) &&
          (IsNamedMain(name) || !starts_itself)) {
        source.name = name;
        source.driven = own_name;
      }
    }
  }
  source.text = std::move(source.beside.extract(source.name).mapped());
  return source;
}

std::vector<std::string> WordsForOtherFiles(const Language& language, const Source& source) {
  std::vector<std::string> words;
  if (!language.compiled_together || source.beside.empty()) return words;
  const bool has_headers = !language.header_extensions.empty();
  std::set<fs::path> included;
  std::set<fs::path> folders;
  const auto read = [&](const fs::path& name, std::string_view text) {
    for (const fs::path& path : SourceLinks(name, text).includes) included.insert(path.filename());
    for (fs::path folder = name.parent_path(); !folder.empty(); folder = folder.parent_path())
      folders.insert({folder, "."});
  };
  if (has_headers) read(source.name, source.text);
  for (const auto& [name, text] : source.beside) {
    if (has_headers && IsCode(language, name)) read(name, text);
  }
  bool has_second_main = false;
  // With "./", so that no name is taken for an option.
  for (const auto& [name, text] : source.beside) {
    if (!IsSourceIn(language, name) || included.contains(fs::path(name).filename())) continue;
    words.push_back("./" + name);
    has_second_main |= has_headers && LooksLikeEntryPoint(name, text);
  }
  for (const fs::path& folder : folders)
    Extend(words, {"-iquote", "." / folder, "-idirafter", "." / folder});
  // A helper may test itself in a main of its own. The first one counts.
  if (has_second_main) words.emplace_back("-Wl,--allow-multiple-definition");
  return words;
}

SourceFiles DataFiles(const Language& language, const Source& source) {
  SourceFiles data = source.beside;
  std::erase_if(data, [&](const auto& file) { return IsCode(language, file.first); });
  return data;
}

SourceFiles CodeFiles(const Language& language, const Source& source) {
  SourceFiles code;
  // A name that is no source's could pass for one of the jury's files.
  const auto add = [&](const fs::path& name, const std::string& text) {
    if (IsCode(language, name) && name.filename().native().size() <= NAME_MAX)
      code.emplace(name.filename(), text);
  };
  add(source.name, source.text);
  for (const auto& [name, text] : source.beside) add(name, text);
  return code;
}

std::string SourceText(const Language& language, std::string_view bytes) {
  std::string text = PlainText(bytes);
  if (!language.needs_utf8) return text;
  if (!NamesAnotherEncoding(text)) return ValidUtf8(text);
  // An editor that saves with a BOM leaves the old coding line, which is then untrue.
  if (Utf16Bom(bytes) || bytes.starts_with(kUtf8Bom)) text.erase(text.find("coding"), 1);
  return text;
}

std::vector<fs::path> IncludedHeaders(const Language& language, std::string_view text,
                                      const fs::path& from) {
  std::vector<fs::path> headers;
  for (const std::string_view line : Lines(text)) {
    const std::vector<std::string_view> parts = Split(line, '"');
    if (parts.size() < 3 || Join(Words(parts[0]), "") != "#include") continue;
    const fs::path header = (from / parts[1]).lexically_normal();
    if (header.is_relative() && !Contains(header.native(), "..") && header.native()[0] != '\\' &&
        IsOneOf(Lower(header.extension().native()), language.header_extensions))
      headers.push_back(header);
  }
  return headers;
}

}  // namespace crosscheck
