// Some languages care what a source file is called, and the name then depends on its text.
#pragma once

#include "toolchain/language.h"
#include "toolchain/source.h"

namespace crosscheck {

struct SourceNames {
  std::string file;        // The language's `source`, filled in.
  std::string main_class;  // Empty when there is none, or the language has no use for one.
};

SourceNames NamesFor(const Language& language, const Source& source);

// A compiler's output, with the name that the author gave the source in place of ours.
std::string WithOwnFileName(std::string_view output, const Language& language,
                            const Source& source);

}  // namespace crosscheck
