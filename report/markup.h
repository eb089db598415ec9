#pragma once

#include <string>
#include <string_view>

#include "absl/strings/str_replace.h"
#include "base/display.h"
#include "base/strings.h"

namespace crosscheck {

// Safe as text or in a quoted attribute, in both HTML and XML.
inline std::string Escaped(std::string_view text) {
  return absl::StrReplaceAll(
      PrintableLines(text),
      {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {"'", "&#39;"}});
}

inline std::string Element(std::string_view tag, std::string_view text) {
  return Cat("<", tag, ">", Escaped(text), "</", tag, ">");
}

}  // namespace crosscheck
