// What every view of a contest says.
#pragma once

#include "results/contest.h"

namespace crosscheck {

// "87.5". Empty for a mark that is open.
std::string Points(std::optional<double> score);

// "WA 87.5", or "-" when nothing was handed in.
std::string MarkText(const Mark& mark);

// The entrants whose sources for one problem are the same, in sets of at least two.
std::vector<std::vector<size_t>> SameSources(const ContestResult& result, size_t problem);

// For each entrant, what a coach should look into. Most are empty. A view that lists the same
// sources elsewhere needs no names here.
std::vector<std::string> RemarksOn(const ContestResult& result, bool with_names);

// With each file's reason.
std::vector<Skipped> UnassignedFiles(const ContestResult& result);

// "30 entrants, 4 problems".
std::string ContestSize(const ContestResult& result);

}  // namespace crosscheck
