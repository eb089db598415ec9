// Changes to a valid input that break the plain rules of spacing and spelling. Nothing here runs a
// program.
#pragma once

#include "inputs/format.h"

namespace crosscheck {

struct InputChange {
  enum Family { kNoInput, kSurplus, kCut, kSpacing, kSpelling };

  Family family;
  std::string what;  // Follows "accepts".
  std::string text;
};

// `text` ends with a line break. It has the shape of `format`, which tells numbers from text and
// where the input must end.
std::vector<InputChange> InvalidChanges(const inputs::Format& format, bool is_stated,
                                        const std::string& text);

}  // namespace crosscheck
