// A source on the page, with some of its lines marked.
#pragma once

#include "results/results.h"

namespace crosscheck {

// Empty without --suggest.
std::string AdviceHtml(const Graded& graded);

// The score, and the source with its holes.
std::string EditsHtml(const MutantsResult& result);

}  // namespace crosscheck
