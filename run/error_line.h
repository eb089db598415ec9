// Reads the standard error of a program that failed.
#pragma once

#include <string_view>

namespace crosscheck {

// The line that names an exception or a sanitizer's finding. Empty if there is none.
std::string_view TellingLine(std::string_view errors);

// Whether a sanitizer or a check of the C++ library stopped it. They also need more stack and
// memory than the program does, so running out of those does not count.
bool ShowsUndefinedBehaviour(std::string_view errors);

}  // namespace crosscheck
