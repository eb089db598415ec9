// What an earlier `verify` found to hold, so that only what has changed runs again. A key stands
// for all that the result depends on, and nothing that failed is ever kept.
#pragma once

#include <set>

#include "grading/result_folder.h"
#include "packages/problem.h"
#include "toolchain/toolchain.h"

namespace crosscheck {

struct ReuseOptions {
  KeptResults results;  // Its folder is not used.
  bool reruns = false;  // Results are then kept, but none is taken.
};

// It belongs to one thread.
class EarlierResults {
 public:
  // The problem's tests must have been made.
  EarlierResults(const Problem& problem, std::string_view jury_digest, const Toolchain& toolchain,
                 ReuseOptions options);

  std::optional<std::string> Find(std::string_view what) const;
  // Nothing forgets an earlier one.
  void Keep(std::string_view what, const std::optional<std::string>& text) const;

  // `how` has the limits of the run.
  std::optional<Graded> Find(const Submission& submission, std::string_view how);
  void Keep(const Submission& submission, std::string_view how, const Graded& graded) const;

  // The paths of the submissions that were found.
  std::set<std::string> reused;

 private:
  std::string KeyOf(std::string_view what) const;

  const Toolchain& toolchain_;
  ReuseOptions options_;
  std::string digest_;
};

}  // namespace crosscheck
