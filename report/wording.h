// Puts the facts of a result into words. Every view, JSON included, takes its sentences from here.
#pragma once

#include "results/mutants.h"

namespace crosscheck {

// Its `stored_wording`, if it has that.
Wording WordingOf(const Graded& graded);

// How the edit fails, or what it survived. Empty for one that the tests kill.
std::string SummaryOf(const EditScore& edit);

}  // namespace crosscheck
