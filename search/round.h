// One round of a hunt: inputs that it made up.
#pragma once

#include <deque>

#include "search/counterexample.h"

namespace crosscheck {

// What a hunt's rounds have found besides a failure of the program.
struct SideFindings {
  std::optional<Graded> dispute;  // The first input on which two solutions disagree.
  uint64_t unrepeated_timeouts = 0;
  std::optional<Test> undefined;  // It shows undefined behaviour.
};

// It may outlive its hunt, but is then not assessed.
class Round : public TestSet {
 public:
  Round(Jury& jury, SideFindings& side, BuildKind build = BuildKind::kPlain)
      : jury_(jury), side_(side), build_(build) {}

  // Is told how the program did on a test.
  using NoteRun = std::function<void(const Test&, const TestResult&)>;
  void Add(Test test, NoteRun note_run, Rescale rescale = nullptr);

  // A large text goes to a file below `work`, which lasts as long as the round.
  absl::StatusOr<Contents> Keep(std::string text, const fs::path& work);

  size_t size() const override { return entries_.size(); }
  Test At(size_t number) const override { return entries_[number].test; }
  std::unique_ptr<Checker> NewChecker() const override { return jury_.NewCheckerForMadeUpInputs(); }
  bool is_made_up() const override { return true; }
  BuildKind build() const override { return build_; }

  absl::StatusOr<Assessment> Assess(const RunLog& log, const Program& program,
                                    absl::Duration shrink_time, Graded& graded) const override;

 private:
  struct Entry {
    Test test;
    NoteRun note_run;
    Rescale rescale;
  };

  Jury& jury_;
  SideFindings& side_;
  BuildKind build_;
  std::vector<Entry> entries_;
  std::deque<RemovedLater> files_;
};

}  // namespace crosscheck
