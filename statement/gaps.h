// Makes a usable format of one in which the statement has left things open.
#pragma once

#include "statement/interpretation.h"

namespace crosscheck::statement {

// The examples' rules for these values, such as distinct or sorted, become guesses.
void GuessRulesFromExamples(const std::vector<int>& fields, Interpretation& reading);

// Guesses each bound and alphabet that is still unknown: from a formula elsewhere in the statement,
// or else from the examples. Returns the fields whose upper bound is such a guess.
std::vector<int> GuessMissingBounds(const std::vector<Sentence>& sentences,
                                    Interpretation& reading);

}  // namespace crosscheck::statement
