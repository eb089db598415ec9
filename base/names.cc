#include "base/names.h"

#include <utf8proc.h>

#include <memory>

#include "absl/strings/str_replace.h"
#include "base/strings.h"
#include "base/unicode.h"

namespace crosscheck {
namespace {

std::string Folded(std::string_view name, int more_options) {
  const std::string valid = ValidUtf8(name);
  utf8proc_uint8_t* bytes = nullptr;
  const utf8proc_ssize_t size = utf8proc_map(
      reinterpret_cast<const utf8proc_uint8_t*>(valid.data()),
      static_cast<utf8proc_ssize_t>(valid.size()), &bytes,
      // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): they are flags.
      static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                                     UTF8PROC_IGNORE | more_options));
  const std::unique_ptr<void, void (*)(void*)> owner(bytes, std::free);
  std::string text = size < 0 ? valid : std::string(reinterpret_cast<char*>(bytes), size);
  std::ranges::replace_if(text, [](char c) { return c == '_' || c == '-' || c == ','; }, ' ');
  return Join(Words(text), " ");
}

}  // namespace

std::string NameKey(std::string_view name) { return Folded(name, 0); }

std::string PlainNameKey(std::string_view name) {
  // Unicode has no decomposition for these.
  return absl::StrReplaceAll(
      Folded(name, UTF8PROC_STRIPMARK),
      {{"ł", "l"}, {"ø", "o"}, {"đ", "d"}, {"ı", "i"}, {"æ", "ae"}, {"œ", "oe"}, {"’", "'"}});
}

std::string SortKey(std::string_view name) {
  constexpr size_t kDigits = 20;
  const std::string plain = PlainNameKey(name);
  std::string key;
  for (size_t i = 0; i < plain.size();) {
    const size_t digits = std::min(plain.find_first_not_of("0123456789", i), plain.size()) - i;
    if (digits > 0 && digits < kDigits) key.append(kDigits - digits, '0');
    key.append(plain, i, std::max<size_t>(1, digits));
    i += std::max<size_t>(1, digits);
  }
  return Cat(key, "\1", name);
}

}  // namespace crosscheck
