// Which variables can be used where.
#pragma once

#include "repair/edits/outline.h"

namespace crosscheck::edits {

// The one that is in force at `use`, or kNoToken.
int DeclarationFor(const Outline& outline, const Variable& variable, int use);

// "int" for any integer. Empty if it is not known.
std::string_view KindOfType(const Outline& outline, int declaration);

// The declarations that are in force at `use`. Those of the variables used nearest to it come
// first.
std::vector<int> VisibleAt(const Outline& outline, int use, size_t most = SIZE_MAX);

bool IsMentioned(const Outline& outline, std::string_view word);

}  // namespace crosscheck::edits
