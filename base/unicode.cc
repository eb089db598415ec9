#include "base/unicode.h"

#include <array>
#include <bit>

namespace crosscheck {
namespace {

constexpr char32_t kReplacement = 0xFFFD;

bool IsSurrogate(char32_t code) { return code >= 0xD800 && code <= 0xDFFF; }

}  // namespace

Character FirstCharacter(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1, true};
  const Character stray = {lead, 1, false};
  const auto length = static_cast<size_t>(std::countl_one(lead));
  if (length < 2 || length > 4 || length > text.size()) return stray;
  char32_t code = lead & (0x7FU >> length);
  for (size_t i = 1; i < length; ++i) {
    const auto byte = static_cast<unsigned char>(text[i]);
    if ((byte & 0xC0) != 0x80) return stray;
    code = code << 6 | (byte & 0x3F);
  }
  constexpr std::array<char32_t, 5> kLeast = {0, 0, 0x80, 0x800, 0x10000};
  if (code < kLeast[length] || code > 0x10FFFF || IsSurrogate(code)) return stray;
  return {code, length, true};
}

void AppendUtf8(char32_t code, std::string& text) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  const int following = 1 + (code >= 0x800) + (code >= 0x10000);
  text += static_cast<char>(0xFF80 >> following | code >> (6 * following));
  for (int i = following - 1; i >= 0; --i) {
    text += static_cast<char>(0x80 | (code >> (6 * i) & 0x3F));
  }
}

bool IsUnusualSpace(char32_t code) {
  return code == 0xA0 || (code >= 0x2000 && code <= 0x200B) || code == 0x202F || code == 0x2060 ||
         code == 0x3000 || code == 0xFEFF;
}

std::optional<ByteOrder> Utf16Bom(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return ByteOrder::kLittle;
  if (bytes.starts_with("\xFE\xFF")) return ByteOrder::kBig;
  return std::nullopt;
}

size_t AppendUtf16AsUtf8(std::string_view bytes, ByteOrder order, bool last, std::string& text) {
  const auto unit_at = [&](size_t at) -> char32_t {
    const auto first = static_cast<unsigned char>(bytes[at]);
    const auto second = static_cast<unsigned char>(bytes[at + 1]);
    return order == ByteOrder::kBig ? first << 8 | second : second << 8 | first;
  };
  size_t used = 0;
  for (; used + 2 <= bytes.size(); used += 2) {
    char32_t code = unit_at(used);
    if ((code & 0xFC00) == 0xD800) {
      if (used + 4 > bytes.size()) break;
      if (const char32_t low = unit_at(used + 2); (low & 0xFC00) == 0xDC00) {
        code = 0x10000 + ((code & 0x3FF) << 10 | (low & 0x3FF));
        used += 2;
      }
    }
    AppendUtf8(IsSurrogate(code) ? kReplacement : code, text);
  }
  if (!last || used == bytes.size()) return used;
  AppendUtf8(kReplacement, text);
  return bytes.size();
}

std::string PlainText(std::string_view bytes) {
  std::string converted;
  if (const auto order = Utf16Bom(bytes)) {
    AppendUtf16AsUtf8(bytes, *order, true, converted);
    bytes = converted;
  }
  while (bytes.starts_with(kUtf8Bom)) bytes.remove_prefix(kUtf8Bom.size());
  std::string text;
  text.reserve(bytes.size());
  while (!bytes.empty()) {
    const Character next = FirstCharacter(bytes);
    bytes.remove_prefix(bytes.starts_with("\r\n") ? 2 : next.bytes);
    AppendUtf8(next.code == '\r' ? U'\n' : next.code, text);
  }
  return text;
}

}  // namespace crosscheck
