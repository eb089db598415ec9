// Each layer's share of a whole family of mistakes.
#pragma once

#include "results/mutants.h"

namespace crosscheck {

// A heading, and a row for each family. Empty when the mistakes belong to none.
std::vector<std::vector<std::string>> FamilyTable(const MutantsResult& result);

}  // namespace crosscheck
