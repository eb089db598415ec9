#include "judge/source.h"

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

}  // namespace

std::string SourceText(const Language& language, std::string_view bytes) {
  const std::string text = PlainText(bytes);
  return language.needs_utf8 && !NamesAnotherEncoding(text) ? ValidUtf8(text) : text;
}

std::vector<fs::path> IncludedHeaders(const Language& language, std::string_view text,
                                      const fs::path& from) {
  std::vector<fs::path> headers;
  for (const std::string_view line : Lines(text)) {
    const std::vector<std::string_view> parts = Split(line, '"');
    if (parts.size() < 3 || Join(Words(parts[0]), "") != "#include") continue;
    const fs::path header = (from / parts[1]).lexically_normal();
    if (header.is_relative() && !header.native().starts_with("..") &&
        IsOneOf(Lower(header.extension().native()), language.header_extensions))
      headers.push_back(header);
  }
  return headers;
}

}  // namespace crosscheck
