#include "repair/fix_proof.h"

#include "absl/time/clock.h"
#include "repair/compiler_flags.h"
#include "repair/constant_answers.h"
#include "repair/differences.h"

namespace crosscheck {
namespace {

constexpr int kRunsOfAFlakyTest = 30;
constexpr size_t kComparedAnswers = 200;
constexpr size_t kTestsWithGarbage = 16;
constexpr absl::Duration kHuntTime = absl::Seconds(5);
constexpr absl::Duration kLongestScreening = absl::Seconds(30);
// After every position, or after thousands of them.
constexpr absl::Duration kShortHuntTime = absl::Seconds(1);

}  // namespace

absl::StatusOr<std::optional<Graded>> FixProver::Pass(const Program& program,
                                                      const std::shared_ptr<const TestSet>& tests,
                                                      absl::Time deadline, Proof& proof,
                                                      Reuse reuse) {
  ASSIGN_OR_RETURN(const TestsRun run, tester_.Run(program, tests, reuse, deadline));
  if (run.failed) proof = {false, run.failed, run.log.failures.front().run.execution.output};
  // What was too slow may be just fast enough on another day.
  const bool is_too_slow =
      rejected_.graded.verdict == Verdict::kTLE && 2 * run.slowest_ms > program.limits.cpu_ms;
  if (!run.finished || is_too_slow) return std::nullopt;
  Graded graded;
  RETURN_IF_ERROR(tests->Assess(run.log, program, absl::ZeroDuration(), graded).status());
  return graded;
}

void FixProver::NoteAnswer(const Test& test) {
  if (test.has_answer && !test.has_blank_answer())
    answers_.push_back(test.answer.Read(kKeptOutputBytes).value_or(""));
}

bool FixProver::PrintsAConstant(const std::string& text) {
  const size_t count =
      std::exchange(has_read_answers_, true) ? 0 : std::min(kComparedAnswers, tests_->size());
  for (size_t i = 0; i < count; ++i) NoteAnswer(tests_->At(i * tests_->size() / count));
  const edits::Syntax& syntax = edits::SyntaxOf(rejected_.given.language.name);
  return PrintsAnswerAsConstant({rejected_.given.text(), syntax}, {text, syntax}, answers_,
                                !log_.has_only_tests);
}

absl::StatusOr<Proof> FixProver::Prove(const std::string& text, bool is_no_luck) {
  ASSIGN_OR_RETURN(
      const std::unique_ptr<BuiltProgram> changed,
      BuiltProgram::Build(rejected_.toolchain.builder(), rejected_.given.WithText(text)));
  if (!changed->program) return Proof();
  for (int i = 0; i < (rejected_.fails_now_and_then() ? kRunsOfAFlakyTest : 1); ++i) {
    for (const TestOfSet& test :
         std::span(counterexamples_).first(i == 0 ? counterexamples_.size() : 1)) {
      ASSIGN_OR_RETURN(const TestRun run, test.RunFresh(*changed->program));
      if (run.verdict != Verdict::kAC) return Proof();
    }
  }
  if (PrintsAConstant(text)) {
    log_.refused_a_constant = true;
    return Proof();
  }
  ASSIGN_OR_RETURN(Proof proof, Check(*changed, is_no_luck));
  if (proof.counterexample) counterexamples_.push_back(*proof.counterexample);
  return proof;
}

absl::StatusOr<bool> FixProver::MayPassByLuck(ProgramSource changed,
                                              std::span<const LineHint> warnings) {
  ASSIGN_OR_RETURN(const bool signs_remain, rejected_.SignsRemainIn(changed, warnings));
  std::optional<Language> language = WithGarbageInVariables(changed.language);
  if (signs_remain || !language) return signs_remain;
  changed.language = *std::move(language);
  ASSIGN_OR_RETURN(const std::unique_ptr<BuiltProgram> built,
                   BuiltProgram::Build(rejected_.toolchain.builder(), std::move(changed)));
  if (!built->program) return false;
  std::vector<TestOfSet> tests = SmallTests(tests_, kTestsWithGarbage);
  Extend(tests, counterexamples_);
  for (const TestOfSet& test : tests) {
    ASSIGN_OR_RETURN(const TestRun run, test.RunFresh(*built->program));
    // Filling a large array takes time.
    if (run.verdict != Verdict::kAC && run.verdict != Verdict::kTLE) return true;
  }
  return false;
}

absl::StatusOr<Proof> FixProver::Check(const BuiltProgram& changed, bool is_no_luck) {
  const SandboxedProgram& program = *changed.program;
  Proof proof;
  ASSIGN_OR_RETURN(const std::optional<Graded> judged, Pass(program, tests_, deadline_, proof));
  if (!judged) return proof;
  ASSIGN_OR_RETURN(const std::vector<LineHint> warnings, rejected_.WarningsIn(changed.given));
  ASSIGN_OR_RETURN(const bool may_be_luck,
                   is_no_luck ? false : MayPassByLuck(changed.given, warnings));
  if (may_be_luck || rejected_.HasNewWarning(warnings)) return proof;
  std::optional<Graded> screened;
  if (const auto screen = program.is_quick ? tests_->Screen() : nullptr) {
    ASSIGN_OR_RETURN(screened, Pass(program, screen, absl::Now() + kLongestScreening, proof));
    if (!screened) return proof;
  }

  Hunted hunted;
  if (!log_.has_only_tests) {
    const absl::Duration time = judged->exhaustive || screened ? kShortHuntTime : kHuntTime;
    ASSIGN_OR_RETURN(hunted, tester_.HuntFor(program, time, absl::ZeroDuration()));
    proof = {false, hunted.counterexample, hunted.output};
    log_.refused_for_a_suspect |=
        hunted.counterexample && !hunted.counterexample->test.validated_by;
    if (hunted.graded.verdict == Verdict::kError)
      log_.on_hunt = std::make_shared<Graded>(hunted.graded);
    if (hunted.graded.verdict != Verdict::kAC) return proof;
  }

  if (changed.built.warm_job) {
    ASSIGN_OR_RETURN(const std::optional<Graded> fresh,
                     Pass(program, tests_, absl::InfiniteFuture(), proof, Reuse::kForMadeUpTests));
    if (!fresh) return proof;
  }
  log_.on_tests = std::make_shared<Graded>(*judged);
  log_.on_hunt = std::make_shared<Graded>(hunted.graded);
  log_.screened = screened ? screened->cases : 0;
  return Proof{true};
}

}  // namespace crosscheck
