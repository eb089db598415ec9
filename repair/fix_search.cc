#include "repair/fix_search.h"

#include "absl/time/clock.h"
#include "base/display.h"
#include "base/interrupt.h"

namespace crosscheck {
namespace {

using edits::Edit;

constexpr size_t kOpeningTests = 8;
constexpr uint64_t kFirstLoneEdits = 3;
constexpr int64_t kSlowRunUs = 300'000;
constexpr int kRunsOfAFlakyTest = 30;
constexpr absl::Duration kHuntTime = absl::Seconds(5);
constexpr absl::Duration kLongestScreening = absl::Seconds(30);
// After every position, or after thousands of them.
constexpr absl::Duration kShortHuntTime = absl::Seconds(1);

std::vector<Edit> LikeliestFirst(const std::vector<Edit>& found, const Graded& graded) {
  const bool may_be_storage = graded.verdict == Verdict::kRE || !graded.hints.empty();
  std::multimap<int, const Edit*> ranked;
  for (const Edit& edit : found) {
    const bool is_hinted = std::ranges::count(graded.hints, edit.line, &LineHint::line) > 0;
    const int rank = edit.changes_storage && may_be_storage ? static_cast<int>(edit.odds) - 2
                                                            : static_cast<int>(edit.odds);
    ranked.emplace(rank - (is_hinted ? 1 : 0) - (is_hinted && edit.changes_storage ? 2 : 0), &edit);
  }
  return Mapped(ranked, [](const auto& one) { return *one.second; });
}

class FixSearch {
 public:
  FixSearch(Rejected& rejected, const std::shared_ptr<const TestSet>& failed_set,
            EditTester& tester, absl::Time deadline)
      : rejected_(rejected),
        toolchain_(rejected.toolchain),
        tester_(tester),
        deadline_(deadline),
        graded_(rejected.graded),
        outline_(rejected.given.source.text, edits::SyntaxOf(rejected.given.language.name)),
        edits_(LikeliestFirst(FindEdits(outline_, edits::Purpose::kMend), graded_)),
        telling_{{rejected.failure.test, failed_set}} {}

  absl::Status Run() {
    log_.edits = edits_.size();
    ASSIGN_OR_RETURN(tests_, tester_.Tests());
    RETURN_IF_ERROR(tester_.CanHunt());
    ASSIGN_OR_RETURN(original_, BuiltProgram::Build(toolchain_.builder(), rejected_.given));
    if (!original_->program) return CannotWork("it no longer compiles");
    Extend(telling_, SmallTests(tests_, kOpeningTests));

    // A hint often points at a size or a type, which no filter holds.
    std::span<const Edit> rest = edits_;
    for (; !rest.empty() && rest.front().changes_storage && graded_.edits_tried < kFirstLoneEdits &&
           GoesOn();
         rest = rest.subspan(1))
      RETURN_IF_ERROR(TryAlone(rest.front(), false));
    std::vector<Edit> unfiltered;
    for (size_t done = 0; done < rest.size() && GoesOn(); done += EditFilter::kMostEdits)
      RETURN_IF_ERROR(TryTogether(
          rest.subspan(done, std::min(EditFilter::kMostEdits, rest.size() - done)), unfiltered));
    if (GoesOn()) RETURN_IF_ERROR(rejected_.RunWithChecks());
    for (const Edit& edit : LikeliestFirst(unfiltered, graded_)) {
      if (GoesOn()) RETURN_IF_ERROR(TryAlone(edit, false));
    }
    if (Interrupted() && !graded_.suggestion) return InterruptedError();
    return absl::OkStatus();
  }

 private:
  bool GoesOn() const { return !graded_.suggestion && absl::Now() < deadline_ && !Interrupted(); }

  absl::Status TryTogether(std::span<const Edit> edits, std::vector<Edit>& unfiltered) {
    EditFilter filter(*original_, outline_, edits);
    RETURN_IF_ERROR(filter.Build(toolchain_.builder(), deadline_));
    ASSIGN_OR_RETURN(const bool shows_the_fault,
                     filter.Add(telling_.front(), rejected_.failure.run));
    size_t added = 1;
    const auto add_the_rest = [&]() -> absl::Status {
      for (; added < telling_.size() && GoesOn(); ++added) {
        ASSIGN_OR_RETURN(const TestRun run, telling_[added].RunFresh(*original_->program));
        RETURN_IF_ERROR(filter.Add(telling_[added], run).status());
      }
      return absl::OkStatus();
    };
    // A further test costs two runs. That pays at once only if the counterexample is a slow one.
    if (rejected_.failure.run.execution.cpu_us > kSlowRunUs) RETURN_IF_ERROR(add_the_rest());
    for (size_t i = 0; i < edits.size() && GoesOn(); ++i) {
      if (!filter.Holds(i)) {
        unfiltered.push_back(edits[i]);
        continue;
      }
      ASSIGN_OR_RETURN(Verdict verdict, filter.Try(i, false));
      if (verdict == Verdict::kAC && added < telling_.size()) {
        RETURN_IF_ERROR(add_the_rest());
        ASSIGN_OR_RETURN(verdict, filter.Try(i, false));
      }
      if (verdict != Verdict::kAC) {
        ++graded_.edits_tried;
      } else if (!shows_the_fault) {
        unfiltered.push_back(edits[i]);
      } else if (GoesOn()) {
        RETURN_IF_ERROR(TryAlone(edits[i], !rejected_.fails_now_and_then()));
      }
    }
    return absl::OkStatus();
  }

  // `passed_filter` says that the edit also cured the fault in a build that is laid out quite
  // otherwise.
  absl::Status TryAlone(const Edit& edit, bool passed_filter) {
    const std::string text = edits::Apply(outline_.source, edit);
    ASSIGN_OR_RETURN(const std::unique_ptr<BuiltProgram> changed,
                     BuiltProgram::Build(toolchain_.builder(), rejected_.given.WithText(text)));
    ++graded_.edits_tried;
    if (!changed->program) return absl::OkStatus();
    ASSIGN_OR_RETURN(const bool is_right, Prove(*changed, passed_filter));
    if (!is_right) return absl::OkStatus();
    graded_.suggestion = {edit.line, PrintableLines(edits::LineAround(outline_.source, edit.begin)),
                          PrintableLines(edits::LineAround(text, edit.begin))};
    return absl::OkStatus();
  }

  // Gives the result of a pass, and nothing for a failure.
  absl::StatusOr<std::optional<Graded>> Pass(const Program& program,
                                             const std::shared_ptr<const TestSet>& tests,
                                             absl::Time deadline,
                                             Reuse reuse = Reuse::kForAllTests) {
    ASSIGN_OR_RETURN(const TestsRun run, tester_.Run(program, tests, reuse, deadline));
    if (run.failed) telling_.push_back(*run.failed);
    // What was too slow may be just fast enough on another day.
    const bool is_too_slow =
        graded_.verdict == Verdict::kTLE && 2 * run.slowest_ms > program.limits.cpu_ms;
    if (!run.finished || is_too_slow) return std::nullopt;
    Graded graded;
    RETURN_IF_ERROR(tests->Assess(run.log, program, absl::ZeroDuration(), graded).status());
    return graded;
  }

  // Whether the edit is right. The log gets what that rests on. The cheap checks come first.
  absl::StatusOr<bool> Prove(const BuiltProgram& changed, bool passed_filter) {
    const SandboxedProgram& program = *changed.program;
    for (int i = 0; i < (rejected_.fails_now_and_then() ? kRunsOfAFlakyTest : 1); ++i) {
      ASSIGN_OR_RETURN(const TestRun run, telling_.front().RunFresh(program));
      if (run.verdict != Verdict::kAC) return false;
    }
    ASSIGN_OR_RETURN(const std::optional<Graded> judged, Pass(program, tests_, deadline_));
    if (!judged) return false;
    ASSIGN_OR_RETURN(const bool may_be_luck,
                     passed_filter ? false : rejected_.SignsRemainIn(changed.given));
    if (may_be_luck) return false;
    std::optional<Graded> screened;
    if (const auto screen = program.is_quick ? tests_->Screen() : nullptr) {
      ASSIGN_OR_RETURN(screened, Pass(program, screen, absl::Now() + kLongestScreening));
      if (!screened) return false;
    }

    const absl::Duration time = judged->exhaustive || screened ? kShortHuntTime : kHuntTime;
    ASSIGN_OR_RETURN(const Hunted hunted, tester_.HuntFor(program, time, absl::ZeroDuration()));
    if (hunted.counterexample) telling_.push_back(*hunted.counterexample);
    if (hunted.graded.verdict == Verdict::kError)
      log_.on_hunt = std::make_shared<Graded>(hunted.graded);
    if (hunted.graded.verdict != Verdict::kAC) return false;

    if (changed.built.warm_job) {
      ASSIGN_OR_RETURN(const std::optional<Graded> fresh,
                       Pass(program, tests_, absl::InfiniteFuture(), Reuse::kForMadeUpTests));
      if (!fresh) return false;
    }
    log_.on_tests = std::make_shared<Graded>(*judged);
    log_.on_hunt = std::make_shared<Graded>(hunted.graded);
    log_.screened = screened ? screened->cases : 0;
    return true;
  }

  Rejected& rejected_;
  Toolchain& toolchain_;
  EditTester& tester_;
  absl::Time deadline_;
  Graded& graded_;
  edits::Outline outline_;
  std::vector<Edit> edits_;
  std::shared_ptr<const TestSet> tests_;
  std::unique_ptr<BuiltProgram> original_;
  std::vector<TestOfSet>
      telling_;  // The counterexample, a few tests, and those that failed an edit.
  FixSearchLog& log_ = *graded_.grounds.fix_search;
};

}  // namespace

absl::Status SearchForFix(Rejected& rejected, const std::shared_ptr<const TestSet>& failed_set,
                          EditTester& tester, absl::Time deadline) {
  if (rejected.given.source.text.size() > edits::kLargestSource)
    return BadInput("the source is larger than the limit of ", edits::kLargestSource >> 10,
                    " KiB for a search");
  return FixSearch(rejected, failed_set, tester, deadline).Run();
}

}  // namespace crosscheck
