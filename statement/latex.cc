#include "statement/latex.h"

#include <map>

#include "base/pattern.h"

namespace crosscheck::statement {
namespace {

constexpr int kDeepestMacro = 5;
constexpr size_t kMostMacroBytes = 1 << 20;

// Has `{}` in a pattern stand for an argument in braces, which may nest. Groups 1, 3, 5 and so on
// are the arguments.
Pattern WithArguments(std::string_view pattern) {
  return *Pattern::Compile(
      ReplaceAll(pattern, "{}", R"(\s*\{((?:[^{}\\]++|\\[\s\S]|(\{(?-2)\}))*+)\})"));
}

absl::StatusOr<std::string> WithMacrosExpanded(std::string text) {
  static const Pattern definition = WithArguments(
      R"(\\(?:(?:provide|new|renew)command\*?\s*\{?|def)(?<name>\\[A-Za-z]+)\}?(?:\[\d\])?{})");
  std::map<std::string, std::string> macros;
  text = definition.Replace(text, [&](Pattern::Groups& found) {
    macros[found["name"]] = found["2"];
    return "";
  });
  static const Pattern command = *Pattern::Compile(R"((\\[A-Za-z]++)(\{[^{}]*+\})?)");
  size_t added = 0;
  for (int depth = 0; depth < kDeepestMacro && !macros.empty(); ++depth) {
    text = command.Replace(text, [&](Pattern::Groups& found) {
      const auto macro = macros.find(found["1"]);
      const std::string& argument = found["2"];
      if (macro == macros.end() || added > kMostMacroBytes) return found["0"];
      const auto uses = std::ranges::count(macro->second, '#');
      added += macro->second.size() + uses * argument.size();
      if (added > kMostMacroBytes) return std::string();
      if (uses == 0) return Cat(" ", macro->second, argument == "{}" ? "" : argument);
      return ReplaceAll(macro->second, "#1",
                        argument.empty() ? "" : argument.substr(1, argument.size() - 2));
    });
  }
  if (added > kMostMacroBytes) return BadInput("its macros give more than the limit of 1 MiB");
  return text;
}

std::string Fenced(std::string_view heading, std::string_view text) {
  return Cat("\n\n", heading, "\n\n```\n", text, text.ends_with('\n') ? "" : "\n", "```\n\n");
}

std::string ProseAsMarkdown(std::string text) {
  static const std::vector<std::pair<Pattern, std::string_view>> steps = {
      {WithArguments(R"(\\begin\{problem\}{}{}{}{}{})"),
       "\n\ntime limit $7\n\nmemory limit $9\n\n"},
      {WithArguments(
           R"(\\begin\{(figure|wrapfigure|tikzpicture|comment)\}[\s\S]*?(?:\\end\{\1\}|\z))"),
       ""},
      {WithArguments(R"(\\illustration{}{}{})"), ""},
      {WithArguments(
           R"(\\(?:footnote|includegraphics|label|problemname|vspace|hspace)\*?(?:\[[^\]]*+\])?{})"),
       ""},
      {WithArguments(R"(\\(?:(?:sub)*section|paragraph)\*?{})"), "\n\n# $1\n\n"},
      {WithArguments(R"(\\begin\{(Input|Output|Interaction)\})"), "\n\n# $1\n\n"},
      {WithArguments(R"(\\end\{(?:Input|Output|Interaction)\})"), "\n\n# Note\n\n"},
      {WithArguments(
           R"(\\(?|(Input|Output)File|(Interaction|Scoring|Examples?|Notes?|Constraints))\b)"),
       "\n\n# $1\n\n"},
      {WithArguments(R"(\\begin\{(?:tabular|table|longtable)[*x]?\})"), "\n\n|\n\n"},
      {WithArguments(
           R"(\\(?:begin|end)\{[A-Za-z*]++\}|\\item\b(?:\[\s*\])?|\\par\b|\\\\|\\newline\b)"),
       "\n\n"},
      {WithArguments(R"(\\verb(\S)(.*?)\1)"), "“$2”"},
      {WithArguments(R"((?:``|<<)(.{1,60}?)(?:''|"|>>)|`(.{1,20}?)')"), "“$1$2”"},
      {WithArguments(R"((?<=\S)[ \t]*+\n(?![ \t]*+\n)[ \t]*+)"), " "},
      {WithArguments(R"((?m)^[ \t]++)"), ""}};
  for (const auto& [pattern, replacement] : steps) text = pattern.Replace(text, replacement);
  return text;
}

}  // namespace

bool IsLatex(std::string_view text) {
  static const Pattern sign = *Pattern::Compile(
      R"(\\(?:(?:sub)?section\*?\{|begin\{(?:Input|problem|document)\}|InputFile|problemname))");
  return sign.Search(text).has_value();
}

absl::StatusOr<std::string> LatexAsMarkdown(std::string text, const ReadBeside& read_beside) {
  static const Pattern comment = *Pattern::Compile(R"((?m)(\\.)|^[ \t]*%.*+\n|%.*+)");
  static const Pattern included = WithArguments(R"(\\(?:input|include){})");
  static const Pattern verbatim = WithArguments(
      R"(\\exmp(?:file)?{}{}|\\begin\{(?:verbatim|lstlisting)\}\n?(?<code>[\s\S]*?)(?:\\end\{\w+\}|\z))");
  text = included.Replace(comment.Replace(text, "$1"), [&](Pattern::Groups& found) {
    const std::string& name = found["1"];
    return comment.Replace(read_beside(name.ends_with(".tex") ? name : name + ".tex").value_or(""),
                           "$1");
  });
  ASSIGN_OR_RETURN(text, WithMacrosExpanded(std::move(text)));
  std::string markdown;
  size_t done = 0;
  verbatim.ForEach(text, [&](Pattern::Groups& found, Pattern::Span span) {
    markdown += ProseAsMarkdown(text.substr(done, span.begin - done));
    done = span.end;
    if (found.contains("code")) return Append(markdown, Fenced("", found["code"]));
    const bool names_files = std::string_view(text).substr(span.begin).starts_with("\\exmpfile");
    for (const auto& [heading, group] :
         {std::pair{"# Sample Input", "1"}, {"# Sample Output", "3"}}) {
      static const Pattern escape = *Pattern::Compile(R"(\A\n|\\([#$%&_{}]))");
      const std::optional<std::string> sample =
          names_files ? read_beside(found[group]) : escape.Replace(found[group], "$1");
      if (sample) markdown += Fenced(heading, *sample);
    }
  });
  return markdown + ProseAsMarkdown(text.substr(done));
}

}  // namespace crosscheck::statement
