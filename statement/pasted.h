// Undoes what copying from a browser does to formulas.
#pragma once

#include <string>
#include <string_view>

namespace crosscheck::statement {

// KaTeX puts each raised or lowered part on lines of its own. For the whole text.
std::string WithScriptsJoined(std::string_view text);

// With ^ and _ for raised and lowered characters, and plain letters for mathematical ones.
std::string WithPlainCharacters(std::string_view text);

// Whether formulas stand twice, as in "1≤n≤1001≤n≤100".
bool RepeatsFormulas(std::string_view text);

// Keeps one copy of each: the LaTeX one, if there is one.
std::string WithFormulasOnce(std::string_view text);

}  // namespace crosscheck::statement
