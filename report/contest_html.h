#pragma once

#include "results/contest.h"

namespace crosscheck {

// The mark sheet, and below it each problem's submissions by mistake.
std::string ContestHtml(const ContestResult& result);

}  // namespace crosscheck
