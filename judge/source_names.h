// Some languages care what a source file is called, and the name then depends on its text.
#pragma once

#include "judge/language.h"

namespace crosscheck {

struct SourceNames {
  std::string file;        // The language's `source`, filled in.
  std::string main_class;  // Empty when there is none, or the language has no use for one.
};

SourceNames NamesFor(const Language& language, std::string_view source);

}  // namespace crosscheck
