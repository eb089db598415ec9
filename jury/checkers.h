// Decides whether an output is right: by the jury's checkers, or else token by token.
#pragma once

#include "jury/sandboxed_jury_program.h"
#include "task/comparison.h"

namespace crosscheck {

enum class CheckerProtocol { kTestlib, kIcpc };

using CheckRulesOf = std::function<CheckRules(const Test&)>;

struct CheckerSources {
  std::vector<JurySource> programs;  // All must accept. None for the comparison.
  CheckerProtocol protocol = CheckerProtocol::kTestlib;
  Comparison comparison;
  std::vector<std::string> awaited_messages;  // Kept however long the checker's message is.

  // With one, there is no comparison, and `programs` check the file that it writes.
  std::optional<JurySource> interactor;
  bool is_interactive = true;  // If not, it only reads the output of each pass.
  int most_passes = 1;
};

class ProgramInteractor;

class Checkers {
 public:
  // `sources` must outlive the result. `usual_rules` are those of a new input.
  static absl::StatusOr<Checkers> Build(const CheckerSources& sources,
                                        const CheckRules& usual_rules, Builder& builder,
                                        const JuryBuildOptions& options = {});

  // Null unless the problem has one.
  std::shared_ptr<const Interactor> interactor() const;

  // For one thread.
  std::unique_ptr<Checker> New(CheckRulesOf rules_of) const;

  // The same, but an interactor first gets the output, as from a program that ignores what it says.
  std::unique_ptr<Checker> NewForFixedOutputs(CheckRulesOf rules_of) const;

  // Fails if, on a few of the tests, they pass outputs that cannot be right.
  absl::Status Try(size_t tests, const std::function<Test(size_t)>& test_at,
                   const CheckRulesOf& rules_of) const;

  // Changes with any of their files, and with their compilers.
  std::string Digest() const;

 private:
  const CheckerSources* sources_ = nullptr;
  std::vector<std::unique_ptr<SandboxedJuryProgram>> programs_;
  std::shared_ptr<const ProgramInteractor> interactor_;
};

}  // namespace crosscheck
