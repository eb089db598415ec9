#include "repair/fix_search.h"

#include <set>

#include "absl/time/clock.h"
#include "base/display.h"
#include "base/interrupt.h"
#include "repair/candidates.h"
#include "repair/compiler_flags.h"
#include "repair/differences.h"
#include "repair/draft_queue.h"
#include "repair/edits/blocks.h"
#include "repair/fix_proof.h"

namespace crosscheck {
namespace {

using edits::Edit;

constexpr size_t kOpeningTests = 16;
constexpr size_t kMadeUpTests = 16;
constexpr absl::Duration kTimeToMakeUpTests = absl::Milliseconds(200);
constexpr uint64_t kLongestMadeUpAnswer = 1 << 10;
constexpr size_t kMostSolutions = 3;
constexpr size_t kFirstLoneEdits = 3;
// What an edit may take on a tiny input.
constexpr int64_t kLeastNativeMs = 8;
constexpr int64_t kLeastOtherMs = 30;
// Of the distance from the answers.
constexpr double kLeftByACure = 0.1;

// The target may suffer from two faults, where another test shows one alone.
size_t MoreChances(const Draft& draft, const Edit& edit) {
  if (edit.kind == Edit::kOutput) return 3;
  return draft.edit_count == 0 && edit.kind != Edit::kBorrowed ? 1 : 0;
}

class FixSearch {
 public:
  FixSearch(Rejected& rejected, const TestOfSet& failed, std::shared_ptr<const TestSet> tests,
            EditTester& tester, absl::Time deadline)
      : rejected_(rejected),
        tester_(tester),
        deadline_(deadline),
        tests_(std::move(tests)),
        prover_(rejected, failed, tests_, tester, deadline, log_),
        guides_{{failed, true}} {
    with_garbage_.language =
        WithGarbageInVariables(with_garbage_.language).value_or(with_garbage_.language);
  }

  absl::Status Run(std::span<const Submission> solutions) {
    for (const TestOfSet& test : SmallTests(tests_, kOpeningTests))
      guides_.emplace_back(test, false);
    Draft root = {original_};
    const TestRun& run = rejected_.failure.run;
    if (HasOutputToMend(run)) root.failure = {0, run.execution.output.substr(0, kKeptOutputBytes)};
    drafts_.Add(root);
    RETURN_IF_ERROR(AddMadeUpTests());
    if (!log_.has_only_tests) {
      ReadSolutions(solutions);
      RETURN_IF_ERROR(TryWhatHintsPointAt(root));
    }
    for (Draft* draft = drafts_.Next(); draft != nullptr && GoesOn(); draft = drafts_.Next()) {
      const bool is_alone = !draft->alone.empty() && (!draft->has_edits_together() ||
                                                      draft->work_alone < draft->work_together / 2);
      RETURN_IF_ERROR(is_alone ? TryAlone(*draft) : TryTogether(*draft));
    }
    log_.ran_out_of_time = absl::Now() >= deadline_;
    return Interrupted() && !graded_.suggestion ? InterruptedError() : absl::OkStatus();
  }

 private:
  bool GoesOn() const { return !graded_.suggestion && absl::Now() < deadline_ && !Interrupted(); }

  // Those in the program's own language lend the most.
  void ReadSolutions(std::span<const Submission> all) {
    std::vector<Submission> chosen(all.begin(), all.end());
    SortBy(chosen, [&](const Submission& one) {
      const edits::Syntax& syntax = edits::SyntaxOf(one.language->name);
      return std::pair(&syntax != &outline_.syntax,
                       syntax.has_preprocessor != outline_.syntax.has_preprocessor);
    });
    solutions_.emplace();
    for (const Submission& one : chosen) {
      const std::string& text =
          solution_texts_.emplace_back(ReplaceAll(SourceText(one.file), "\r\n", "\n"));
      if (text.size() <= edits::kLargestSource)
        solutions_->emplace_back(text, edits::SyntaxOf(one.language->name));
      if (solutions_->size() == kMostSolutions) break;
    }
  }

  // That is often the size of a global array, which no switched program holds. A cure for undefined
  // behaviour is worth going on from, even if no test shows a gain.
  absl::Status TryWhatHintsPointAt(const Draft& root) {
    Candidates cured;
    std::optional<Edit> all;
    for (const Edit& edit : LikeliestSlips(outline_, graded_)) {
      if (!edit.changes_storage || graded_.edits_tried == kFirstLoneEdits || !GoesOn()) break;
      ++graded_.edits_tried;
      const std::string text = edits::Apply(original_, edit);
      RETURN_IF_ERROR(Prove(text, false).status());
      if (graded_.hints.empty() || !GoesOn()) continue;
      ASSIGN_OR_RETURN(const bool cures, rejected_.IsCuredIn(rejected_.given.WithText(text)));
      if (!cures) continue;
      cured.Add(edit, {EditTrial::kCloser, kLeftByACure, 0, root.failure});
      if (!all) all = edit;
      if (edit.begin < all->end) continue;
      all = edits::Both(original_, *all, edit);
      RETURN_IF_ERROR(Prove(edits::Apply(original_, *all), false).status());
      cured.Add(*all, {EditTrial::kCloser, kLeftByACure / 2, 0, root.failure});
    }
    AddDrafts(root, cured);
    return absl::OkStatus();
  }

  // A handful of tests would let too many wrong edits through.
  absl::Status AddMadeUpTests() {
    ASSIGN_OR_RETURN(const std::unique_ptr<BuiltProgram> built,
                     BuiltProgram::Build(builder_, rejected_.given));
    if (!built->program) return CannotWork("it no longer compiles");
    limit_ms_ = built->program->limits.cpu_ms;
    if (log_.has_only_tests || tests_->size() > 2 * kOpeningTests) return absl::OkStatus();
    ASSIGN_OR_RETURN(const std::vector<TestOfSet> made,
                     tester_.MadeUpTests(*built->program, kMadeUpTests, kTimeToMakeUpTests));
    for (const TestOfSet& test : made) {
      if (test.test.answer.size() <= kLongestMadeUpAnswer) guides_.emplace_back(test, false);
      prover_.NoteAnswer(test.test);
    }
    return absl::OkStatus();
  }

  EditTrials TrialsOf(EditFilter& filter, std::vector<Baseline>& baselines) {
    const auto run = [&filter](size_t edit, const GuidingTest& test, int64_t time_ms) {
      return filter.Run(edit, test.test, time_ms,
                        edit == edits::Switched::kOriginal && !test.is_tiny);
    };
    return {guides_, baselines, run,
            outline_.syntax.has_preprocessor ? kLeastNativeMs : kLeastOtherMs, limit_ms_};
  }

  absl::Status Build(EditFilter& filter) {
    RETURN_IF_ERROR(filter.Build(builder_, deadline_, latest_switched_));
    if (filter.program()) latest_switched_ = filter.program();
    return absl::OkStatus();
  }

  absl::Status TryTogether(Draft& draft) {
    const edits::Outline outline(draft.text, outline_.syntax);
    // Fewer edits would not be worth a build.
    while (draft.together.size() < kWorkOfABuild && draft.stage != Draft::kDone)
      draft.FindMoreEdits(outline, guides_, solutions_, graded_);
    const auto rest = draft.together.begin() + static_cast<ptrdiff_t>(std::min(
                                                   draft.together.size(), EditFilter::kMostEdits));
    const std::vector<Edit> batch(draft.together.begin(), rest);
    draft.together.erase(draft.together.begin(), rest);
    if (batch.empty()) return absl::OkStatus();
    EditFilter filter(with_garbage_, outline, batch, edits::Purpose::kMend);
    RETURN_IF_ERROR(Build(filter));
    if (filter.program()) draft.work_together += kWorkOfABuild;
    EditTrials trials = TrialsOf(filter, draft.switched_baselines);
    std::map<Edit::Kind, Candidates> by_kind;
    std::vector<Edit> put_off;
    for (size_t i = 0; i < batch.size() && GoesOn(); ++i) {
      Candidates& candidates = by_kind[batch[i].kind];
      // New code could make up for a slip that shows only once the right text is printed.
      const bool waits_for_output_edits = batch[i].kind > Edit::kStatement &&
                                          !draft.is_restructured &&
                                          by_kind[Edit::kOutput].HasGain();
      if (filter.IsPutOff(i) || waits_for_output_edits) {
        put_off.push_back(batch[i]);
      } else if (!filter.Holds(i)) {
        // It will seldom compile on its own either.
        if (draft.edit_count == 0 || !filter.IsBlamed(i)) draft.alone.push_back(batch[i]);
      } else {
        ++draft.work_together;
        ++graded_.edits_tried;
        ASSIGN_OR_RETURN(const std::optional<size_t> target, trials.Target());
        if (draft.changes.empty()) NoteSteadiness(draft.switched_baselines[0]);
        ASSIGN_OR_RETURN(const EditTrial trial,
                         trials.Try(i, candidates.Bar(), MoreChances(draft, batch[i])));
        // Undefined behaviour may not show in this build, and then a pass says little.
        if (!target && trial.kind == EditTrial::kPasses) draft.alone.push_back(batch[i]);
        if (target) RETURN_IF_ERROR(Consider(draft, batch[i], trial, is_steady_, candidates));
      }
    }
    NoteSuspects(draft.switched_baselines);
    draft.together.insert(draft.together.begin(), put_off.begin(), put_off.end());
    for (const auto& [kind, candidates] : by_kind) AddDrafts(draft, candidates);
    return absl::OkStatus();
  }

  absl::Status TryAlone(Draft& draft) {
    const Edit edit = std::move(draft.alone.front());
    draft.alone.pop_front();
    draft.work_alone += kWorkOfABuild;
    ++graded_.edits_tried;
    RETURN_IF_ERROR(rejected_.RunWithChecks());
    std::map<size_t, std::unique_ptr<BuiltProgram>> builds;
    const auto run = [&](size_t version, const GuidingTest& test,
                         int64_t /*time_ms*/) -> absl::StatusOr<TestRun> {
      std::unique_ptr<BuiltProgram>& built = builds[version];
      if (!built) {
        const std::string text =
            edits::Apply(draft.text, version == edits::Switched::kOriginal ? Edit() : edit);
        ASSIGN_OR_RETURN(built, BuiltProgram::Build(builder_, rejected_.given.WithText(text)));
      }
      if (!built->program) return TestRun{Verdict::kCE};
      ASSIGN_OR_RETURN(ProgramRun ran, built->program->NewRunner()->Run(test.test.test));
      TestRun checked = {ran.verdict, std::move(ran.execution)};
      RETURN_IF_ERROR(CheckOutput(test.test, checked));
      return checked;
    };
    ASSIGN_OR_RETURN(const EditTrial trial,
                     EditTrials(guides_, draft.own_baselines, run, limit_ms_, limit_ms_).Try(0, 1));
    Candidates candidates;
    if (trial.kind != EditTrial::kDifferent)
      RETURN_IF_ERROR(Consider(draft, edit, trial, false, candidates));
    AddDrafts(draft, candidates);
    return absl::OkStatus();
  }

  // A draft that fails only on made-up tests never gets as far as a proof.
  void NoteSuspects(std::span<const Baseline> baselines) {
    bool fails_a_suspect = false;
    for (size_t i = 0; i < baselines.size(); ++i) {
      if (baselines[i].verdict == Verdict::kAC) continue;
      const TestOfSet& test = guides_[i].test;
      if (i == 0 || test.set == tests_ || test.test.validated_by) return;
      fails_a_suspect = true;
    }
    log_.refused_for_a_suspect |= fails_a_suspect && tests_->size() <= kOpeningTests;
  }

  void NoteSteadiness(const Baseline& switched) {
    const TestRun& own = rejected_.failure.run;
    is_steady_ = !rejected_.fails_now_and_then() && switched.verdict == own.verdict &&
                 own.execution.output.starts_with(switched.output);
  }

  absl::Status Consider(const Draft& draft, const Edit& edit, EditTrial trial, bool is_no_luck,
                        Candidates& candidates) {
    if (trial.kind == EditTrial::kNoUse) return absl::OkStatus();
    const std::string text = edits::Apply(draft.text, edit);
    if (seen_.contains(text) || CountLines(LineEditsBetween(original_, text)) > kMostFixedLines)
      return absl::OkStatus();
    if (trial.kind == EditTrial::kPasses) {
      ASSIGN_OR_RETURN(const bool has_counterexample, ProveWhatIsNeeded(text, is_no_luck));
      if (!has_counterexample) return absl::OkStatus();
      trial.remaining = 1.0 / static_cast<double>(guides_.size());
      trial.failure = latest_failure_;
    } else if (candidates.IsRepeat(edit, trial)) {
      return absl::OkStatus();
    }
    candidates.Add(edit, std::move(trial));
    return absl::OkStatus();
  }

  void AddDrafts(const Draft& parent, const Candidates& candidates) {
    for (Draft& draft : candidates.DraftsFrom(parent, original_, !log_.has_only_tests)) {
      if (seen_.insert(draft.text).second) drafts_.Add(std::move(draft));
    }
  }

  // First tries it without each change that the guiding tests do not need. Says whether the whole
  // of it has a new counterexample.
  absl::StatusOr<bool> ProveWhatIsNeeded(const std::string& text, bool is_no_luck) {
    if (text == original_ || !proved_.insert({text, is_no_luck}).second) return false;
    const std::vector<std::string> smaller = WithFewerChanges(original_, text);
    const std::vector<Edit> undoings = Mapped(smaller, std::bind_front(edits::EditBetween, text));
    const edits::Outline outline(text, outline_.syntax);
    EditFilter filter(with_garbage_, outline, undoings, edits::Purpose::kMend);
    if (!undoings.empty()) RETURN_IF_ERROR(Build(filter));
    std::vector<Baseline> baselines;
    EditTrials trials = TrialsOf(filter, baselines);
    for (size_t i = 0; i < undoings.size() && GoesOn(); ++i) {
      if (!filter.Holds(i)) {
        RETURN_IF_ERROR(Prove(smaller[i], false).status());
        continue;
      }
      ASSIGN_OR_RETURN(const EditTrial trial, trials.Try(i, 0));
      if (trial.kind == EditTrial::kPasses)
        RETURN_IF_ERROR(ProveWhatIsNeeded(smaller[i], is_no_luck).status());
    }
    return GoesOn() ? Prove(text, is_no_luck) : false;
  }

  // Says whether there is a new counterexample.
  absl::StatusOr<bool> Prove(const std::string& text, bool is_no_luck) {
    ASSIGN_OR_RETURN(const Proof proof, prover_.Prove(text, is_no_luck));
    latest_failure_ = {guides_.size(), proof.output.substr(0, kKeptOutputBytes)};
    if (proof.counterexample) guides_.emplace_back(*proof.counterexample, true);
    if (!proof.holds) return proof.counterexample.has_value();
    Suggestion& fix = graded_.suggestion.emplace(PrintableLines(text));
    fix.edits = LineEditsBetween(PrintableLines(original_), fix.source);
    return false;
  }

  Rejected& rejected_;
  Builder& builder_ = rejected_.toolchain.builder();
  Graded& graded_ = rejected_.graded;
  FixSearchLog& log_ = *graded_.grounds.fix_search;
  EditTester& tester_;
  absl::Time deadline_;
  std::shared_ptr<const TestSet> tests_;
  FixProver prover_;
  // The counterexample, a few tests, and those that failed a proof.
  std::deque<GuidingTest> guides_;
  int64_t limit_ms_ = 0;

  const std::string original_ = ReplaceAll(rejected_.given.text(), "\r\n", "\n");
  const edits::Outline outline_{original_, edits::SyntaxOf(rejected_.given.language.name)};
  ProgramSource with_garbage_ = rejected_.given;  // For switched programs.
  std::deque<std::string> solution_texts_;
  std::optional<std::vector<edits::Outline>> solutions_;

  DraftQueue drafts_;
  std::set<std::string> seen_ = {original_};
  std::set<std::pair<std::string, bool>> proved_;
  std::shared_ptr<SwitchedProgram> latest_switched_;
  WrongOutputOf latest_failure_;  // Of a proof.
  // A switched program fails the counterexample just as the original does.
  bool is_steady_ = false;
};

}  // namespace

absl::Status SearchForFix(Rejected& rejected, const std::shared_ptr<const TestSet>& failed_set,
                          std::span<const Submission> solutions, EditTester& tester,
                          absl::Time deadline) {
  if (rejected.given.text().size() > edits::kLargestSource)
    return BadInput("the source is larger than the limit of ", edits::kLargestSource >> 10,
                    " KiB for a search");
  ASSIGN_OR_RETURN(std::shared_ptr<const TestSet> tests, tester.Tests());
  absl::Status can_hunt = tester.CanHunt();
  const bool has_only_tests = absl::IsInvalidArgument(can_hunt) && rejected.failure.test.has_answer;
  if (!can_hunt.ok() && !has_only_tests) return can_hunt;
  rejected.graded.grounds.fix_search->has_only_tests = has_only_tests;
  return FixSearch(rejected, {rejected.failure.test, failed_set}, std::move(tests), tester,
                   deadline)
      .Run(solutions);
}

}  // namespace crosscheck
