// Input-format files, which people write and keep. docs/input-format.md has the language.
#pragma once

#include "base/status.h"
#include "inputs/format.h"

namespace crosscheck::inputs {

inline constexpr size_t kLargestFormatFile = 64 << 10;

// An error starts with "LINE:COLUMN: ".
absl::StatusOr<Format> ReadFormat(std::string_view bytes);

// With its version, and each line of `comments` after a #.
std::string FormatFileText(const Format& format, std::string_view comments = "");

}  // namespace crosscheck::inputs
