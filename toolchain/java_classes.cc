#include "toolchain/java_classes.h"

#include "base/strings.h"
#include "toolchain/lexer.h"

namespace crosscheck {
namespace {

std::string PackagePrefix(const std::vector<std::string_view>& tokens) {
  if (tokens.size() < 2 || tokens[0] != "package") return "";
  return Join(std::vector(tokens.begin() + 1, std::ranges::find(tokens, ";")), "") + ".";
}

}  // namespace

JavaClasses FindJavaClasses(std::string_view source) {
  constexpr size_t kLongestName = 200;
  const std::vector<lexing::Token> lexed = Lex(source, lexing::SyntaxOf("java"));
  std::vector<std::string_view> tokens(lexed.size());
  std::ranges::transform(lexed, tokens.begin(), &lexing::Token::text);
  JavaClasses classes = {"Main", ""};
  std::vector<std::string_view> blocks;  // A class's name, or "" for any other block.
  std::string_view declared;
  bool is_public = false;
  for (size_t i = 0; i + 2 < tokens.size(); ++i) {
    const std::string_view token = tokens[i];
    const bool declares = IsOneOf(token, std::array{"class", "interface", "enum", "record"}) &&
                          lexed[i + 1].kind == lexing::TokenKind::kWord &&
                          tokens[i + 1].size() < kLongestName;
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
