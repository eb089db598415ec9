// What reports say of a source's lines: hints, suggested fixes, and the scores of edits.
#pragma once

#include "results/results.h"

namespace crosscheck {

// The hints and the suggestion. Empty without --suggest.
std::string AdviceText(const Graded& graded);

// "lines 4 and 7".
std::string FixedLines(const Suggestion& fix);

// For a spreadsheet's cell.
std::string FixOnOneLine(const Suggestion& fix);

// The numbers of submissions that give the same wrong answers, in sets of at least two.
std::vector<std::vector<size_t>> SameWrongAnswers(const std::vector<Graded>& submissions);

// "line 12" over the line, and "becomes" over its edit.
std::string EditText(const EditScore& edit);

// "The score of 20 tests is 95 of 100 wrong edits (95%): ..."
std::string ScoreText(const MutantsResult& result);

}  // namespace crosscheck
