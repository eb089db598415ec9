// The flags with which each built-in compiler tells more than it does for judging.
#pragma once

#include <optional>

#include "toolchain/language.h"

namespace crosscheck {

// It reports every error, and not only the first few.
Language ListingAllErrors(Language language);

// The warnings that often mean a wrong result are errors. Nothing where there are none.
std::optional<Language> FailingOnWarnings(Language language);

// A local variable without a first value holds garbage, and never a lucky zero. Nothing where no
// flag does that.
std::optional<Language> WithGarbageInVariables(Language language);

// Its `sanitize` command checks indexes and overflow, and a crash names its line. Nothing where
// the usual build does all that it can.
std::optional<Language> WithRunTimeChecks(Language language);

}  // namespace crosscheck
