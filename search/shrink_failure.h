// Shrinks with warm runs, and believes the result only once fresh runs bear it out.
#pragma once

#include "inputs/shrink.h"
#include "jury/jury_program.h"

namespace crosscheck {

// Whether the input still fails in the same way.
using StillFails = std::function<bool(const std::string& input, Runs runs)>;

// `text` itself unless a smaller input fails. If one does, the last call of `fails` was on it.
inline inputs::Shrunk ShrinkFailingInput(const inputs::Format& format, const std::string& text,
                                         const StillFails& fails, absl::Time deadline) {
  inputs::Shrunk shrunk = inputs::Shrink(
      format, text, [&](const std::string& input) { return fails(input, Runs::kWarm); }, deadline);
  if (shrunk.text != text && !fails(shrunk.text, Runs::kFresh)) shrunk.text = text;
  return shrunk;
}

}  // namespace crosscheck
