#include "base/strings.h"

#include "absl/strings/ascii.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"

namespace crosscheck {
namespace {

template <class Pieces>
std::vector<std::string_view> Views(const Pieces& pieces, size_t count = 0) {
  std::vector<std::string_view> views;
  views.reserve(count);
  for (const absl::string_view piece : pieces) views.emplace_back(piece.data(), piece.size());
  return views;
}

}  // namespace

std::vector<std::string_view> Split(std::string_view text, char separator) {
  return Views(absl::StrSplit(ForAbseil(text), separator), std::ranges::count(text, separator) + 1);
}

std::vector<std::string_view> Lines(std::string_view text) {
  if (text.empty()) return {};
  if (text.ends_with('\n')) text.remove_suffix(1);
  return Split(text, '\n');
}

std::vector<std::string_view> Words(std::string_view text) {
  return Views(absl::StrSplit(ForAbseil(text), absl::ByAnyChar(" \t\r\n"), absl::SkipEmpty()));
}

std::string_view Trim(std::string_view text) {
  const absl::string_view trimmed = absl::StripAsciiWhitespace(ForAbseil(text));
  return {trimmed.data(), trimmed.size()};
}

std::string Lower(std::string_view text) { return absl::AsciiStrToLower(ForAbseil(text)); }

std::string Upper(std::string_view text) { return absl::AsciiStrToUpper(ForAbseil(text)); }

std::string ReplaceAll(std::string_view text, std::string_view from, std::string_view to) {
  return absl::StrReplaceAll(ForAbseil(text), {{ForAbseil(from), ForAbseil(to)}});
}

}  // namespace crosscheck
