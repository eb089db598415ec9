// Turns a statement's formulas into bounds and rules. No word of any language matters here.
#pragma once

#include "statement/interpretation.h"

namespace crosscheck::statement {

// False if it could not be used whole. One that only says how far an index runs needs no rule.
bool ApplyRelation(const Sentence& sentence, const Math& math, Interpretation& reading);

// With fields in place of mentions. Nothing unless each of its names has exactly one.
std::optional<Formula> WithFields(const Sentence& sentence, const Formula& formula,
                                  const Interpretation& reading);

}  // namespace crosscheck::statement
