// Tells a fix that only prints what the tests expect.
#pragma once

#include <span>

#include "repair/edits/outline.h"

namespace crosscheck {

// `answers` are those of the tests that `mended` has passed. If they are all the same, it may not
// hold them as constants. Unless it `is_hunted`, it may also gain no line that only one test has.
bool PrintsAnswerAsConstant(const edits::Outline& original, const edits::Outline& mended,
                            std::span<const std::string> answers, bool is_hunted);

}  // namespace crosscheck
