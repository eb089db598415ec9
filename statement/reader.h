// From a statement to the format of its inputs, and to the sentences that this leaves out.
#pragma once

#include <span>

#include "inputs/constraints.h"
#include "statement/document.h"

namespace crosscheck::statement {

struct Unread {
  enum Reason {
    kNotUnderstood,
    kBrokenByExample,  // As it was read.
    kDoubtful,         // `detail` says how it was read.
    kNoBound,          // `text` is no sentence, but the name of a value.
    kNoSample,
    kNoInputSection,
  };

  Reason reason = kNotUnderstood;
  std::string text;
  std::string detail;
};

struct StatedConstraint {
  inputs::Constraint constraint;
  std::string sentence;
};

struct StatedFormat {
  inputs::Format format;       // Every example fits it.
  std::vector<Unread> unread;  // If there is none, the statement allows all that the format makes.
  // Not the bounds that only follow from others. A rule is guessed if its sentence only hints at
  // it.
  std::vector<StatedConstraint> constraints;
};

// Fails if there is no example, and the statement does not show the layout either.
absl::StatusOr<StatedFormat> ReadInputFormat(const Document& document,
                                             std::span<const std::string> examples);

// The document's samples, in which each input has been parted from its answer.
std::vector<Sample> SamplesOf(const Document& document);

}  // namespace crosscheck::statement
