#include "jury/icpc_checker.h"

#include <cmath>

#include "base/display.h"

namespace crosscheck {
namespace {

constexpr const char* kMessageFile = "judgemessage.txt";
constexpr const char* kScoreFile = "score.txt";
constexpr const char* kMultiplierFile = "score_multiplier.txt";

absl::StatusOr<std::optional<double>> ScoreFrom(const JuryProgram& program, const Execution& run,
                                                const Test& test, const PointsRule& rule) {
  const bool accepted = run.code == kIcpcAccepted;
  const bool multiplies = run.files.contains(kMultiplierFile);
  const char* file = multiplies ? kMultiplierFile : kScoreFile;
  const auto fault = [&](const std::string& how) {
    const std::string decision = Cat(program.title(), accepted ? " accepts " : " rejects ");
    return AsJuryFault(CannotWork(decision, Printable(test.name), ", but ", how),
                       Cat(decision, "it, but ", how));
  };
  const auto unasked = [&](std::string_view why) { return fault(Cat("writes ", file, why)); };
  if (rule.ignored) return std::nullopt;
  if (!run.files.contains(file)) {
    if (accepted && rule.required) return fault(Cat("writes no ", kScoreFile));
    return std::nullopt;
  }
  if (!accepted) return unasked("");
  if (!rule.why_forbidden.empty()) return unasked(rule.why_forbidden);
  if (multiplies && run.files.contains(kScoreFile)) return unasked(" and a score too");
  if (multiplies && std::isinf(rule.most)) return unasked(" for a test whose score has no bound");
  const std::optional<double> number = ParseNumber(Trim(run.files.at(file)));
  const bool in_range =
      number && *number >= 0 && *number <= (multiplies ? 1 : rule.most * (1 + 1e-9));
  if (!number || (rule.bounded && !in_range))
    return fault(Cat("its ", file, " holds ", Quoted(Head(Trim(run.files.at(file)), 1, 40)),
                     ", which cannot be its score"));
  return multiplies ? *number * rule.most : *number;
}

class IcpcChecker : public Checker {
 public:
  IcpcChecker(std::span<const std::unique_ptr<SandboxedJuryProgram>> programs,
              CheckRulesOf rules_of, std::span<const std::string> awaited)
      : programs_(programs), rules_of_(std::move(rules_of)), awaited_(awaited) {
    for (const auto& program : programs) runners_.push_back(program->NewRunner());
  }

  absl::StatusOr<Ruling> Check(const Test& test, const std::string& output) override {
    const CheckRules rules = rules_of_(test);
    Ruling ruling;
    for (size_t i = 0; i < programs_.size() && ruling.accepted; ++i) {
      Invocation invocation =
          IcpcInvocation(*programs_[i], runners_[i]->scratch(), test, rules, submission);
      invocation.input.text = output;
      ASSIGN_OR_RETURN(Execution run, runners_[i]->Invoke(invocation));
      const std::string earlier = std::move(ruling.message);
      ASSIGN_OR_RETURN(ruling,
                       IcpcRuling(*programs_[i], std::move(run), test, rules.points, awaited_));
      ruling.message.insert(0, earlier);
    }
    return ruling;
  }

 private:
  std::span<const std::unique_ptr<SandboxedJuryProgram>> programs_;
  CheckRulesOf rules_of_;
  std::span<const std::string> awaited_;
  std::vector<std::unique_ptr<Runner>> runners_;
};

}  // namespace

Invocation IcpcInvocation(const JuryProgram& program, const fs::path& folder, const Test& test,
                          const CheckRules& rules, const SourceFiles* submission) {
  Invocation invocation = {{},
                           {folder / "test.in", folder / "test.ans", folder / ""},
                           {{"test.in", test.input}, {"test.ans", test.answer}},
                           {kMessageFile, "teammessage.txt", kScoreFile, kMultiplierFile}};
  Extend(invocation.arguments, rules.arguments);
  // A script could run or import an entrant's file by mistake.
  if (submission != nullptr && program.language != "script") {
    std::map<std::string, Contents> sources;
    for (const auto& [name, text] : *submission) sources[name].text = text;
    program.StartBeside(sources, invocation);
  }
  return invocation;
}

absl::StatusOr<Ruling> IcpcRuling(const JuryProgram& program, Execution run, const Test& test,
                                  const PointsRule& points,
                                  std::span<const std::string> awaited_messages) {
  const std::string& message = run.files[kMessageFile];
  if (run.ending != Ending::kExited || (run.code != kIcpcAccepted && run.code != kIcpcRejected)) {
    run.errors += message;
    return program.Fault(run, test.input.file.empty() ? NameWithInput(test) : test.name);
  }
  Ruling ruling = {.accepted = run.code == kIcpcAccepted, .coverage = program.CoverageOf(run)};
  ruling.message =
      Head(message.empty() && !ruling.accepted ? run.errors + run.output : message, 100, 4000);
  for (const std::string& text : awaited_messages) {
    if (Contains(message, text) && !Contains(ruling.message, text))
      Append(ruling.message, "\n", text);
  }
  ASSIGN_OR_RETURN(ruling.score, ScoreFrom(program, run, test, points));
  return ruling;
}

std::unique_ptr<Checker> NewIcpcChecker(
    std::span<const std::unique_ptr<SandboxedJuryProgram>> programs, CheckRulesOf rules_of,
    std::span<const std::string> awaited_messages) {
  return std::make_unique<IcpcChecker>(programs, std::move(rules_of), awaited_messages);
}

}  // namespace crosscheck
