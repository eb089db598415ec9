// Makes a usable format of one in which the statement has left things open.
#pragma once

#include "statement/interpretation.h"

namespace crosscheck::statement {

// Whether a sentence that was not understood sounds like a rule that examples could show.
bool HintsAtRule(std::string_view words);

// The examples' rules for these values, such as distinct or sorted, become guesses: those that the
// words hint at, or all if they hint at none.
void GuessRulesFromExamples(const std::vector<int>& fields, std::string_view words,
                            Interpretation& reading);

// Guesses each bound and alphabet that is still unknown: from a formula elsewhere in the statement,
// or else from the examples. Returns the fields whose upper bound is such a guess.
std::vector<int> GuessMissingBounds(const std::vector<Sentence>& sentences,
                                    Interpretation& reading);

}  // namespace crosscheck::statement
