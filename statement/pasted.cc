#include "statement/pasted.h"

#include <utf8proc.h>

#include "absl/strings/ascii.h"
#include "base/pattern.h"
#include "base/unicode.h"
#include "statement/tokens.h"

namespace crosscheck::statement {
namespace {

constexpr size_t kLongestFormula = 160;

// The bytes at the start of `source` that are drawn as `drawn`, or 0.
size_t LengthOfSource(std::string_view drawn, std::string_view source) {
  const std::string_view whole = source;
  while (!source.empty() && (!drawn.empty() || source[0] == '}')) {
    size_t length = FirstCharacter(source).bytes;
    std::string shown(source.substr(0, length));
    if (source[0] == '\\' && source.size() > 1) {
      while (length < source.size() && absl::ascii_isalpha(source[length])) ++length;
      length = std::max<size_t>(length, 2);
      shown = SignOfCommand(source.substr(1, length - 1));
    } else if (Contains(" _^{}", shown)) {
      if (source.data() == whole.data()) return 0;
      shown.clear();
    }
    if (!drawn.starts_with(shown))
      shown = shown == "-" ? "−" : shown == "|" ? "∣" : shown == "..." ? "…" : shown;
    if (!drawn.starts_with(shown)) return 0;
    drawn.remove_prefix(shown.size());
    source.remove_prefix(length);
  }
  return drawn.empty() ? whole.size() - source.size() : 0;
}

struct Repeated {
  std::string_view formula;
  size_t bytes;  // Of all the copies.
};

std::optional<Repeated> RepeatedAt(std::string_view text) {
  std::optional<Repeated> longest;
  const size_t most = std::min({kLongestFormula, text.size() / 2, text.find_first_of(" \n")});
  for (size_t length = 1; length <= most; ++length) {
    const std::string_view drawn = text.substr(0, length);
    const std::string_view source =
        text.substr(length, LengthOfSource(drawn, text.substr(length, 4 * kLongestFormula)));
    if (source.empty()) continue;
    size_t end = length + source.size();
    const auto ends_word = [&](size_t at) {
      return at == text.size() || !absl::ascii_isalnum(text[at]);
    };
    if (text.substr(end).starts_with(drawn) && ends_word(end + length)) end += length;
    const bool is_word =
        length > 2 && std::ranges::all_of(drawn, absl::ascii_islower) && drawn != "aij";
    const bool is_ordinal = length == 1 && text.substr(end).starts_with("th");
    if ((ends_word(end) || is_ordinal) && !is_word &&
        drawn.find_first_not_of(".-*`$=#()") != std::string_view::npos)
      longest = {source, end};
  }
  return longest;
}

}  // namespace

std::string WithScriptsJoined(std::string_view text) {
  static const Pattern lowered = *Pattern::Compile(R"((?<=\S) \n(\S{1,12})\n\x{200B}\n ?)");
  static const Pattern raised =
      *Pattern::Compile(R"((?<=\b10|\b2|\b[A-Za-z]) \n([−\w]{1,5})\n (?!\d))");
  static const Pattern differs = *Pattern::Compile(R"(\n?[\x{E020}\x{338}]\n?=|=\x{338})");
  const std::string joined = differs.Replace(lowered.Replace(text, "_{$1}"), "≠");
  return Contains(text, "≤") ? raised.Replace(joined, "^{$1}") : joined;
}

std::string WithPlainCharacters(std::string_view text) {
  static const Pattern raised = *Pattern::Compile("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻ⁿ]+");
  static const Pattern lowered = *Pattern::Compile("[₀-₋ᵢⱼₖₘₙ]+");
  static const Pattern unseen =
      *Pattern::Compile(R"([\x00-\x08\x{200B}\x{2061}-\x{2064}\x{AD}\x{FEFF}])");
  const std::string marked =
      unseen.Replace(lowered.Replace(raised.Replace(text, "^{$0}"), "_{$0}"), "");
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> plain(
      utf8proc_NFKC(reinterpret_cast<const utf8proc_uint8_t*>(marked.c_str())), std::free);
  return plain ? reinterpret_cast<const char*>(plain.get()) : marked;
}

bool RepeatsFormulas(std::string_view text) {
  static const Pattern start = *Pattern::Compile(R"((?<![^\s(])(?=[^\s(]{1,20}[≤<]))");
  bool repeats = false;
  start.ForEach(text, [&](Pattern::Groups& /*groups*/, Pattern::Span span) {
    const std::optional<Repeated> found =
        repeats ? std::nullopt : RepeatedAt(text.substr(span.begin));
    repeats |= found && (Contains(found->formula, "≤") || Contains(found->formula, "<") ||
                         Contains(found->formula, "\\le"));
  });
  return repeats;
}

std::string WithFormulasOnce(std::string_view text) {
  std::string once;
  while (!text.empty()) {
    const bool starts_word = once.empty() || (!absl::ascii_isalnum(once.back()) && once.back() > 0);
    const std::optional<Repeated> found = starts_word ? RepeatedAt(text) : std::nullopt;
    const size_t bytes = found ? found->bytes : FirstCharacter(text).bytes;
    once += found ? found->formula : text.substr(0, bytes);
    text.remove_prefix(bytes);
  }
  return ValidUtf8(once);
}

}  // namespace crosscheck::statement
