// Views of results. Users' names and outputs stay text in every one.
#pragma once

#include "results/results.h"

namespace crosscheck {

std::string ToTerminal(const Results& results, bool colour);
std::string ToJunit(const Results& results);
std::string ToCsv(const Results& results);

// One page that needs no other file and runs no script.
std::string ToHtml(const Results& results);

}  // namespace crosscheck
