#include "search/text_hunt.h"

#include "absl/time/clock.h"
#include "base/display.h"
#include "base/limits.h"
#include "base/parallel.h"
#include "inputs/describe.h"
#include "search/counterexample.h"
#include "search/input_maker.h"
#include "search/reach.h"

namespace crosscheck {
namespace {

constexpr size_t kFirstRoundInputs = 16;
constexpr size_t kLargestRoundInputs = 1024;
constexpr size_t kInputsAtOnce = 64;
constexpr absl::Duration kLongestLearning = absl::Seconds(15);
// Small inputs get this many times as long as large ones, and as the search for steps.
constexpr int kSmallInputsShare = 3;
constexpr int kEmptyRoundsToEnd = 20;
constexpr uint64_t kFewInputs = 10;
constexpr int kForgivenTimeouts = 2;

// Is told of each input that the program has run.
using NoteRun = std::function<void(const Test&, bool passed)>;

class Round : public TestSet {
 public:
  Round(Jury& jury, std::vector<Test> tests, std::optional<Graded>& dispute, NoteRun note_run)
      : jury_(jury), tests_(std::move(tests)), dispute_(dispute), note_run_(std::move(note_run)) {}

  size_t size() const override { return tests_.size(); }
  Test At(size_t number) const override { return tests_[number]; }
  std::unique_ptr<Checker> NewChecker() const override { return jury_.NewCheckerForMadeUpInputs(); }
  bool is_made_up() const override { return true; }

  absl::StatusOr<Assessment> Assess(const RunLog& log, const Program& program,
                                    absl::Duration shrink_time, Graded& graded) const override {
    graded.score.reset();
    for (size_t i = 0; i < tests_.size(); ++i) {
      const TestResult& result = log.results[i];
      graded.cases += result.ran ? 1 : 0;
      if (result.ran) note_run_(tests_[i], result.verdict == Verdict::kAC);
      if (!result.ran || result.verdict == Verdict::kAC) continue;
      Test test = tests_[i];
      test.name = Cat("input ", WithCommas(graded.cases), " of the hunt");
      test.validated_by = jury_.voucher();
      const auto kept =
          std::ranges::find(log.failures, i, [](const FailedTest& one) { return one.test.number; });
      Graded failed = graded;
      ASSIGN_OR_RETURN(Assessment assessment,
                       AssessMadeUpFailure(jury_, program, test,
                                           kept != log.failures.end() ? &kept->run : nullptr,
                                           !dispute_, shrink_time, failed));
      if (!assessment) {
        --graded.cases;
      } else if (failed.verdict == Verdict::kError) {
        // The hunt goes on, since the program may also fail where the solutions agree.
        dispute_ = std::move(failed);
      } else {
        graded = std::move(failed);
        graded.wrong = graded.verdict == Verdict::kWA ? 1 : 0;
        return assessment;
      }
    }
    graded.verdict = Verdict::kAC;
    return Assessment();
  }

 private:
  Jury& jury_;
  std::vector<Test> tests_;
  std::optional<Graded>& dispute_;
  NoteRun note_run_;
};

struct Candidate {
  InputMaker::Made made;
  std::optional<bool> valid;  // Nothing if its turn did not come.
  std::optional<std::string> answer;
  bool crashes = false;  // The solution does, and that is not known to be its fault.
};

class TextHunt : public Hunt {
 public:
  TextHunt(Jury& jury, GivenRounds given, const TextHuntOptions& options)
      : jury_(jury), given_(std::move(given)), options_(options) {}

  absl::StatusOr<std::shared_ptr<const TestSet>> NextRound(absl::Time deadline) override {
    // The time of a round includes the program's runs on it.
    if (last_ != nullptr) *last_ += absl::Now() - last_began_;
    last_began_ = absl::Now();
    const bool can_make_up = options_.makes_up_inputs && empty_rounds_ < kEmptyRoundsToEnd;
    if (given_ && (!can_make_up || given_time_ <= small_time_ + large_time_ + step_time_)) {
      last_ = &given_time_;
      ASSIGN_OR_RETURN(std::shared_ptr<const TestSet> tests, given_());
      for (size_t i = 0; tests && i < tests->size(); ++i) {
        const Test test = tests->At(i);
        generated_ += test.validated_by == kByGenerator ? 1 : 0;
        NoteInput(test.input);
      }
      if (tests) return tests;
      given_ = nullptr;
    }
    if (!can_make_up) return nullptr;
    if (!maker_) {
      ASSIGN_OR_RETURN(known_,
                       jury_.Learn(std::min(kLongestLearning, (deadline - absl::Now()) / 3)));
      maker_.emplace(jury_, *known_, SeededChoices(options_.seed, options_.shard.index));
      for (const std::string& example : known_->examples) NoteInput({example});
      last_began_ = absl::Now();
    }
    return MakeRound(deadline);
  }

  void KeepToVouchedInputs() override { options_.makes_up_inputs = false; }

  std::vector<std::string> Warnings() const override {
    // Without a validator, that is how invalid inputs are told.
    if (crashed_on_ && jury_.voucher())
      return {Cat(jury_.solutions[0]->title(),
                  " crashes on inputs that fit the statement as it was read, such as ",
                  Quoted(Head(*crashed_on_, 10, 100)), ". They were not used")};
    if (too_long_ == SIZE_MAX && odd_timeouts_ == 0) return {};
    if (too_long_ == SIZE_MAX)
      return {Cat("the hunt dropped ", Count(odd_timeouts_, "input"), " on which ",
                  jury_.solutions[0]->title(), " gave up")};
    return {Cat("some inputs were too hard for ", jury_.solutions[0]->title(),
                ", so the hunt kept its inputs below ", WithCommas(too_long_),
                " bytes. A fault that needs a larger one was not looked for")};
  }

  absl::Status Conclude(Graded& graded) override {
    if (dispute_ && graded.verdict == Verdict::kAC) {
      dispute_->cases = graded.cases;
      graded = *dispute_;
    } else if (dispute_) {
      graded.grounds.second_finding = std::get<SolutionsDisagree>(dispute_->grounds.outcome);
    }
    if (graded.verdict == Verdict::kAC) Qualify(graded);
    NoteReach(graded);
    graded.grounds.left_out = jury_.left_out;
    return absl::OkStatus();
  }

 private:
  // Null if the hunt has needed none.
  const inputs::Format* format() const {
    return maker_ ? &maker_->format() : jury_.stated_format();
  }

  void NoteInput(const Contents& input) {
    largest_input_ = std::max(largest_input_, input.size());
    if (format() != nullptr && input.size() <= kMaxFormattedInputBytes)
      reach_.Add(inputs::RangesIn(*format(), input.Read().value_or("")));
  }

  void NoteReach(Graded& graded) const {
    graded.unread = jury_.unread();
    graded.largest_input_bytes = largest_input_;
    if (format() == nullptr) return;
    graded.input_format = inputs::Describe(*format());
    const bool is_stated = jury_.stated_format() != nullptr;
    graded.reached = reach_.Rows(
        *format(), [&](const inputs::Field& field) { return is_stated || field.may_widen; });
    if (is_stated || jury_.validates()) return;
    graded.grounds.assumed =
        reach_.Rows(known_->format, [](const inputs::Field& /*any*/) { return true; });
    std::erase_if(graded.grounds.assumed, [](const Reached& value) {
      return !value.tried_low || (value.tried_low >= value.low && value.tried_high <= value.high);
    });
  }

  bool MadeTooFew() const {
    if (generated_ >= kFewInputs) return false;
    if (compared_ >= kFewInputs) return answered_ < 10 * kFewInputs && 50 * answered_ < tried_;
    if (!jury_.voucher() || empty_rounds_ < kEmptyRoundsToEnd) return true;
    // A problem may have only a few inputs, but then a good share of those tried is valid.
    const uint64_t valid = compared_ + known_->examples.size();
    return valid < 2 || 4 * valid <= tried_;
  }

  // Says what a pass rests on, or withdraws it.
  void Qualify(Graded& graded) const {
    if (options_.makes_up_inputs ? MadeTooFew() : generated_ < 2) {
      graded.verdict = Verdict::kError;
      graded.grounds = {TooFewInputs()};
    }
    if (!options_.makes_up_inputs) return;
    graded.grounds.reach = {jury_.voucher().has_value(), tried_, compared_};
    if (too_long_ != SIZE_MAX) graded.grounds.size_cap = {jury_.solutions[0]->title(), too_long_};
  }

  absl::StatusOr<std::shared_ptr<const TestSet>> MakeRound(absl::Time deadline) {
    std::vector<Candidate> candidates;
    for (InputMaker::Made& made : MakeInputs()) candidates.push_back({std::move(made)});
    const absl::Time enough = std::min(deadline, absl::Now() + absl::Seconds(1));
    RETURN_IF_ERROR(TryEach((candidates.size() + kInputsAtOnce - 1) / kInputsAtOnce, options_.jobs,
                            [&](size_t part, int) {
                              const std::span rest =
                                  std::span(candidates).subspan(part * kInputsAtOnce);
                              return Answer(rest.first(std::min(rest.size(), kInputsAtOnce)),
                                            part == 0 ? deadline : enough);
                            }));
    // The smallest inputs may all be disputed ones, and a run ends soon after its first failure.
    if (dispute_) SeededChoices(tried_).Shuffle(candidates);
    std::vector<Test> tests;
    for (Candidate& candidate : candidates) {
      if (candidate.valid || candidate.made.way == InputMaker::kStep)
        maker_->Learn(candidate.made, candidate.answer);
      if (!candidate.valid || !candidate.made.is_new) continue;
      // A bold input is a question to the validator, and is expected to be refused.
      tried_ += candidate.answer || candidate.made.way != InputMaker::kBold ? 1 : 0;
      if (candidate.crashes && !crashed_on_) crashed_on_ = candidate.made.text;
      if (!candidate.answer) continue;
      longest_answered_ = std::max(longest_answered_, candidate.made.text.size());
      ++answered_;
      tests.push_back({"a made-up input",
                       {std::move(candidate.made.text)},
                       {*std::move(candidate.answer)},
                       tests.size()});
    }
    return std::make_shared<Round>(jury_, std::move(tests), dispute_,
                                   [this](const Test& test, bool passed) {
                                     compared_ += passed ? 1 : 0;
                                     NoteInput(test.input);
                                   });
  }

  std::vector<InputMaker::Made> MakeInputs() {
    last_ = large_time_ < step_time_ ? &large_time_ : &step_time_;
    if (size_ == kLargestRoundInputs && kSmallInputsShare * *last_ < small_time_)
      return last_ == &large_time_ ? maker_->Large() : maker_->Steps();
    last_ = &small_time_;
    std::vector<InputMaker::Made> made = maker_->Small(size_);
    size_ = std::min(2 * size_, kLargestRoundInputs);
    empty_rounds_ = made.empty() ? empty_rounds_ + 1 : 0;
    return made;
  }

  absl::Status Answer(std::span<Candidate> candidates, absl::Time deadline) {
    std::vector<Candidate*> asked;
    std::vector<std::string_view> texts;
    for (Candidate& candidate : candidates) {
      if (candidate.made.text.size() >= too_long_) continue;
      asked.push_back(&candidate);
      texts.emplace_back(candidate.made.text);
    }
    if (absl::Now() >= deadline) return absl::OkStatus();
    ASSIGN_OR_RETURN(const std::vector<bool> valid, jury_.AreValid(texts, Runs::kWarm));
    std::vector<Candidate*> waiting;
    texts.clear();
    for (size_t i = 0; i < valid.size(); ++i) {
      if (!valid[i]) asked[i]->valid = false;
      if (!valid[i]) continue;
      waiting.push_back(asked[i]);
      texts.emplace_back(asked[i]->made.text);
    }
    for (size_t done = 0;
         done < texts.size() && texts[done].size() < too_long_ && absl::Now() < deadline;) {
      ASSIGN_OR_RETURN(std::vector<Execution> runs,
                       jury_.solutions[0]->RunWarm(std::span(texts).subspan(done), {}));
      const bool warm = !runs.empty();
      if (!warm) runs.push_back({{.code = 1}});
      for (Execution& run : runs)
        RETURN_IF_ERROR(TakeAnswer(*waiting[done++], std::move(run), warm));
    }
    return absl::OkStatus();
  }

  absl::Status TakeAnswer(Candidate& candidate, Execution run, bool warm) {
    const std::string& text = candidate.made.text;
    candidate.valid = true;
    // Without a validator, a crash most likely means that the input is not valid.
    if (!warm || (!run.Succeeded() && jury_.validates())) {
      ASSIGN_OR_RETURN(run, jury_.Solve(0, text, Runs::kFresh));
    }
    if (run.Succeeded()) {
      candidate.answer = std::move(run.output);
    } else if (GaveUp(run)) {
      // A brute force is slow on what is long, be it a list or a number. One odd input shows
      // little.
      if (text.size() <= longest_answered_ && ++odd_timeouts_ <= kForgivenTimeouts)
        return absl::OkStatus();
      const size_t shortest = known_->examples.empty() ? 0 : known_->examples.front().size();
      too_long_ = std::min<size_t>(too_long_, std::max(text.size() * 3 / 4, shortest + 2));
    } else if (jury_.validates()) {
      ASSIGN_OR_RETURN(const bool valid, jury_.IsValid(text, Runs::kFresh));
      if (valid) return jury_.solutions[0]->Fault(run, NameWithInput({"a valid test", {text}}));
    } else {
      candidate.crashes = true;
    }
    return absl::OkStatus();
  }

  Jury& jury_;
  GivenRounds given_;
  TextHuntOptions options_;
  const Jury::Knowledge* known_ = nullptr;
  std::optional<InputMaker> maker_;
  Reach reach_;
  uint64_t largest_input_ = 0;
  std::optional<Graded> dispute_;  // The first input on which two solutions disagree.
  std::optional<std::string> crashed_on_;
  size_t size_ = kFirstRoundInputs;
  std::atomic<size_t> too_long_ = SIZE_MAX;
  int empty_rounds_ = 0;
  std::atomic<int> odd_timeouts_ = 0;
  size_t longest_answered_ = 0;
  uint64_t generated_ = 0;
  uint64_t tried_ = 0;
  uint64_t answered_ = 0;
  uint64_t compared_ = 0;  // Those that the program then ran and passed.
  absl::Duration given_time_;
  absl::Duration small_time_;
  absl::Duration large_time_;
  absl::Duration step_time_;
  absl::Duration* last_ = nullptr;
  absl::Time last_began_;
};

}  // namespace

std::unique_ptr<Hunt> NewTextHunt(Jury& jury, GivenRounds given, const TextHuntOptions& options) {
  return std::make_unique<TextHunt>(jury, std::move(given), options);
}

}  // namespace crosscheck
