#include "run/error_line.h"

#include "base/strings.h"

namespace crosscheck {

std::string_view TellingLine(std::string_view errors) {
  const std::vector<std::string_view> lines = Lines(errors);
  for (const std::string_view sign : {"runtime error: ", "SUMMARY: ", "Exception in thread \"",
                                      "terminate called", "panic", "Assertion", "Runtime error"}) {
    for (const std::string_view line : lines) {
      if (Contains(line, sign)) return Trim(line);
    }
  }
  for (size_t i = lines.size(); i-- > 0;) {
    const std::string_view name = lines[i].substr(0, lines[i].find_first_of(": "));
    if (name.ends_with("Error") || name.ends_with("Exception")) return lines[i];
  }
  return "";
}

bool ShowsUndefinedBehaviour(std::string_view errors) {
  const std::string_view line = TellingLine(errors);
  if (Contains(line, "runtime error: ") || Contains(line, "Assertion '")) return true;
  return Contains(line, "SUMMARY: AddressSanitizer") &&
         std::ranges::none_of(
             Words("stack-overflow out-of-memory allocation-size-too-big alloc-dealloc-mismatch"),
             std::bind_front(Contains, line));
}

}  // namespace crosscheck
