// Turns a saved page into Markdown, with its formulas as LaTeX between dollar signs.
#pragma once

#include "base/status.h"

namespace crosscheck::statement {

bool IsHtml(std::string_view text);

// Refuses a page with so many tags that parsing it could take long.
absl::StatusOr<std::string> HtmlAsMarkdown(std::string html);

}  // namespace crosscheck::statement
