#include "audit/checker_trials.h"

#include "absl/strings/ascii.h"
#include "absl/time/clock.h"
#include "base/display.h"
#include "base/parallel.h"
#include "packages/expectation.h"
#include "search/behaviour.h"

namespace crosscheck {
namespace {

using enum OutputChange::Verdict;

constexpr int64_t kCheckerLimitMs = 3000;
constexpr int64_t kSolutionLimitMs = 5000;
constexpr size_t kMostRightOutputs = 16;
constexpr uint64_t kLargestInput = 1 << 20;
constexpr uint64_t kLargestAnswer = 256 << 10;
constexpr size_t kMostFailures = 3;
constexpr int kRunsOfAnInteractor = 24;
constexpr const char* kHangs = "hangs";

// The smallest, but first one for each shape of answer.
std::vector<const ProblemTest*> TestsToChange(const Problem& problem) {
  std::multimap<uint64_t, const ProblemTest*> by_size;
  for (const ProblemTest& test : problem.data.tests) {
    // Any output may get all that such a test is worth.
    const PointsRule points = problem.CheckRulesFor(test).points;
    const bool is_worthless = points.ignored || (points.required && points.most == 0);
    if (!is_worthless && test.input.size() <= kLargestInput && test.answer.size() <= kLargestAnswer)
      by_size.emplace(test.input.size() + test.answer.size(), &test);
  }
  std::set<uint32_t> shapes;
  std::vector<const ProblemTest*> tests;
  std::vector<const ProblemTest*> later;
  for (const auto& [size, test] : by_size)
    (shapes.insert(ShapeOf(test->answer.Read(200).value_or(""))).second ? tests : later)
        .push_back(test);
  Extend(tests, later);
  tests.resize(std::min(tests.size(), kMostRightOutputs));
  return tests;
}

// In the first pass.
std::string WhatWasSaid(std::string_view dialogue) {
  std::string said;
  for (const std::string_view line : Lines(dialogue.substr(0, dialogue.find("\n---\n")))) {
    if (line.starts_with('>')) Append(said, line.substr(1), "\n");
  }
  return said;
}

// The same for two failures at one place in the checker.
std::string KeyOf(std::string how) {
  if (Contains(how, "takes more than")) return kHangs;
  how = how.substr(0, how.find_first_of("'\""));
  std::erase_if(how, [](char letter) { return absl::ascii_isdigit(letter) || letter == '-'; });
  return Cat("fails ", how);
}

}  // namespace

std::string_view CheckerTrials::title() const {
  return sources_.interactor ? "the interactor" : is_program() ? "the checker" : "the comparison";
}

absl::Status CheckerTrials::Build(Builder& builder, const JuryBuildOptions& options,
                                  std::optional<Checkers>& checkers) {
  ASSIGN_OR_RETURN(checkers, Checkers::Build(sources_, {}, builder, options));
  for (int thread = 0; thread < package_.options.jobs; ++thread)
    by_thread_[{&*checkers, thread}] =
        checkers->NewForFixedOutputs(RulesOfOwnTests(package_.problem));
  return absl::OkStatus();
}

absl::Status CheckerTrials::AddOutput(const Right& right, std::string text) {
  ASSIGN_OR_RETURN(std::string input, right.test->input.Read());
  outputs_.push_back({std::move(input), std::move(text)});
  rights_.push_back(right);
  return absl::OkStatus();
}

absl::Status CheckerTrials::Prepare() {
  const auto shorten = [](JurySource& source) {
    source.limits.time_ms = std::min(source.limits.time_ms, kCheckerLimitMs);
  };
  std::ranges::for_each(sources_.programs, shorten);
  if (sources_.interactor) shorten(*sources_.interactor);
  RETURN_IF_ERROR(Build(package_.task.toolchain().builder(), {}, plain_));
  RETURN_IF_ERROR(FindRightOutputs());
  changes_.emplace(std::span(outputs_).first(accepted_outputs), package_.terms.on_output);
  return outputs_.empty() ? CannotWork("no test is small enough") : absl::OkStatus();
}

absl::StatusOr<bool> CheckerTrials::Sanitize() {
  const auto is_native = [](const JurySource& source) {
    return source.files.submission.language->warm == kNativeWarm;
  };
  if (std::ranges::none_of(sources_.programs, is_native) &&
      !(sources_.interactor && is_native(*sources_.interactor)))
    return false;
  RETURN_IF_ERROR(
      Build(package_.task.toolchain().sanitizing_builder(), {.sanitized = true}, sanitized_));
  return true;
}

absl::StatusOr<Ruling> CheckerTrials::Check(const Checkers& checkers, const ProblemTest& test,
                                            const std::string& output, int thread) {
  Checker& checker = *by_thread_.at({&checkers, thread});
  checker.submission = &some_solution_;
  return checker.Check(test, output);
}

absl::Status CheckerTrials::FindRightOutputs() {
  const JurySubmission* solution = SolutionToEdit(package_.problem);
  if (solution != nullptr) {
    const fs::path& file = solution->program.submission.file;
    some_solution_[file.filename()] = SourceText(file);
  }
  std::vector<std::pair<const ProblemTest*, std::string>> refused;
  const auto take = [&](const ProblemTest* test, std::string text) -> absl::Status {
    const absl::Time start = absl::Now();
    const absl::StatusOr<Ruling> ruling = Check(*plain_, *test, text, 0);
    if (!ruling.ok() && !JuryFaultIn(ruling.status())) return ruling.status();
    if (!ruling.ok() || !ruling->accepted || ruling->score == 0) {
      refused.emplace_back(test, std::move(text));
      return absl::OkStatus();
    }
    slowest_right_ = std::max(slowest_right_, absl::Now() - start);
    return AddOutput({test, ruling->score}, std::move(text));
  };
  for (const ProblemTest* test : TestsToChange(package_.problem)) {
    ASSIGN_OR_RETURN(std::string answer, test->answer.Read());
    if (sources_.interactor || (is_program() && test->has_blank_answer())) {
      refused.emplace_back(test, "");
    } else {
      RETURN_IF_ERROR(take(test, std::move(answer)));
    }
  }
  // An answer file may be only a hint for the checker.
  const auto solve = [&](const Program& program, const ProgramSource& /*source*/) -> absl::Status {
    for (const auto& [test, answer] : std::exchange(refused, {})) {
      Test recorded = *test;
      recorded.records_dialogue = true;
      ASSIGN_OR_RETURN(const ProgramRun run, program.NewRunner()->Run(recorded));
      RETURN_IF_ERROR(take(test, run.dialogue ? WhatWasSaid(*run.dialogue) : run.execution.output));
    }
    return absl::OkStatus();
  };
  if (solution != nullptr && !refused.empty())
    RETURN_IF_ERROR(package_.WithProgram(*solution, kSolutionLimitMs, solve));
  accepted_outputs = outputs_.size();
  for (auto& [test, text] : refused) RETURN_IF_ERROR(AddOutput({test}, std::move(text)));
  return absl::OkStatus();
}

std::vector<CheckerTrial> CheckerTrials::TrialsOf(size_t right) const {
  std::vector<OutputChange> changes = StatedChanges(outputs_[right], package_.terms, !is_program());
  if (is_program()) Extend(changes, changes_->Of(outputs_[right]));
  const bool minds_spacing =
      IsOneOf("space_change_sensitive", rights_[right].test->settings->checker);
  return Mapped(changes, [&](OutputChange& change) {
    // A dialogue may be over before the surplus comes.
    if (right >= accepted_outputs || (change.family == "spacing" && minds_spacing) ||
        (sources_.interactor && (change.family == "surplus" || change.verdict == kLikelyWrong)))
      change.verdict = kEither;
    return CheckerTrial{right, std::move(change)};
  });
}

bool CheckerTrials::IsSettled(const CheckerTrial& trial) const {
  const std::set<std::string>& found = package_.checker_faults;
  const OutputChange& change = trial.change;
  return (found.contains(kHangs) && found.contains(Cat(kHangs, change.family))) ||
         (!sanitized_ && (found.contains(Cat(change.family, " for sure")) ||
                          (!change.is_sure() && found.contains(std::string(change.family)))));
}

absl::Status CheckerTrials::Run(std::span<CheckerTrial> trials) {
  absl::Status status = TryEach(trials.size(), package_.options.jobs, [&](size_t i, int thread) {
    CheckerTrial& trial = trials[i];
    trial.ruling = Check(sanitized_ ? *sanitized_ : *plain_, *rights_[trial.right].test,
                         trial.change.text, thread);
    return JuryFaultIn(trial.ruling.status()) ? absl::OkStatus() : trial.ruling.status();
  });
  for (CheckerTrial& trial : trials) {
    if (!trial.ruling.ok() && !JuryFaultIn(trial.ruling.status())) continue;
    ++runs;
    RETURN_IF_ERROR(trial.ruling.ok() ? JudgeRuling(trial)
                                      : JudgeFailure(trial, *JuryFaultIn(trial.ruling.status())));
  }
  return status;
}

absl::Status CheckerTrials::JudgeFailure(const CheckerTrial& trial, std::string how) {
  const OutputChange& change = trial.change;
  std::set<std::string>& found = package_.checker_faults;
  if (KeyOf(how) == kHangs) found.insert(Cat(kHangs, change.family));
  if (!found.insert(KeyOf(how)).second) return absl::OkStatus();
  const bool is_undefined = Contains(how, "has undefined behaviour");
  bool needs_sanitizers = false;
  if (sanitized_) {
    absl::Status plain = Check(*plain_, *rights_[trial.right].test, change.text, 0).status();
    const std::optional<std::string> plainly = JuryFaultIn(plain);
    if (!plainly && (!plain.ok() || !is_undefined)) return plain;
    if (plainly && KeyOf(*plainly) != KeyOf(how) && !found.insert(KeyOf(*plainly)).second)
      return absl::OkStatus();
    needs_sanitizers = !plainly;
    if (!is_undefined) how = *plainly;
  }
  if (package_.log.CountOf(kCheckerFails) >= kMostFailures) return absl::OkStatus();
  // An overflow in reading a number is seldom of consequence, and a checker may just be slow.
  const bool is_memory_fault = Contains(how, "AddressSanitizer") || Contains(how, "Assertion") ||
                               Contains(how, "out of bounds");
  const bool certain =
      needs_sanitizers
          ? is_memory_fault
          : KeyOf(how) != kHangs || 10 * slowest_right_ < absl::Milliseconds(kCheckerLimitMs);
  Log(kCheckerFails, certain, Cat("Given ", change.what, ", ", ReplaceAll(how, "/box/", "")), trial,
      needs_sanitizers);
  return absl::OkStatus();
}

bool CheckerTrials::Passes(const Ruling& ruling, const Right& right) const {
  const bool loses_points =
      right.score && ruling.score && !SameScore(*ruling.score, *right.score) &&
      (!package_.problem.CheckRulesFor(*right.test).points.bounded || *ruling.score < *right.score);
  return ruling.accepted && !loses_points;
}

absl::StatusOr<bool> CheckerTrials::IsSteady(const CheckerTrial& trial) {
  const Right& right = rights_[trial.right];
  for (int i = 0; sources_.interactor && i < kRunsOfAnInteractor; ++i) {
    const bool is_changed = i % 2 == 0;
    const absl::StatusOr<Ruling> again =
        Check(*plain_, *right.test, is_changed ? trial.change.text : outputs_[trial.right].text, 0);
    if (!again.ok())
      return JuryFaultIn(again.status()) ? absl::StatusOr<bool>(false) : again.status();
    if (Passes(*again, right) != (!is_changed || Passes(*trial.ruling, right))) return false;
  }
  return true;
}

absl::Status CheckerTrials::JudgeRuling(const CheckerTrial& trial) {
  const OutputChange& change = trial.change;
  const Ruling& ruling = *trial.ruling;
  std::set<std::string>& found = package_.checker_faults;
  const bool is_right = change.verdict <= kLikelyRight;
  if (change.verdict == kEither || Passes(ruling, rights_[trial.right]) == is_right ||
      IsSettled(trial) || sanitized_ || accepted_outputs == 0)
    return absl::OkStatus();
  ASSIGN_OR_RETURN(const bool is_steady, IsSteady(trial));
  // If it plays at random, no fixed output is right.
  if (!is_steady) accepted_outputs = 0;
  if (!is_steady) return absl::OkStatus();
  const bool certain = change.is_sure();
  if (certain && found.contains(std::string(change.family))) package_.log.Withdraw(change.family);
  found.insert({std::string(change.family), Cat(change.family, certain ? " for sure" : "")});
  const std::string said = is_right ? std::string(Trim(Head(Trim(ruling.message), 1, 200))) : "";
  Log(is_right ? kCheckerRejects : kCheckerAccepts, certain,
      Cat(title(), is_right ? " rejects " : " accepts ", change.what, said.empty() ? "" : ": ",
          said),
      trial);
  return absl::OkStatus();
}

void CheckerTrials::Log(const char* kind, bool certain, const std::string& message,
                        const CheckerTrial& trial, bool needs_sanitizers) const {
  const ProblemTest& test = *rights_[trial.right].test;
  const std::string& output = trial.change.text;
  const std::string input = package_.problem.folder.Shown(test.given_input);
  const std::string answer = package_.problem.folder.Shown(test.given_answer);
  const std::optional<std::string> file = InlineFile(output);
  const bool can_check =
      file && !needs_sanitizers && !sources_.interactor && Exists(input) && Exists(answer);
  // The checker fails on it for sure, but the output itself may be right or wrong.
  const bool is_disputed =
      !trial.change.is_sure() && !IsOneOf(trial.change.family, Words("garbled huge negative"));
  package_.log.Add(
      {.finding = {.kind = kind,
                   .certain = certain,
                   .message = Sentence(message),
                   .input = outputs_[trial.right].input,
                   .output = output,
                   .test = test.name,
                   .statement =
                       trial.change.family == "tolerance" ? package_.terms.tolerance_sentence : "",
                   .command = can_check
                                  ? package_.Command("check", Cat(ShellWord(input), " ", *file, " ",
                                                                  ShellWord(answer)))
                                  : package_.AuditCommand(kCheckerCheck)},
       .test = NewTest{trial.change.verdict <= kLikelyRight ? NewTest::kValidOutput
                                                            : NewTest::kInvalidOutput,
                       &test, test.input, test.answer, output},
       .is_disputed = is_disputed,
       .key = std::string(trial.change.family)});
}

}  // namespace crosscheck
