#include "toolchain/source_links.h"

#include "absl/strings/ascii.h"
#include "base/strings.h"
#include "toolchain/lexer.h"

namespace crosscheck {
namespace {

using lexing::Among;
using lexing::Token;
using lexing::TokenKind;

class Code {
 public:
  Code(std::string_view syntax, std::string_view text)
      : tokens(lexing::Lex(text, lexing::SyntaxOf(syntax))) {}

  // Empty past either end.
  std::string_view operator[](size_t i) const { return i < tokens.size() ? tokens[i].text : ""; }
  bool IsWord(size_t i) const { return i < tokens.size() && tokens[i].kind == TokenKind::kWord; }
  bool StartsLine(size_t i) const {
    return i == 0 || i >= tokens.size() || tokens[i - 1].line != tokens[i].line;
  }
  bool Has(std::string_view words) const {
    return std::ranges::any_of(tokens,
                               [&](const Token& token) { return Among(token.text, words); });
  }

  std::vector<Token> tokens;
};

void AddImports(const Code& code, std::string_view syntax, std::set<std::string>& stems) {
  const std::string_view keywords = syntax == "python" ? "import from"
                                    : syntax == "rust" ? "mod"
                                                       : "uses";
  for (size_t i = 0; i < code.tokens.size(); ++i) {
    const bool is_keyword =
        Among(syntax == "pascal" ? Lower(code[i]) : std::string(code[i]), keywords);
    if (!is_keyword || (syntax == "python" && !code.StartsLine(i) && !Among(code[i - 1], "; :") &&
                        code[i - 1] != "."))
      continue;
    for (size_t j = i + 1; j < code.tokens.size() && !Among(code[j], "; import") &&
                           (syntax != "python" || !code.StartsLine(j) || code[j - 1] == ",");
         ++j) {
      if (code.IsWord(j) && code[j - 1] != "as") stems.emplace(code[j]);
    }
  }
}

void AddClassNames(const Code& code, SourceLinks& links) {
  std::set<std::string> own;
  int depth = 0;
  for (size_t i = 0; i < code.tokens.size(); ++i) {
    depth += (code[i] == "{" ? 1 : 0) - (code[i] == "}" ? 1 : 0);
    if (!code.IsWord(i)) continue;
    const bool declares = Among(code[i - 1], "class interface enum record struct object");
    // Beginners' classes may start in lower case, as variables do.
    const bool is_capital = absl::ascii_isupper(code[i][0]);
    if (declares || code[i + 1] == "=" ||
        (!is_capital && code[i - 1] != "." && Among(code[i + 1], "; , ) :"))) {
      own.emplace(code[i]);
    } else if (is_capital || code[i - 1] == "new" || (code[i + 1] == "." && code[i - 1] != ".")) {
      links.stems.emplace(code[i]);
    }
    if (declares && depth == 0) links.defined.emplace(code[i]);
  }
  for (const std::string& name : own) links.stems.erase(name);
  links.has_package = code[0] == "package";
}

void AddRequired(const Code& code, std::set<std::string>& stems) {
  for (const Token& token : code.tokens) {
    if (token.kind == TokenKind::kString && token.text.substr(1).starts_with("./"))
      stems.insert(fs::path(token.text.substr(1, token.text.size() - 2)).stem());
  }
}

// A function's name follows its type, which tells it from a call.
void AddFunctions(const Code& code, SourceLinks& links) {
  for (size_t i = 1; i < code.tokens.size(); ++i) {
    const bool follows_type = (code.IsWord(i - 1) && !Among(code[i - 1], "return else new")) ||
                              Among(code[i - 1], "* & > >> ::");
    if (!code.IsWord(i) || code[i + 1] != "(" || !follows_type ||
        Among(code[i], "if for while switch main"))
      continue;
    size_t end = i + 2;
    while (end < code.tokens.size() && !Among(code[end], "; { }")) ++end;
    if (code[end] == "{") links.defined.emplace(code[i]);
    if (code[end] == ";" && code[i - 1] != "::") links.declared.emplace(code[i]);
  }
}

}  // namespace

std::string_view SyntaxName(const fs::path& name) {
  const std::string extension = Lower(name.extension().native());
  if (extension.starts_with(".py")) return "python";
  if (extension.ends_with("js")) return "javascript";
  if (Among(extension, ".pas .pp .dpr .lpr")) return "pascal";
  if (Among(extension, ".java .cs .kt")) return "java";
  if (extension == ".rs") return "rust";
  return extension == ".go" ? "go" : "cpp";
}

bool IsNamedMain(const fs::path& name) {
  return Among(Lower(name.stem().native()), "main __main__");
}

bool LooksLikeEntryPoint(const fs::path& name, std::string_view text) {
  const std::string_view syntax = SyntaxName(name);
  if (syntax == "python" || syntax == "javascript") return IsNamedMain(name);
  if (syntax == "pascal") return !Contains(Lower(text), "implementation");
  const Code code(syntax, text);
  for (size_t i = 0; i < code.tokens.size(); ++i) {
    if (Among(code[i], "main Main") && code[i + 1] == "(" &&
        !Among(code[i - 1], ". new return = ->") &&
        (code[i] == "main" || Among(code[i - 1], "void int Task >")))
      return true;
  }
  return false;
}

bool RunsByItself(const fs::path& name, std::string_view text) {
  const std::string_view syntax = SyntaxName(name);
  const Code code(syntax, text);
  if (syntax == "javascript") return code.Has("console stdout") && !code.Has("exports export");
  // A helper's test of itself reads nothing.
  const bool reads = code.Has(
                         "input stdin open fileinput cin scanf getchar fgets fread gets read "
                         "Scanner BufferedReader DataInputStream ReadLine readLine readln") ||
                     Contains(text, "System.in");
  if (syntax != "python")
    return LooksLikeEntryPoint(name, text) &&
           (reads || IsNamedMain(name) || (syntax != "java" && syntax != "cpp"));
  // Only the statements outside functions and classes run by themselves.
  bool is_passive = false;
  for (size_t i = 0; i < code.tokens.size(); ++i) {
    const size_t begin = code.tokens[i].begin;
    const bool is_outermost = begin == 0 || text[begin - 1] == '\n';
    const bool is_guard = is_outermost && code[i] == "if" && code[i + 1] == "__name__";
    if (is_guard && reads) return true;
    if (is_outermost && code[i] != ")")
      is_passive = is_guard || Among(code[i], "def class async @ import from");
    if (!is_passive && code.IsWord(i) && code[i + 1] == "(" &&
        (is_outermost || Among(code[i], "print input write")))
      return true;
  }
  return false;
}

SourceLinks::SourceLinks(const fs::path& name, std::string_view text) {
  const std::string_view syntax = SyntaxName(name);
  const Code code(syntax, text);
  if (syntax == "java") {
    AddClassNames(code, *this);
  } else if (syntax == "javascript") {
    AddRequired(code, stems);
  } else if (syntax != "cpp") {
    AddImports(code, syntax, stems);
  } else {
    AddFunctions(code, *this);
    for (const std::string_view line : Lines(text)) {
      const size_t open = line.find_first_of("\"<");
      if (open == std::string_view::npos || Join(Words(line.substr(0, open)), "") != "#include")
        continue;
      const std::string_view path =
          line.substr(open + 1, line.find_first_of("\">", open + 1) - open - 1);
      if (!path.empty()) includes.emplace_back(ReplaceAll(path, "\\", "/"));
      if (line[open] == '"') stems.insert(fs::path(ReplaceAll(path, "\\", "/")).stem());
    }
  }
}

bool SourceLinks::Uses(const fs::path& name) const { return stems.contains(name.stem()); }

bool IsPython2(std::string_view text) {
  const std::string_view first = text.substr(0, text.find('\n'));
  if (first.starts_with("#!") && Contains(first, "python2")) return true;
  if (first.starts_with("#!") && Contains(first, "python3")) return false;
  const Code code("python", text);
  // A program for both versions guards the old names, or binds them itself.
  const bool guards_calls = code.Has("NameError version_info version nonlocal := ->");
  const bool guards_aliases = guards_calls || code.Has("except");
  std::set<std::string_view> used;
  std::set<std::string_view> bound;
  for (size_t i = 0; i < code.tokens.size(); ++i) {
    if (code[i] == "print" && (code.StartsLine(i) || Among(code[i - 1], ": ;")) &&
        !code.StartsLine(i + 1) &&
        (code[i + 1] == ">>" || code[i + 1] == "[" ||
         code.tokens[i + 1].kind != TokenKind::kSymbol) &&
        !Among(code[i + 1], "if else for"))
      return true;
    if (code[i] == "f" && i + 1 < code.tokens.size() &&
        code.tokens[i + 1].kind == TokenKind::kString)
      return false;
    if (!Among(code[i], "raw_input xrange") || code[i - 1] == ".") continue;
    if (code[i - 1] == "def" || (code[i + 1] != "(" && code[i - 1] != "=")) bound.insert(code[i]);
    if (code[i + 1] == "(" ? !guards_calls : code[i - 1] == "=" && !guards_aliases)
      used.insert(code[i]);
  }
  return !std::ranges::includes(bound, used);
}

}  // namespace crosscheck
