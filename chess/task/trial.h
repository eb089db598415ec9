// Runs a program on positions, and says which of its answers are wrong.
#pragma once

#include "chess/harness/subject.h"
#include "chess/problems/checker.h"
#include "task/program.h"

namespace crosscheck {

// An input made ready once, for every submission to share.
struct PreparedInput {
  Batch batch;
  std::string text;
  std::string expected;
};

PreparedInput Prepare(const Subject& subject, Batch batch);

Test AsTest(const PreparedInput& input, size_t number = 0);

struct Attempt {
  Verdict verdict = Verdict::kAC;
  Execution run;
  Remark remark;  // The fault to report for a WA.
  // Numbers of cases, ascending: those that are wrong only in letter case, and the others.
  std::vector<uint32_t> miscased;
  std::vector<uint32_t> wrong_cases;

  bool OnlyLetterCase() const { return remark.fault == Fault::kLetterCase; }

  // For a WA.
  uint32_t FirstWrongCase() const {
    return OnlyLetterCase() ? miscased.front() : wrong_cases.front();
  }
};

// The detail of a ruling that rejects an output.
struct WrongAnswers {
  Remark remark;
  std::vector<uint32_t> miscased;
  std::vector<uint32_t> wrong_cases;
  std::string tokens;  // In lower case, and cut when far too long.
};

Attempt AsAttempt(TestRun run);

// A problem, and how strictly it is judged.
struct ChessRules {
  const Subject& subject;
  Domain domain;
  bool ignore_case;
};

std::unique_ptr<Checker> NewChessChecker(const ChessRules& rules);

// It belongs to one thread.
class Trial {
 public:
  Trial(const ChessRules& rules, const Program& program)
      : runner_(program.NewRunner()), checker_(NewChessChecker(rules)) {}

  absl::StatusOr<Attempt> Try(const PreparedInput& input);

 private:
  std::unique_ptr<ProgramRunner> runner_;
  std::unique_ptr<Checker> checker_;
};

}  // namespace crosscheck
