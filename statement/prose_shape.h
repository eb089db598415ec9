// The layout that the input section describes in words, for a statement that has no sample.
#pragma once

#include "statement/cues.h"

namespace crosscheck::statement {

// Each sentence is taken to describe one line, or one run of lines. Its values are all kAnyToken,
// and have no names. Nothing if a count cannot be placed.
std::optional<inputs::Format> ShapeInProse(const std::vector<Cue>& cues,
                                           const std::vector<Sentence>& sentences);

}  // namespace crosscheck::statement
