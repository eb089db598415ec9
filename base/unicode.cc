#include "base/unicode.h"

#include <utf8proc.h>

#include <array>
#include <locale>

#include "base/strings.h"

namespace crosscheck {
namespace {

constexpr char32_t kReplacement = 0xFFFD;

}  // namespace

Character FirstCharacter(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1, true};
  utf8proc_int32_t code = 0;
  const utf8proc_ssize_t bytes =
      utf8proc_iterate(reinterpret_cast<const uint8_t*>(text.data()), std::ssize(text), &code);
  if (bytes < 0) return {lead, 1, false};
  return {static_cast<char32_t>(code), static_cast<size_t>(bytes), true};
}

void AppendUtf8(char32_t code, std::string& text) {
  std::array<uint8_t, 4> bytes = {};
  text.append(bytes.begin(),
              bytes.begin() + utf8proc_encode_char(static_cast<int32_t>(code), bytes.data()));
}

std::string ValidUtf8(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const Character next = FirstCharacter(bytes);
    AppendUtf8(next.valid ? next.code : kReplacement, text);
    bytes.remove_prefix(next.bytes);
  }
  return text;
}

size_t DisplayWidth(std::string_view text) {
  size_t columns = 0;
  while (!text.empty()) {
    const Character next = FirstCharacter(text);
    columns += utf8proc_charwidth(static_cast<int32_t>(next.code));
    text.remove_prefix(next.bytes);
  }
  return columns;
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

// Not iconv, which a static program cannot load for UTF-16.
size_t AppendUtf16AsUtf8(std::string_view bytes, ByteOrder order, bool last, std::string& text) {
  using Decoder = std::codecvt<char16_t, char8_t, std::mbstate_t>;
  std::u16string units(bytes.size() / 2, 0);
  bytes.copy(reinterpret_cast<char*>(units.data()), 2 * units.size());
  if (order == ByteOrder::kBig) {
    for (char16_t& unit : units) unit = __builtin_bswap16(unit);
  }
  std::u8string decoded(3 * units.size(), 0);
  const char16_t* next = units.data();
  for (std::mbstate_t state = {};; ++next) {
    char8_t* end = nullptr;
    const Decoder::result result = std::use_facet<Decoder>(std::locale::classic())
                                       .out(state, next, units.data() + units.size(), next,
                                            decoded.data(), decoded.data() + decoded.size(), end);
    text.append(decoded.data(), end);
    if (result != Decoder::error) break;
    AppendUtf8(kReplacement, text);
  }
  const size_t used = 2 * (next - units.data());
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
  return ReplaceAll(ReplaceAll(bytes, "\r\n", "\n"), "\r", "\n");
}

}  // namespace crosscheck
