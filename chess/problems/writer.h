// Cases and answers in the statement's exact format.
#pragma once

#include <span>
#include <string>

#include "chess/problems/problem.h"

namespace crosscheck {

std::string FormatInput(const Rules& rules, std::span<const Position> batch);

// The lines of one case, without the count.
void AppendCase(const Rules& rules, const Position& position, std::string& text);

inline std::string FormatAnswer(bool yes) { return yes ? "YES\n" : "NO\n"; }
std::string FormatAnswer(int number);
std::string FormatAnswer(const SquareList& squares);

// Removes one answer's lines from the front of `answers`, and returns them.
std::string_view TakeAnswer(const Rules& rules, std::string_view& answers);

// Whether two answers have the same tokens, in any order.
bool SameAnswer(std::string_view a, std::string_view b);

}  // namespace crosscheck
