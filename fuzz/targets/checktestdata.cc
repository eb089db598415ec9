#include <map>

#include "base/unicode.h"
#include "ctd/match.h"
#include "ctd/script_format.h"
#include "fuzz/targets/runtime.h"
#include "fuzz/targets/targets.h"

namespace crosscheck {
namespace {

constexpr int kDeepestScript = 3;

// A template's @ stands for a value, its ? for a test and its $ for commands.
std::string Expanded(char sign, Choices& choices, int depth) {
  static const std::map<char, std::vector<std::string_view>> templates = {
      {'@', Split("1;n;0;7;2.5;a[@];(@+@);@*@;@/@;@%@;-@;@^@;10^30;STRLEN(s)", ';')},
      {'?', Split("ISEOF;@<@;@==@;!?;(?&&?);?||?;MATCH(s);UNIQUE(a);INARRAY(@,a)", ';')},
      {'$',
       Split(
           "SPACE;NEWLINE;$ $;$ $ $;INT(@,@,n);INT(0,9,a[@]);FLOAT(@,@);FLOATP(0,9,@,@);STRING(s);"
           "REGEX(\"[0-9]{1,3}\",s);ASSERT(?);SET(n=@);UNSET(a);REPI(n,@,SPACE)$ END;WHILE(?)$ END;"
           "IF(?)$ ELSE $ END",
           ';')}};
  if (!templates.contains(sign)) return {sign};
  const std::vector<std::string_view>& forms = templates.at(sign);
  std::string text;
  for (const char letter : depth > kDeepestScript ? forms[0] : choices.Pick(forms))
    text += Expanded(letter, choices, depth + 1);
  return text;
}

}  // namespace

std::string ValidScriptAndInput(Choices& choices) {
  return Cat("SET(n=2,s=\"1\",a[1]=1) ", Expanded('$', choices, 0), " ", Expanded('$', choices, 0),
             "\f", choices.Pick(std::array{"1 2\n", "1\n7 7", "2.5 1e1", ""}));
}

void FuzzChecktestdata(std::string_view bytes) {
  const size_t end = std::min(bytes.find('\f'), bytes.size());
  const std::string text = PlainText(bytes.substr(0, end));
  const std::string_view input = bytes.substr(std::min(end + 1, bytes.size()));
  const absl::StatusOr<ctd::Script> script = ctd::ParseScript(text);
  if (!script.ok() || PlainText(text) != text) return;
  ctd::FormatOf(*script);
  const absl::StatusOr<ctd::Script> wrapped =
      ctd::ParseScript(Cat("REP(1) IF(!1 > 2)\n", text, "\nEND END"));
  if (!wrapped.ok() && Contains(MessageOf(wrapped.status()), "nested too deeply")) return;
  const ctd::MatchLimits limits = {.cpu_ms = 20, .memory_bytes = 1 << 20};
  const ctd::MatchResult::Kind first = ctd::Match(*script, input, limits).kind;
  const ctd::MatchResult::Kind second =
      wrapped.ok() ? ctd::Match(*wrapped, input, limits).kind : ctd::MatchResult::kFaultyScript;
  if (std::max(first, second) >= ctd::MatchResult::kOutOfTime) return;
  CountComparison();
  if (first != second)
    ReportMismatch("wrapped", "A script gives another verdict within a loop that runs once");
}

}  // namespace crosscheck
