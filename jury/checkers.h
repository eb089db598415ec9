// Decides whether an output is right: by the jury's checkers, or else token by token.
#pragma once

#include "jury/sandboxed_jury_program.h"
#include "task/comparison.h"

namespace crosscheck {

enum class CheckerProtocol { kTestlib, kIcpc };

// Which scores a checker may give a test.
struct PointsRule {
  bool ignored = false;
  bool required = false;
  std::string why_forbidden;  // Follows "writes score.txt". Empty when it may give a score.
  double most = 1;            // What a right output is worth. It may be infinite.
  bool bounded = true;        // Whether a score must be from 0 to `most`.
};

// How one test's output is checked.
struct CheckRules {
  std::vector<std::string> arguments;  // With no checker, the flags of the comparison.
  PointsRule points;
};
using CheckRulesOf = std::function<CheckRules(const Test&)>;

struct CheckerSources {
  std::vector<JurySource> programs;  // All must accept. None for the comparison.
  CheckerProtocol protocol = CheckerProtocol::kTestlib;
  Comparison comparison;
  std::vector<std::string> awaited_messages;  // Kept however long the checker's message is.
};

class Checkers {
 public:
  // `sources` must outlive the result.
  static absl::StatusOr<Checkers> Build(const CheckerSources& sources, Builder& builder);

  // For one thread.
  std::unique_ptr<Checker> New(CheckRulesOf rules_of) const;

  // Fails if, on a few of the tests, they pass outputs that cannot be right.
  absl::Status Try(size_t tests, const std::function<Test(size_t)>& test_at,
                   const CheckRulesOf& rules_of) const;

  // Changes with any of their files, and with their compilers.
  std::string Digest() const;

 private:
  const CheckerSources* sources_ = nullptr;
  std::vector<std::unique_ptr<SandboxedJuryProgram>> programs_;
};

}  // namespace crosscheck
