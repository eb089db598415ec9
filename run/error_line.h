// Reads the standard error of a program that failed.
#pragma once

#include <string_view>

namespace crosscheck {

// The line that names an exception or a sanitizer's finding. Empty if there is none.
std::string_view TellingLine(std::string_view errors);

}  // namespace crosscheck
