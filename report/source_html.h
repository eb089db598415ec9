// A source on the page, with some of its lines marked.
#pragma once

#include "results/results.h"

namespace crosscheck {

// The source if the result has it, with what --suggest found.
std::string AdviceHtml(const Graded& graded);

// The score, and the source with its holes.
std::string EditsHtml(const MutantsResult& result);

}  // namespace crosscheck
