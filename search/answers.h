// Gets the jury's answers to made-up inputs, and learns how large an input its solution can take.
#pragma once

#include <atomic>

#include "search/input_maker.h"

namespace crosscheck {

struct Candidate {
  InputMaker::Made made;
  std::optional<bool> valid;          // Nothing if its turn did not come.
  std::optional<std::string> answer;  // Empty if the jury has no solution.
  bool is_unanswered = false;         // It is to run all the same, with an empty `answer`.
  bool crashes = false;               // The solution does, and that is not known to be its fault.
};

class Answers {
 public:
  // Inputs as short as `shortest_example` are always asked about.
  Answers(Jury& jury, size_t shortest_example) : jury_(jury), shortest_example_(shortest_example) {}

  // Validates and answers as many as there is time for. Several threads may call it at once.
  absl::Status Give(std::span<Candidate> candidates, absl::Time deadline);

  // For a valid input. It stays without one unless inputs of about its size got theirs quickly.
  absl::Status GiveIfQuick(const std::string& input, Test& test);

  // Between rounds.
  void NoteAnswered(size_t bytes) { longest_answered_ = std::max(longest_answered_, bytes); }

  // Inputs of this size or more get no answer. SIZE_MAX if there is no such size.
  size_t too_long() const { return too_long_; }
  // Short inputs on which the solution gave up.
  int odd_timeouts() const { return odd_timeouts_; }

 private:
  absl::Status Take(Candidate& candidate, Execution run, bool warm);

  Jury& jury_;
  size_t shortest_example_;
  std::atomic<size_t> too_long_ = SIZE_MAX;
  std::atomic<int> odd_timeouts_ = 0;
  size_t longest_answered_ = 0;
  absl::Time next_quick_answer_ = absl::InfinitePast();
};

}  // namespace crosscheck
