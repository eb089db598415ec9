#include "repair/edit_scores.h"

#include <numeric>
#include <set>

#include "base/display.h"
#include "base/interrupt.h"
#include "base/parallel.h"
#include "base/progress.h"
#include "grading/grade_submission.h"
#include "repair/cover.h"
#include "repair/edit_tester.h"

namespace crosscheck {
namespace {

using edits::Edit;

constexpr size_t kFilterTests = 24;
constexpr size_t kTestsForLikelyHoles = 64;
constexpr absl::Duration kShrinkTime = absl::Seconds(2);
// The first hunt also learns the format, in a third of its time.
constexpr int kFirstHuntFactor = 5;

struct Mutant {
  EditScore score;
  std::optional<TestOfSet> counterexample;
};

std::string_view HoleStatus(const Counterexample& example) {
  return example.validated ? kMissed : kSuspect;
}

class EditScorer {
 public:
  EditScorer(Task& task, Toolchain& toolchain, const EditOptions& options)
      : task_(task), toolchain_(toolchain), options_(options), tester_(task, 0) {}

  std::optional<Graded> wrong_original;  // Set when that is why Run failed.

  absl::StatusOr<MutantsResult> Run(const Submission& right) {
    result_ = {.problem = Printable(task_.name()), .path = right.path};
    RETURN_IF_ERROR(Prepare(right));
    const std::string& source = original_->given.text();
    if (source.size() > edits::kLargestSource)
      return BadInput(right.path, " is larger than the limit of ", edits::kLargestSource >> 10,
                      " KiB for edits");
    result_.source = PrintableLines(ReplaceAll(source, "\r\n", "\n"));
    const edits::Outline outline(source, edits::SyntaxOf(original_->given.language.name));
    const std::vector<Edit> all = FindEdits(outline, edits::Purpose::kBreak);
    for (size_t i = 0; i < all.size(); ++i) {
      if (!options_.shard.Owns(i)) continue;
      edits_.push_back(all[i]);
      mutants_.push_back(
          {{.line = all[i].line,
            .before = PrintableLines(edits::LineAround(source, all[i].begin)),
            .after = PrintableLines(edits::LineAround(edits::Apply(source, all[i]), all[i].begin)),
            .number = i}});
    }
    absl::Status status;
    for (size_t first = 0; first < edits_.size() && status.ok(); first += EditFilter::kMostEdits)
      status = ScoreSome(outline, first);
    if (status.ok()) status = CloseHoles();
    if (!absl::IsCancelled(status)) RETURN_IF_ERROR(status);
    for (Mutant& mutant : mutants_) {
      if (!mutant.score.status.empty()) result_.edits.push_back(std::move(mutant.score));
    }
    return std::move(result_);
  }

 private:
  absl::Status NotRight(Graded graded) {
    const std::lock_guard lock(mutex_);
    wrong_original = std::move(graded);
    return absl::FailedPreconditionError("the original is not right");
  }

  absl::Status Prepare(const Submission& right) {
    ASSIGN_OR_RETURN(const SubmissionRules rules, task_.Limits());
    ASSIGN_OR_RETURN(Plan plan,
                     options_.tests.empty() ? task_.MakePlan() : task_.MakePlanOf(options_.tests));
    if (plan.tests->size() == 0)
      return BadInput("no test can be used. ",
                      plan.remarks.empty() ? "" : plan.remarks.front().message);
    tests_ = plan.tests;
    result_.tests = tests_->size();
    if (options_.shard.index == 1) {
      result_.test_files = std::move(plan.remarks);
      result_.warnings = std::move(plan.warnings);
    }
    if (!options_.tests.empty()) {
      ASSIGN_OR_RETURN(further_tests_, tester_.Tests());
    }
    RETURN_IF_ERROR(tester_.CanHunt());

    std::optional<ProgramSource> given;
    GradingOptions grading;
    grading.afterwards = [&](const ProgramSource& built, const Reproducer&, Graded&) {
      given = built;
    };
    SpareJobs spare = options_.jobs - 1;
    const std::optional<Graded> graded = GradeSubmission(
        right, toolchain_.builder(), rules, grading,
        [&](const Program& program, const ProgramSource& /*source*/, Graded& result) {
          return GradeOnTests(program, tests_, spare, [] {}, grading, result);
        });
    if (!graded) return InterruptedError();
    if (graded->verdict != Verdict::kAC || !given) return NotRight(*graded);
    tests_are_exhaustive_ = graded->exhaustive;
    ASSIGN_OR_RETURN(original_, BuiltProgram::Build(toolchain_.builder(), *std::move(given)));
    if (!original_->program) return CannotWork(right.path, " no longer compiles");
    ASSIGN_OR_RETURN(const Hunted hunted,
                     HuntFor(*original_->program, kFirstHuntFactor * options_.hunt_time));
    const bool is_right = hunted.graded.verdict == Verdict::kAC ||
                          (hunted.counterexample && !hunted.graded.counterexample->validated);
    return is_right ? absl::OkStatus() : NotRight(hunted.graded);
  }

  // With --tests, the problem's own tests are the first part of the hunt.
  absl::StatusOr<Hunted> HuntFor(const Program& program, absl::Duration time) {
    bool exhaustive = tests_are_exhaustive_;
    if (further_tests_) {
      ASSIGN_OR_RETURN(Hunted judged, tester_.Grade(program, further_tests_, kShrinkTime));
      if (judged.graded.verdict != Verdict::kAC) return judged;
      exhaustive |= judged.graded.exhaustive;
    }
    // Only a fault that needs several cases in one input is then left.
    ASSIGN_OR_RETURN(Hunted hunted,
                     tester_.HuntFor(program, exhaustive ? time / 5 : time, kShrinkTime));
    hunted.graded.exhaustive |= exhaustive;
    return hunted;
  }

  absl::Status Teach(EditFilter& filter, const TestOfSet& test) {
    {
      const std::lock_guard lock(mutex_);
      if (!taught_.insert(test.test.number).second) return absl::OkStatus();
    }
    return filter.Add(test, TestRun()).status();
  }

  absl::Status ScoreSome(const edits::Outline& outline, size_t first) {
    const size_t count = std::min(EditFilter::kMostEdits, edits_.size() - first);
    EditFilter filter(original_->given, outline, std::span(edits_).subspan(first, count));
    RETURN_IF_ERROR(filter.Build(toolchain_.builder(), absl::InfiniteFuture()));
    taught_.clear();
    for (const TestOfSet& test : SmallTests(tests_, kFilterTests))
      RETURN_IF_ERROR(Teach(filter, test));
    std::vector<size_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    if (options_.holes_first) RETURN_IF_ERROR(PutLikelyHolesFirst(filter, first, order));
    return TryEach(count, options_.jobs, [&](size_t place, int) -> absl::Status {
      progress_.ShowCount("edit", first + place, edits_.size());
      const size_t edit = first + order[place];
      RETURN_IF_ERROR(Filter(filter, order[place], mutants_[edit].score).status());
      return mutants_[edit].score.status == kKilled ? absl::OkStatus() : ScoreAlone(edit, filter);
    });
  }

  // Marks the edit if the filter kills it. True if the filter has nothing against it.
  static absl::StatusOr<bool> Filter(EditFilter& filter, size_t edit, EditScore& score) {
    if (score.status == kKilled || !filter.Holds(edit)) return false;
    ASSIGN_OR_RETURN(const Verdict verdict, filter.Try(edit, true));
    if (verdict != Verdict::kAC && verdict != Verdict::kTLE) score.status = kKilled;
    return verdict == Verdict::kAC;
  }

  // Those that pass the small tests and fail a made-up input, which takes no compiling to see.
  absl::Status PutLikelyHolesFirst(EditFilter& filter, size_t first, std::vector<size_t>& order) {
    ASSIGN_OR_RETURN(
        const std::vector<TestOfSet> made_up,
        tester_.MadeUpTests(*original_->program, kTestsForLikelyHoles, options_.hunt_time));
    enum Rank { kLikely, kUnknown, kUnlikely };
    std::vector<Rank> ranks(order.size(), kUnknown);
    RETURN_IF_ERROR(TryEach(order.size(), options_.jobs, [&](size_t i, int) -> absl::Status {
      if (!filter.Holds(i)) return absl::OkStatus();
      ASSIGN_OR_RETURN(const bool passes, Filter(filter, i, mutants_[first + i].score));
      ASSIGN_OR_RETURN(const bool fails, passes ? filter.FailsAny(i, made_up) : false);
      ranks[i] = fails ? kLikely : kUnlikely;
      return absl::OkStatus();
    }));
    SortBy(order, [&](size_t i) { return ranks[i]; });
    return absl::OkStatus();
  }

  absl::StatusOr<std::unique_ptr<BuiltProgram>> Build(size_t edit) {
    const ProgramSource& given = original_->given;
    return BuiltProgram::Build(toolchain_.builder(),
                               given.WithText(edits::Apply(given.text(), edits_[edit])));
  }

  absl::Status ScoreAlone(size_t edit, EditFilter& filter) {
    auto& [score, counterexample] = mutants_[edit];
    ASSIGN_OR_RETURN(const std::unique_ptr<BuiltProgram> changed, Build(edit));
    if (!changed->program) {
      score.status = kUnbuilt;
      return absl::OkStatus();
    }
    ASSIGN_OR_RETURN(const TestsRun run,
                     tester_.Run(*changed->program, tests_, Reuse::kForAllTests));
    if (run.failed) {
      score.status = kKilled;
      return Teach(filter, *run.failed);
    }
    ASSIGN_OR_RETURN(const Hunted hunted, HuntFor(*changed->program, options_.hunt_time));
    const Graded& graded = hunted.graded;
    if (!hunted.counterexample) {
      score.status = kSurvived;
      score.equivalent = graded.verdict == Verdict::kAC && graded.exhaustive;
      score.hunt = graded;
      return absl::OkStatus();
    }
    // So far the tests may have shared a process, and a hole is a claim that they pass it.
    ASSIGN_OR_RETURN(const TestsRun apart,
                     tester_.Run(*changed->program, tests_, Reuse::kForMadeUpTests));
    if (apart.failed) {
      score.status = kKilled;
      return absl::OkStatus();
    }
    ASSIGN_OR_RETURN(const TestRun of_original,
                     hunted.counterexample->RunFresh(*original_->program));
    if (of_original.verdict != Verdict::kAC && !graded.counterexample->validated) {
      score.status = kSurvived;
      return absl::OkStatus();
    }
    if (of_original.verdict != Verdict::kAC)
      return NotRight({.verdict = of_original.verdict,
                       .stored_wording = Wording(),
                       .counterexample = graded.counterexample});
    score.status = HoleStatus(*graded.counterexample);
    score.counterexample = graded.counterexample;
    counterexample = hunted.counterexample;
    return absl::OkStatus();
  }

  // One edit's counterexample may break others too, even one that got through its own hunt.
  absl::Status CloseHoles() {
    std::vector<size_t> finders;
    std::set<std::string> inputs;
    for (size_t i = 0; i < mutants_.size(); ++i) {
      if (mutants_[i].counterexample &&
          inputs.insert(mutants_[i].counterexample->test.input.Digest()).second)
        finders.push_back(i);
    }
    if (finders.empty()) return absl::OkStatus();
    std::vector<std::vector<size_t>> broken_by(mutants_.size());
    RETURN_IF_ERROR(TryEach(mutants_.size(), options_.jobs, [&](size_t i, int) -> absl::Status {
      const EditScore& score = mutants_[i].score;
      const bool matters = score.counterexample ? !options_.save.empty()
                                                : score.status == kSurvived && !score.equivalent;
      return matters ? TryCounterexamples(i, finders, broken_by[i]) : absl::OkStatus();
    }));
    if (options_.save.empty()) return absl::OkStatus();
    for (const size_t finder : SmallCover(broken_by)) {
      const Mutant& mutant = mutants_[finder];
      ASSIGN_OR_RETURN(
          const std::string name,
          SaveTest(mutant.counterexample->test, Cat("line-", mutant.score.line), options_.save));
      result_.saved.push_back(Printable(name + ".in"));
    }
    return absl::OkStatus();
  }

  absl::Status TryCounterexamples(size_t edit, const std::vector<size_t>& finders,
                                  std::vector<size_t>& broken_by) {
    ASSIGN_OR_RETURN(const std::unique_ptr<BuiltProgram> changed, Build(edit));
    if (!changed->program) return CannotWork("an edit of ", result_.path, " no longer compiles");
    EditScore& score = mutants_[edit].score;
    for (const size_t finder : finders) {
      ASSIGN_OR_RETURN(const TestRun run,
                       mutants_[finder].counterexample->RunFresh(*changed->program));
      if (run.verdict == Verdict::kAC) continue;
      broken_by.push_back(finder);
      if (score.status == kSurvived) {
        score.status = HoleStatus(*mutants_[finder].score.counterexample);
        Counterexample& example =
            score.counterexample.emplace(*mutants_[finder].score.counterexample);
        example.actual = example.actual_near = PrintableLines(Head(run.execution.output, 20, 2000));
        example.diagram = example.reason = "";
        example.verdict = run.verdict;
      }
      // Each such run takes the whole limit.
      if (run.verdict == Verdict::kTLE) break;
    }
    // It may fail only now and then.
    if (broken_by.empty() && mutants_[edit].counterexample) broken_by.push_back(edit);
    return absl::OkStatus();
  }

  Task& task_;
  Toolchain& toolchain_;
  const EditOptions& options_;
  EditTester tester_;
  Progress progress_;
  std::shared_ptr<const TestSet> tests_;
  std::shared_ptr<const TestSet> further_tests_;
  bool tests_are_exhaustive_ = false;
  std::unique_ptr<BuiltProgram> original_;
  std::vector<Edit> edits_;
  std::vector<Mutant> mutants_;  // One for each edit.
  std::mutex mutex_;
  std::set<size_t> taught_;  // The numbers of the tests that the filter has been given.
  MutantsResult result_;
};

}  // namespace

absl::StatusOr<EditScores> ScoreEdits(Task& task, Toolchain& toolchain, const Submission& right,
                                      const EditOptions& options) {
  EditScorer scorer(task, toolchain, options);
  absl::StatusOr<MutantsResult> result = scorer.Run(right);
  if (scorer.wrong_original) return *scorer.wrong_original;
  return result;
}

}  // namespace crosscheck
