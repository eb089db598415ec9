// A rejected program with the edits that have helped so far, and those still to try on it.
#pragma once

#include "repair/edit_trials.h"

namespace crosscheck {

// A longer fix would be a new program.
inline constexpr size_t kMostFixedLines = 3;
// Of a jury's solution, so that no fix hands it over.
inline constexpr double kMostBorrowed = 0.5;

struct Draft {
  // In the order in which they are tried.
  enum Stage { kOutput, kSlips, kStatements, kBorrowed, kMissing, kLessLikely, kDone };

  bool has_edits_together() const { return stage != kDone || !together.empty(); }

  size_t work() const { return work_together + work_alone; }

  // Moves on to the next stage, and adds its edits to `together`. Without `solutions`, only the
  // output and the statements are edited.
  void FindMoreEdits(const edits::Outline& outline, const std::deque<GuidingTest>& tests,
                     const std::optional<std::vector<edits::Outline>>& solutions,
                     const Graded& graded);

  std::string text;
  std::vector<LineEdit> changes;  // From the original.
  std::optional<WrongOutputOf> failure;
  size_t edit_count = 0;
  double borrowed = 0;
  bool is_restructured = false;  // An edit has changed more than what it prints.

  // Of those with as many edits, the search turns to the one with the least `weight` times work.
  double weight = 1;
  size_t work_together = 0;
  size_t work_alone = 0;

  Stage stage = kOutput;              // The next one.
  std::vector<edits::Edit> together;  // For one switched program.
  std::vector<edits::Edit> less_likely;
  std::deque<edits::Edit> alone;  // Each needs a build of its own.
  // A switched program is not optimised, so it may do otherwise than the draft's own build.
  std::vector<Baseline> switched_baselines;
  std::vector<Baseline> own_baselines;
};

// The sizes and types that a crash or a hint points to, and then the other slips by their odds.
std::vector<edits::Edit> LikeliestSlips(const edits::Outline& outline, const Graded& graded);

}  // namespace crosscheck
