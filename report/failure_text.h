// Failures as plain text: the board, what was expected, and what to do next.
#pragma once

#include "results/results.h"

namespace crosscheck {

// Tokens on one line, cut when long. "(nothing)" when there are none.
std::string OneLine(std::string_view text, size_t bytes);

// As much of an input as a report shows without being asked for more.
std::string InputStart(const Counterexample& example);

// The test's name, and whether the input was shrunk from it.
std::string TestText(const Counterexample& example);

std::string CounterexampleText(const Counterexample& example);
std::string FindingText(const Finding& finding);
std::string FindingText(const FuzzFinding& finding);

// "cpp (C++17)".
std::string LanguageText(const Graded& graded);

std::string GradedText(const Graded& graded);

inline constexpr std::string_view kSmallerSuspectTitle =
    "This smaller input fails too, but no validator vouches for it, so check that the problem "
    "allows it:";

// The last few lines.
std::string DialogueEnd(const Counterexample& example);

}  // namespace crosscheck
