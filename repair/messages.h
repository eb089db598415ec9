// Reads line numbers out of what compilers, sanitizers and runtimes print. `file` is the name
// under which the source was built.
#pragma once

#include "results/judge.h"

namespace crosscheck {

// Every line that a compiler's errors are on.
std::vector<int> ErrorLines(std::string_view output, std::string_view file);

// Those that call a function which the linker does not find. C lets such a call compile.
std::vector<int> UnlinkedLines(std::string_view output, std::string_view source);

// From GCC's warnings that were made errors.
std::vector<LineHint> WarningHints(std::string_view output, std::string_view file);

// From the standard error of a program that crashed.
std::vector<LineHint> CrashHints(std::string_view errors, std::string_view file);

}  // namespace crosscheck
