#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace crosscheck {

inline constexpr std::string_view kUtf8Bom = "\xEF\xBB\xBF";

struct Character {
  char32_t code;  // For a byte that is not UTF-8, the byte itself.
  size_t bytes;
  bool valid;
};

// `text` must not be empty.
Character FirstCharacter(std::string_view text);

void AppendUtf8(char32_t code, std::string& text);

// With U+FFFD for each byte that is not UTF-8.
std::string ValidUtf8(std::string_view bytes);

// In a terminal's columns.
size_t DisplayWidth(std::string_view text);

// No-break, zero-width and typographic spaces, which arrive with pasted text.
bool IsUnusualSpace(char32_t code);

enum class ByteOrder { kLittle, kBig };

std::optional<ByteOrder> Utf16Bom(std::string_view bytes);

// Returns how many bytes it used. It leaves a character that is cut short, unless `last`.
size_t AppendUtf16AsUtf8(std::string_view bytes, ByteOrder order, bool last, std::string& text);

// A saved file with LF line ends and no BOM. UTF-16 becomes UTF-8, and other bytes stay as they
// are.
std::string PlainText(std::string_view bytes);

}  // namespace crosscheck
