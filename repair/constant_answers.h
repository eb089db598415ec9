// Tells a fix that only prints what the tests expect, or that gives an answer away.
#pragma once

#include <span>

#include "repair/edits/outline.h"

namespace crosscheck {

// `answers` are those of the tests that `mended` has passed. If they are all the same, it may not
// come to print just that. Unless it `is_hunted`, it may gain no line of any but a yes or a no.
bool PrintsAnswerAsConstant(const edits::Outline& original, const edits::Outline& mended,
                            std::span<const std::string> answers, bool is_hunted);

// Whether a literal has a word or a mark that none of `known` has. The first of those is the
// original.
bool AddsTextBeyond(const edits::Outline& mended, std::span<const std::string> known);

}  // namespace crosscheck
