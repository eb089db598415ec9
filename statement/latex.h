// Turns a LaTeX statement, in the style of Kattis, BAPCtools or Polygon, into Markdown. Formulas
// stay as they are.
#pragma once

#include <functional>
#include <optional>

#include "base/status.h"

namespace crosscheck::statement {

// Gives the text of a file that the statement names, or else nothing.
using ReadBeside = std::function<std::optional<std::string>(const std::string& name)>;

bool IsLatex(std::string_view text);

absl::StatusOr<std::string> LatexAsMarkdown(std::string text, const ReadBeside& read_beside);

}  // namespace crosscheck::statement
