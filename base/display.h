// Text for people to read.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace crosscheck {

// Writes control characters, direction overrides and bytes that are not UTF-8 as \xNN, so that
// the result is harmless in a terminal and legal in JSON and XML. Keeps line feeds and tabs.
std::string PrintableLines(std::string_view bytes);

// The same, on one line.
std::string Printable(std::string_view bytes);
std::string Printable(const std::same_as<std::filesystem::path> auto& path) {
  return Printable(path.native());
}

// Printable, in double quotes.
std::string Quoted(std::string_view bytes);

// At most `lines` lines and about `bytes` bytes from one end, with "..." where the rest was.
std::string Head(std::string_view text, size_t lines, size_t bytes);
std::string Tail(std::string_view text, size_t lines, size_t bytes);

std::string Indent(std::string_view text, size_t spaces);
std::string ShellWord(std::string_view word);
std::string WithCommas(uint64_t number);

// A score, to two decimals or three digits. Falling short of a whole number still shows.
std::string Rounded(double score);

// "1 case", "1,296 cases".
std::string Count(uint64_t number, std::string_view noun);

// "a", "a and b", "a, b and c".
std::string ListInWords(const std::vector<std::string>& items);

// Left-aligned columns, two spaces apart.
std::string Table(const std::vector<std::vector<std::string>>& rows);

}  // namespace crosscheck
