#include "judge/java_classes.h"

#include "absl/strings/ascii.h"
#include "base/strings.h"

namespace crosscheck {
namespace {

bool IsNamePart(char c) {
  return absl::ascii_isalnum(c) || c == '_' || c == '$' || (c & 0x80) != 0;
}

// The length of a comment or literal whose opening mark starts `text`.
size_t LengthUpTo(std::string_view text, size_t opening, std::string_view closing, bool escapes) {
  for (size_t at = opening; at < text.size(); at += escapes && text[at] == '\\' ? 2 : 1) {
    if (text.substr(at).starts_with(closing)) return at + closing.size();
  }
  return text.size();
}

size_t IgnoredLength(std::string_view text) {
  if (text.starts_with("//")) return LengthUpTo(text, 2, "\n", false);
  if (text.starts_with("/*")) return LengthUpTo(text, 2, "*/", false);
  for (const std::string_view quote : {R"(""")", "\"", "'"}) {
    if (text.starts_with(quote)) return LengthUpTo(text, quote.size(), quote, true);
  }
  return absl::ascii_isspace(text[0]) ? 1 : 0;
}

std::vector<std::string_view> Tokens(std::string_view text) {
  std::vector<std::string_view> tokens;
  while (!text.empty()) {
    size_t length = IgnoredLength(text);
    if (length == 0) {
      length = std::max<size_t>(1, std::ranges::find_if_not(text, IsNamePart) - text.begin());
      tokens.push_back(text.substr(0, length));
    }
    text.remove_prefix(length);
  }
  return tokens;
}

std::string PackagePrefix(const std::vector<std::string_view>& tokens) {
  if (tokens.size() < 2 || tokens[0] != "package") return "";
  return Join(std::vector(tokens.begin() + 1, std::ranges::find(tokens, ";")), "") + ".";
}

}  // namespace

JavaClasses FindJavaClasses(std::string_view source) {
  constexpr size_t kLongestName = 200;
  const std::vector<std::string_view> tokens = Tokens(source);
  JavaClasses classes = {"Main", ""};
  std::vector<std::string_view> blocks;  // A class's name, or "" for any other block.
  std::string_view declared;
  bool is_public = false;
  for (size_t i = 0; i + 2 < tokens.size(); ++i) {
    const std::string_view token = tokens[i];
    const bool declares = IsOneOf(token, std::array{"class", "interface", "enum", "record"}) &&
                          IsNamePart(tokens[i + 1][0]) && tokens[i + 1].size() < kLongestName;
    if (declares) {
      declared = tokens[i + 1];
      if (blocks.empty() && is_public) classes.public_class = declared;
    } else if (token == "{") {
      blocks.push_back(std::exchange(declared, ""));
    } else if (token == "}" && !blocks.empty()) {
      blocks.pop_back();
    } else if (token == "void" && tokens[i + 1] == "main" && tokens[i + 2] == "(" &&
               !blocks.empty()) {
      // Of several, the public class's is the one that its author ran.
      const bool preferred = blocks.size() == 1 && blocks[0] == classes.public_class;
      if (classes.main_class.empty() || preferred)
        classes.main_class = PackagePrefix(tokens) + Join(blocks, "$");
    }
    is_public = blocks.empty() && (is_public || token == "public");
  }
  return classes;
}

}  // namespace crosscheck
