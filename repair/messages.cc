#include "repair/messages.h"

#include <charconv>

#include "absl/strings/ascii.h"
#include "base/display.h"
#include "base/strings.h"
#include "run/error_line.h"

namespace crosscheck {
namespace {

constexpr size_t kLongestHint = 240;

int NumberAfter(std::string_view text, std::string_view mark) {
  const size_t at = text.find(mark);
  int number = 0;
  if (at != std::string_view::npos)
    std::from_chars(text.data() + at + mark.size(), text.end(), number);
  return std::max(number, 0);
}

// As in main.cpp:3, main.cs(3,1), main.kt: (3, 1), "main.py", line 3, and line 3 of main.pas.
int LineIn(std::string_view text, std::string_view file) {
  for (const char* mark : {":", "(", ": (", "\", line "}) {
    if (const int line = NumberAfter(text, Cat(file, mark))) return line;
  }
  return Contains(text, Cat(" of ", file)) ? NumberAfter(text, "line ") : 0;
}

std::string_view After(std::string_view text, std::string_view mark) {
  const size_t at = text.find(mark);
  return at == std::string_view::npos ? text : text.substr(at + mark.size());
}

std::string_view Before(std::string_view text, std::string_view mark) {
  return text.substr(0, text.find(mark));
}

LineHint HintAt(int line, std::string_view text) {
  return {line, Printable(Head(Trim(text), 1, kLongestHint))};
}

std::string WhatWentWrong(std::string_view errors) {
  const std::string_view line = TellingLine(errors);
  if (Contains(line, "runtime error: ")) return std::string(After(line, "runtime error: "));
  if (Contains(line, "Sanitizer: stack-overflow"))
    return "the stack overflows, as with endless recursion";
  if (Contains(line, "Sanitizer: SEGV") || Contains(line, "-buffer-"))
    return "it uses memory that is not its own, as with an index out of range";
  if (Contains(errors, "__n < this->size()") || Contains(errors, "__pos <= size()"))
    return "an index is out of range";
  if (Contains(line, "Sanitizer: ") && !Contains(line, "ABRT"))
    return ReplaceAll(Before(After(line, "Sanitizer: "), " "), "-", " ");
  for (const std::string_view other : Lines(errors)) {
    if (Contains(other, "Assertion")) return Cat("Assertion", After(other, "Assertion"));
    if (Contains(other, "what(): ")) return std::string(After(other, "what(): "));
  }
  // Rust and Mono give the reason on the line after the one that announces it.
  if (Contains(line, "panicked at") && line.ends_with(':'))
    return std::string(Before(After(errors, Cat(line, "\n")), "\n"));
  if (!line.empty())
    return std::string(After(After(line, "Exception in thread \""), "\" java.lang."));
  for (const std::string_view other : Lines(errors)) {
    if (Contains(other, "Error: ") || Contains(other, "Overflow: ")) return std::string(other);
  }
  return "it crashes here";
}

}  // namespace

std::vector<int> ErrorLines(std::string_view output, std::string_view file) {
  std::vector<int> lines;
  for (const std::string_view text : Lines(output)) {
    const int line = LineIn(text, file);
    if (line > 0 && !Contains(text, "note: ") && !Contains(text, "warning")) lines.push_back(line);
  }
  return lines;
}

std::vector<int> UnlinkedLines(std::string_view output, std::string_view source) {
  constexpr std::string_view kUndefined = "undefined reference to `";
  const std::vector<std::string_view> code = Lines(source);
  std::vector<int> lines;
  for (const std::string_view text : Lines(output)) {
    if (!Contains(text, kUndefined)) continue;
    const std::string call = Cat(Before(After(text, kUndefined), "'"), "(");
    for (size_t i = 0; i < code.size(); ++i) {
      const size_t at = code[i].find(call);
      if (at != std::string_view::npos && (at == 0 || !absl::ascii_isalnum(code[i][at - 1])))
        lines.push_back(static_cast<int>(i) + 1);
    }
  }
  return lines;
}

std::vector<LineHint> WarningHints(std::string_view output, std::string_view file) {
  std::vector<LineHint> hints;
  bool awaits_declaration = false;
  for (const std::string_view text : Lines(output)) {
    const int line = LineIn(text, file);
    if (Contains(text, "error: ")) awaits_declaration = false;
    if (line > 0 && Contains(text, "[-Werror=")) {
      hints.push_back(HintAt(line, Before(After(text, "error: "), " [-Werror=")));
      awaits_declaration = Contains(text, "uninitialized]");
    } else if (line > 0 && awaits_declaration && Contains(text, "declared here")) {
      // The cure is at the declaration.
      hints.back() = {line, Cat(hints.back().text, " on line ", hints.back().line)};
      awaits_declaration = false;
    }
  }
  return hints;
}

std::vector<LineHint> CrashHints(std::string_view errors, std::string_view file) {
  std::vector<LineHint> hints;
  const bool innermost_is_last = Contains(errors, "(most recent call last)");
  for (const std::string_view text : Lines(errors)) {
    const int line = LineIn(text, file);
    if (line == 0) continue;
    if (Contains(text, "after global variable") || Contains(text, "right of global variable")) {
      hints.push_back(HintAt(line, Cat("the array '", Before(After(text, "variable '"), "'"),
                                       "' is used past its end")));
    } else if (hints.empty() || innermost_is_last) {
      hints = {HintAt(line, WhatWentWrong(errors))};
    }
  }
  return hints;
}

}  // namespace crosscheck
