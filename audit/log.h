// What the audit of one package has found, done and left out so far.
#pragma once

#include "packages/new_tests.h"
#include "results/audit.h"

namespace crosscheck {

// A finding, with the test that --save writes for it.
struct LoggedFinding {
  AuditFinding finding;
  std::optional<NewTest> test;
  bool lacks_answer = false;  // The test does, until a solution gives it one.
  bool is_harmless = false;   // The test may be added even if the finding is no fault.
  bool is_disputed = false;   // Its answer, or its verdict on an output, may be the wrong one.
  bool was_asked = false;     // The solutions were, for that answer.
  std::string solution;       // The one that fails on the test.
  std::string answered_by;
  std::string key;  // By which it can be withdrawn.
};

// It belongs to one thread. Each entry goes to the check that was begun last.
class AuditLog {
 public:
  void Begin(const std::string& check);

  // The text need not be printable or short. The finding is named on standard error at once.
  void Add(LoggedFinding found);
  // One that is not certain, and that a certain one is to replace.
  void Withdraw(std::string_view key);
  void Did(std::string_view what);
  void LeftOut(std::string_view what);
  void WasHindered(std::string_view what);

  size_t CountOf(std::string_view kind) const;
  bool Has(std::string_view kind) const { return CountOf(kind) > 0; }

  ProblemAudit result;  // Without the findings.
  std::vector<LoggedFinding> findings;

 private:
  size_t check_ = 0;
};

// A word for bash that stands for a file with this text. Nothing if that would be too long to read.
std::optional<std::string> InlineFile(std::string_view text);

// With its first letter in upper case, and a full stop.
std::string Sentence(std::string text);

}  // namespace crosscheck
