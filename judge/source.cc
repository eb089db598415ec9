#include "judge/source.h"

#include "absl/strings/ascii.h"
#include "absl/strings/str_replace.h"
#include "base/contents.h"
#include "base/unicode.h"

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

bool HasWord(std::string_view text, std::string_view word) {
  const auto is_name_part = [&](size_t at) {
    return at < text.size() && (absl::ascii_isalnum(text[at]) || text[at] == '_');
  };
  for (size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
    if (!is_name_part(at - 1) && !is_name_part(at + word.size())) return true;
  }
  return false;
}

bool IsCode(const Language& language, const fs::path& name) {
  return IsSourceIn(language, name) ||
         IsOneOf(Lower(name.extension().native()), language.header_extensions);
}

}  // namespace

bool IsSourceIn(const Language& language, const fs::path& name) {
  // A C++ program may have parts in C.
  const std::string extension = Lower(name.extension().native());
  return IsOneOf(extension, language.extensions) || (language.name == "cpp" && extension == ".c");
}

bool LooksLikeEntryPoint(const fs::path& name, std::string_view text) {
  const std::string extension = Lower(name.extension().native());
  if (extension.starts_with(".py") || extension.ends_with("js"))
    return name.stem() == "__main__" || name.stem() == "main";
  const std::string lower = Lower(text);
  if (extension == ".pas" || extension == ".pp") return !Contains(lower, "implementation");
  return std::ranges::any_of(std::array{" main(", " main (", "\nmain("},
                             std::bind_front(Contains, "\n" + lower));
}

bool UsesSource(std::string_view text, const fs::path& name) {
  const std::string stem = name.stem();
  const std::string extension = Lower(name.extension().native());
  const bool by_class = IsOneOf(extension, Words(".java .cs .kt"));
  if (by_class && HasWord(text, "class " + stem)) return false;
  return std::ranges::any_of(Lines(text), [&](std::string_view line) {
    line = Trim(line.substr(0, line.find(extension.starts_with(".py") ? "#" : "//")));
    if (by_class) return HasWord(line, stem) && absl::ascii_isupper(stem[0]);
    if (extension.ends_with("js")) return HasWord(line, "./" + stem);
    if (line.starts_with("#include")) return Contains(line, Cat("\"", stem, "."));
    if (line.starts_with("from ")) return HasWord(line.substr(0, line.find(" import")), stem);
    const bool brings_in =
        line.starts_with("import ") || line.starts_with("mod ") || Lower(line).starts_with("uses ");
    return brings_in && HasWord(line.substr(0, line.find(" as ")), stem);
  });
}

absl::StatusOr<std::optional<Source>> LoadSource(const Submission& submission,
                                                 const SubmissionRules& rules) {
  const Language& language = *submission.language;
  Source source = {.name = submission.name.empty() ? fs::path(submission.path).filename().native()
                                                   : submission.name};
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
  auto included = rules.included.find(language.name);
  if (included == rules.included.end()) included = rules.included.find("");
  if (included != rules.included.end()) {
    for (const auto& [name, text] : included->second) {
      source.beside[name] = text;
      if (IsSourceIn(language, name) && LooksLikeEntryPoint(name, text)) source.name = name;
    }
  }
  source.text = std::move(source.beside.extract(source.name).mapped());
  return source;
}

std::vector<std::string> OtherUnits(const Language& language, const Source& source) {
  std::vector<std::string> units;
  for (const auto& [name, text] : source.beside) {
    // With "./", so that no name is taken for an option.
    if (language.compiled_together && IsSourceIn(language, name) &&
        !Contains(source.text, Cat("\"", name, "\"")))
      units.push_back("./" + name);
  }
  return units;
}

SourceFiles DataFiles(const Language& language, const Source& source) {
  SourceFiles data = source.beside;
  std::erase_if(data, [&](const auto& file) {
    return IsCode(language, file.first) || Contains(file.first, "/");
  });
  return data;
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
