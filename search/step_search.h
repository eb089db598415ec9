// Looks for two inputs that differ by 1 in one number, and have different answers. Slips by one and
// rounding errors live at such steps, which random numbers from a wide range never hit.
#pragma once

#include <optional>

#include "base/choices.h"
#include "inputs/format.h"

namespace crosscheck {

class StepSearch {
 public:
  // Nothing if the input has no number that could move far.
  static std::optional<StepSearch> From(const inputs::Format& format, inputs::Node input,
                                        Choices& choices);

  // The input whose answer it needs next. Nothing once it is over.
  std::optional<std::string> Question(const inputs::Format& format, Choices& choices);

  // Nothing for an input that has no answer.
  void Take(const std::optional<std::string>& answer);

 private:
  enum Stage { kNear, kFar, kBetween, kOver };

  int64_t Asked() const;

  inputs::Node input_;
  size_t site_ = 0;
  int64_t near_ = 0;  // It gives `near_answer_`, and `far_` another.
  int64_t far_ = 0;
  std::string near_answer_;
  Stage stage_ = kNear;
};

}  // namespace crosscheck
