#include "jury/checkers.h"

#include "jury/checker_trial.h"
#include "jury/icpc_checker.h"
#include "jury/program_interactor.h"
#include "jury/testlib_checker.h"
#include "task/text_failure.h"

namespace crosscheck {
namespace {

class TokenChecker : public Checker {
 public:
  TokenChecker(const Comparison& comparison, CheckRulesOf rules_of)
      : comparison_(comparison), rules_of_(std::move(rules_of)) {}
  absl::StatusOr<Ruling> Check(const Test& test, const std::string& output) override {
    ASSIGN_OR_RETURN(const Comparison comparison,
                     ParseComparison(rules_of_(test).arguments, comparison_));
    return CompareWithAnswer(test, output, comparison);
  }

 private:
  Comparison comparison_;
  CheckRulesOf rules_of_;
};

// An interactor has had the last word.
class NoChecker : public Checker {
 public:
  absl::StatusOr<Ruling> Check(const Test& /*test*/, const std::string& /*output*/) override {
    return Ruling();
  }
};

class ReplayChecker : public Checker {
 public:
  ReplayChecker(const ProgramInteractor& interactor, std::unique_ptr<Checker> checker,
                CheckRulesOf rules_of)
      : interactor_(interactor), checker_(std::move(checker)), rules_of_(std::move(rules_of)) {}

  absl::StatusOr<Ruling> Check(const Test& test, const std::string& output) override {
    Test with_rules = test;
    with_rules.rules = std::make_shared<CheckRules>(rules_of_(test));
    ASSIGN_OR_RETURN(const Interaction played, interactor_.RunOnOutput(output, with_rules));
    return played.ruling ? *played.ruling : checker_->Check(test, played.execution.output);
  }

 private:
  const ProgramInteractor& interactor_;
  std::unique_ptr<Checker> checker_;
  CheckRulesOf rules_of_;
};

}  // namespace

absl::StatusOr<Checkers> Checkers::Build(const CheckerSources& sources,
                                         const CheckRules& usual_rules, Builder& builder,
                                         const JuryBuildOptions& options) {
  Checkers checkers;
  checkers.sources_ = &sources;
  for (const JurySource& source : sources.programs) {
    ASSIGN_OR_RETURN(checkers.programs_.emplace_back(),
                     SandboxedJuryProgram::Build(builder, source, options));
  }
  if (sources.interactor) {
    ASSIGN_OR_RETURN(checkers.interactor_,
                     ProgramInteractor::Build(sources, usual_rules, builder, options));
  }
  return checkers;
}

std::shared_ptr<const Interactor> Checkers::interactor() const { return interactor_; }

std::unique_ptr<Checker> Checkers::New(CheckRulesOf rules_of) const {
  if (programs_.empty() && interactor_) return std::make_unique<NoChecker>();
  if (programs_.empty())
    return std::make_unique<TokenChecker>(sources_->comparison, std::move(rules_of));
  if (sources_->protocol == CheckerProtocol::kTestlib)
    return NewTestlibChecker(*programs_.front(), std::move(rules_of));
  return NewIcpcChecker(programs_, std::move(rules_of), sources_->awaited_messages);
}

std::unique_ptr<Checker> Checkers::NewForFixedOutputs(CheckRulesOf rules_of) const {
  std::unique_ptr<Checker> checker = New(rules_of);
  if (!interactor_) return checker;
  return std::make_unique<ReplayChecker>(*interactor_, std::move(checker), std::move(rules_of));
}

absl::Status Checkers::Try(size_t tests, const std::function<Test(size_t)>& test_at,
                           const CheckRulesOf& rules_of) const {
  if (programs_.empty() && !interactor_) return absl::OkStatus();
  const std::unique_ptr<Checker> checker = NewForFixedOutputs(rules_of);
  const auto passes = [&](const Test& test, const std::string& output) -> absl::StatusOr<bool> {
    ASSIGN_OR_RETURN(const Ruling ruling, checker->Check(test, output));
    if (!ruling.accepted || !ruling.score) return ruling.accepted;
    // One that gives scores may accept a bad output with a worse score than the answer's.
    if (const PointsRule points = rules_of(test).points; points.bounded)
      return *ruling.score >= points.most;
    if (interactor_) return false;
    ASSIGN_OR_RETURN(const std::string answer, test.answer.Read());
    ASSIGN_OR_RETURN(const Ruling of_answer, checker->Check(test, answer));
    return of_answer.score == ruling.score;
  };
  return CheckItRejectsNonsense(interactor_ ? interactor_->program() : *programs_.front(), tests,
                                test_at, passes, interactor_ == nullptr);
}

std::string Checkers::Digest() const {
  std::string digest = interactor_ ? interactor_->program().digest() : "";
  for (const auto& program : programs_) digest += program->digest();
  return digest;
}

}  // namespace crosscheck
