// Says whether an edit brings a program closer to the answers of a few tests.
#pragma once

#include <deque>

#include "repair/edit_filter.h"

namespace crosscheck {

// One of the few tests that guide a search for a fix.
struct GuidingTest {
  GuidingTest(TestOfSet test, bool is_counterexample);

  TestOfSet test;
  std::string answer;  // Its start.
  bool is_counterexample;
  bool is_tiny;
};

// How a program does on such a test before a further edit.
struct Baseline {
  Verdict verdict = Verdict::kAC;
  std::string output;  // Its start, for a wrong answer.
  double distance = 0;
  int64_t time_ms = 0;  // What an edit may take. 0 if the test is left out.
};

struct WrongOutputOf {
  size_t test = 0;
  std::string output;
};

struct EditTrial {
  enum Kind {
    kNoUse,
    kDifferent,  // It changes the wrong output, but for no better.
    kCloser,
    kPasses,
  };
  Kind kind = kNoUse;
  double remaining = 1;                  // Of the distance from the answers.
  size_t behaviour = 0;                  // The same for edits that give the same outputs.
  std::optional<WrongOutputOf> failure;  // The first wrong answer that is left.
};

class EditTrials {
 public:
  // Runs an edit, or Switched::kOriginal, within about that time.
  using Run =
      std::function<absl::StatusOr<TestRun>(size_t edit, const GuidingTest&, int64_t time_ms)>;

  // `baselines` is extended to the tests whenever they are needed, so they may grow between calls.
  EditTrials(const std::deque<GuidingTest>& tests, std::vector<Baseline>& baselines, Run run,
             int64_t least_ms, int64_t limit_ms)
      : tests_(tests),
        baselines_(baselines),
        run_(std::move(run)),
        least_ms_(least_ms),
        limit_ms_(limit_ms) {}

  // The failing test that an edit must do better on. Nothing if they all pass.
  absl::StatusOr<std::optional<size_t>> Target();

  // One that leaves `most_remaining` or more is of no use. One that does no better on the target
  // has `more_chances` on other failing tests.
  absl::StatusOr<EditTrial> Try(size_t edit, double most_remaining, size_t more_chances = 0);

 private:
  bool IsSlow(size_t test) const;
  absl::StatusOr<EditTrial> TryFrom(std::optional<size_t> target, size_t edit,
                                    double most_remaining);

  const std::deque<GuidingTest>& tests_;
  std::vector<Baseline>& baselines_;
  Run run_;
  int64_t least_ms_;
  int64_t limit_ms_;
};

}  // namespace crosscheck
