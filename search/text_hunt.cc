#include "search/text_hunt.h"

#include "absl/time/clock.h"
#include "base/display.h"
#include "base/limits.h"
#include "base/parallel.h"
#include "inputs/describe.h"
#include "search/answers.h"
#include "search/large_hunt.h"
#include "search/reach.h"

namespace crosscheck {
namespace {

constexpr size_t kFirstRoundInputs = 16;
constexpr size_t kLargestRoundInputs = 1024;
constexpr size_t kInputsAtOnce = 64;
// A small failure is the easiest to read, so small inputs come first for up to this long.
constexpr absl::Duration kLongestSmallOpening = absl::Seconds(2);
constexpr absl::Duration kLongSmallRound = absl::Seconds(1);
constexpr int kEmptyRoundsToEnd = 20;
constexpr uint64_t kFewInputs = 10;

enum Strategy { kSmall, kLarge, kSteps, kCostly, kSanitized, kGiven, kStrategies };

inputs::HashTables HashTablesOf(const Program& program) {
  const std::unique_ptr<ProgramRunner> runner = program.NewRunner();
  std::string source;
  for (const auto& [name, text] : runner->sources() != nullptr ? *runner->sources() : SourceFiles())
    source += text;
  return inputs::HashTables::In(source);
}

class TextHunt : public Hunt {
 public:
  TextHunt(Jury& jury, GivenRounds given, TextHuntOptions options)
      : jury_(jury), given_(std::move(given)), options_(std::move(options)) {}

  absl::StatusOr<std::shared_ptr<const TestSet>> NextRound(const Program& program,
                                                           absl::Time deadline) override {
    // The time of a round includes the program's runs on it.
    const absl::Time now = absl::Now() - program.time_building();
    if (latest_) spent_[*latest_] += now - latest_began_;
    // A long round would keep every other kind waiting.
    if (latest_ == kSmall && now - latest_began_ < kLongSmallRound)
      size_ = std::min(2 * size_, kLargestRoundInputs);
    is_past_opening_ |=
        size_ == kLargestRoundInputs ||
        spent_[kSmall] > std::min(kLongestSmallOpening, (deadline - absl::Now()) / 5);
    latest_began_ = now;
    latest_ = NextStrategy();
    if (!latest_) return nullptr;
    if (spent_[kGiven] > absl::ZeroDuration() && !std::exchange(has_left_given_tests_, true))
      RETURN_IF_ERROR(jury_.CheckPassesWithoutAnswers(program));
    if (*latest_ == kGiven) return GivenRound();
    if (!maker_) {
      RETURN_IF_ERROR(Prepare(program, deadline));
      latest_began_ = absl::Now() - program.time_building();
    }
    if (*latest_ == kCostly) return large_->CostlyRound(program, deadline);
    if (*latest_ == kSanitized) return large_->SanitizedRound(program);
    return AnsweredRound(MakeInputs(*latest_), deadline);
  }

  void KeepToVouchedInputs() override { options_.makes_up_inputs = false; }

  std::vector<std::string> Warnings() const override {
    std::vector<std::string> warnings = large_ ? large_->Warnings() : std::vector<std::string>();
    if (large_ && !maker_->UnboundedSizes().empty())
      warnings.push_back(Cat(
          "no bound on ", ListInWords(maker_->UnboundedSizes()),
          " was found in the validator, so the search for slow inputs stopped at ",
          WithCommas(InputMaker::kLargestUnboundedSize), ". Give --statement or --input-format"));
    if (!answers_ || jury_.solutions.empty()) return warnings;
    const std::string solution = jury_.solutions[0]->title();
    // Without a validator, that is how invalid inputs are told.
    if (crashed_on_ && jury_.voucher()) {
      warnings.push_back(Cat(solution,
                             " crashes on inputs that fit the statement as it was read, such as ",
                             Quoted(Head(*crashed_on_, 10, 100)), ". They were not used"));
    } else if (answers_->too_long() != SIZE_MAX) {
      warnings.push_back(
          Cat("some inputs were too hard for ", solution, ", so answers were checked only below ",
              WithCommas(answers_->too_long()),
              " bytes. A wrong answer that needs a larger input was not looked for"));
    } else if (answers_->odd_timeouts() > 0) {
      warnings.push_back(Cat("the hunt dropped ", Count(answers_->odd_timeouts(), "input"),
                             " on which ", solution, " gave up"));
    }
    return warnings;
  }

  absl::Status Conclude(const Program& program, Graded& graded) override {
    if (side_.dispute && graded.verdict == Verdict::kAC) {
      side_.dispute->cases = graded.cases;
      graded = *side_.dispute;
    } else if (side_.dispute) {
      graded.grounds.second_finding = std::get<SolutionsDisagree>(side_.dispute->grounds.outcome);
    }
    if (graded.verdict == Verdict::kAC) Qualify(graded);
    NoteReach(graded);
    graded.grounds.left_out = jury_.left_out;
    graded.grounds.has_no_reference = !jury_.checks_new_outputs();
    graded.grounds.learning_was_cut_short = known_ != nullptr && known_->was_cut_short;
    graded.grounds.unrepeated_timeouts = side_.unrepeated_timeouts;
    return large_ ? large_->Conclude(program, graded) : absl::OkStatus();
  }

 private:
  // Null if the hunt has needed none.
  const inputs::Format* format() const {
    return maker_ ? &maker_->format() : jury_.stated_format();
  }

  absl::Status Prepare(const Program& program, absl::Time deadline) {
    ASSIGN_OR_RETURN(known_,
                     jury_.Learn(std::min(kLongestLearning, (deadline - absl::Now()) * 0.4)));
    maker_.emplace(jury_, *known_, SeededChoices(options_.seed, options_.shard.index),
                   options_.is_bold);
    answers_.emplace(jury_, known_->examples.empty() ? 0 : known_->examples.front().size());
    for (const std::string& example : known_->examples) NoteTest({.input = {example}});
    if (options_.goal == HuntGoal::kWrongAnswer) return absl::OkStatus();
    std::deque<CostSearch> searches;
    std::vector<inputs::Format> formats = {maker_->FormatForRecipes()};
    Extend(formats, known_->other_formats);
    for (const inputs::Format& format : formats) {
      searches.emplace_back(jury_, format, known_->examples, HashTablesOf(program),
                            SeededChoices(~options_.seed - searches.size(), options_.shard.index));
    }
    large_.emplace(jury_, side_, std::move(searches),
                   LargeHunt::Hooks{std::bind_front(&Answers::GiveIfQuick, &*answers_),
                                    std::bind_front(&InputMaker::HasMade, &*maker_),
                                    std::bind_front(&TextHunt::NoteRanges, this)},
                   options_.work, options_.jobs);
    return absl::OkStatus();
  }

  // Its share of the time. 0 if it has nothing to try.
  double WeightOf(Strategy strategy) const {
    const bool wants_slowest = options_.goal == HuntGoal::kSlowest;
    const bool has_small_inputs = options_.makes_up_inputs && empty_rounds_ < kEmptyRoundsToEnd;
    const bool compares = has_small_inputs && jury_.checks_new_outputs();
    // Once every small input has run, there are no others.
    const bool has_large_inputs =
        large_ && options_.makes_up_inputs && (has_small_inputs || wants_slowest);
    switch (strategy) {
      case kSmall: return compares ? 3 : has_small_inputs ? 0.5 : 0;
      case kLarge:
      case kSteps: return compares ? 1 : 0;
      case kCostly:
        return !has_large_inputs ? 0 : wants_slowest ? 100 : large_->is_promising() ? 12 : 4;
      case kSanitized: return has_large_inputs && !wants_slowest && large_->can_sanitize() ? 1 : 0;
      default: return given_ ? 5 : 0;
    }
  }

  std::optional<Strategy> NextStrategy() const {
    if (given_ && spent_[kGiven] == absl::ZeroDuration()) return kGiven;
    if (WeightOf(kSmall) > 0 && (!maker_ || !is_past_opening_)) return kSmall;
    if (large_ && options_.makes_up_inputs) {
      if (large_->has_bounds_left()) return kCostly;
      if (options_.goal != HuntGoal::kSlowest && large_->can_sanitize() &&
          (spent_[kSanitized] == absl::ZeroDuration() || side_.undefined))
        return kSanitized;
    }
    std::optional<Strategy> next;
    for (int i = 0; i < kStrategies; ++i) {
      const auto one = static_cast<Strategy>(i);
      if (WeightOf(one) > 0 &&
          (!next || spent_[one] / WeightOf(one) < spent_[*next] / WeightOf(*next)))
        next = one;
    }
    return next;
  }

  absl::StatusOr<std::shared_ptr<const TestSet>> GivenRound() {
    ASSIGN_OR_RETURN(std::shared_ptr<const TestSet> tests, given_());
    if (!tests) {
      given_ = nullptr;
      return std::make_shared<Round>(jury_, side_);
    }
    for (size_t i = 0; i < tests->size(); ++i) {
      const Test test = tests->At(i);
      generated_ += test.validated_by == kByGenerator ? 1 : 0;
      NoteTest(test);
    }
    return tests;
  }

  void NoteRanges(const Test& test, const std::vector<inputs::Range>& ranges) {
    largest_input_ = std::max(largest_input_, test.input.size());
    reach_.Add(ranges);
    if (test.has_answer) compared_reach_.Add(ranges);
  }

  void NoteTest(const Test& test) {
    const bool is_measured = format() != nullptr && test.input.size() <= kMaxFormattedInputBytes;
    NoteRanges(test, is_measured ? inputs::RangesIn(*format(), test.input.Read().value_or(""))
                                 : std::vector<inputs::Range>());
  }

  void NoteReach(Graded& graded) const {
    graded.unread = jury_.unread();
    graded.largest_input_bytes = largest_input_;
    if (format() == nullptr) return;
    graded.input_format = inputs::Describe(*format());
    const bool is_stated = jury_.stated_format() != nullptr;
    const auto knows_bounds = [&](const inputs::Field& field) {
      return is_stated || field.may_widen;
    };
    graded.reached = reach_.Rows(*format(), knows_bounds);
    if (!jury_.solutions.empty())
      graded.grounds.compared = compared_reach_.Rows(*format(), knows_bounds);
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
    if (answers_ && answers_->too_long() != SIZE_MAX)
      graded.grounds.size_cap = {jury_.solutions[0]->title(), answers_->too_long()};
  }

  absl::StatusOr<std::shared_ptr<const TestSet>> AnsweredRound(std::vector<InputMaker::Made> inputs,
                                                               absl::Time deadline) {
    std::vector<Candidate> candidates =
        Mapped(inputs, [](InputMaker::Made& made) { return Candidate{std::move(made)}; });
    const absl::Time enough = std::min(deadline, absl::Now() + absl::Seconds(1));
    RETURN_IF_ERROR(
        TryEach((candidates.size() + kInputsAtOnce - 1) / kInputsAtOnce, options_.jobs,
                [&](size_t part, int) {
                  const std::span rest = std::span(candidates).subspan(part * kInputsAtOnce);
                  return answers_->Give(rest.first(std::min(rest.size(), kInputsAtOnce)),
                                        part == 0 ? deadline : enough);
                }));
    // The smallest inputs may all be disputed ones, and a run ends soon after its first failure.
    if (side_.dispute) SeededChoices(tried_).Shuffle(candidates);
    auto round = std::make_shared<Round>(jury_, side_);
    const auto note_run = [this](const Test& test, const TestResult& result) {
      // An interactor has refused the input.
      const bool is_refused = jury_.interactor_decides && !result.ruling.was_checked;
      compared_ += result.verdict == Verdict::kAC && !is_refused ? 1 : 0;
      NoteTest(test);
    };
    for (Candidate& candidate : candidates) {
      if (candidate.valid || candidate.made.way == InputMaker::kStep)
        maker_->Learn(candidate.made, candidate.answer);
      if (!candidate.valid || !candidate.made.is_new) continue;
      // A bold input is a question to the validator, and is expected to be refused.
      tried_ += candidate.answer || candidate.made.way != InputMaker::kBold ? 1 : 0;
      if (candidate.crashes && !crashed_on_) crashed_on_ = candidate.made.text;
      if (!candidate.answer) continue;
      answers_->NoteAnswered(candidate.made.text.size());
      ++answered_;
      round->Add({.input = {std::move(candidate.made.text)},
                  .answer = {*std::move(candidate.answer)},
                  .has_answer = !jury_.solutions.empty() && !candidate.is_unanswered},
                 note_run);
    }
    return round;
  }

  std::vector<InputMaker::Made> MakeInputs(Strategy strategy) {
    if (strategy != kSmall) return strategy == kLarge ? maker_->Large() : maker_->Steps();
    std::vector<InputMaker::Made> made = maker_->Small(size_);
    empty_rounds_ = made.empty() ? empty_rounds_ + 1 : 0;
    return made;
  }

  Jury& jury_;
  GivenRounds given_;
  TextHuntOptions options_;
  const Jury::Knowledge* known_ = nullptr;
  std::optional<InputMaker> maker_;
  std::optional<Answers> answers_;
  std::optional<LargeHunt> large_;
  SideFindings side_;
  Reach reach_;
  Reach compared_reach_;
  uint64_t largest_input_ = 0;
  std::optional<std::string> crashed_on_;
  size_t size_ = kFirstRoundInputs;
  bool has_left_given_tests_ = false;
  bool is_past_opening_ = false;
  int empty_rounds_ = 0;
  uint64_t generated_ = 0;
  uint64_t tried_ = 0;
  uint64_t answered_ = 0;
  uint64_t compared_ = 0;  // Those that the program then ran and passed.
  std::array<absl::Duration, kStrategies> spent_;
  std::optional<Strategy> latest_;
  absl::Time latest_began_;
};

}  // namespace

std::unique_ptr<Hunt> NewTextHunt(Jury& jury, GivenRounds given, const TextHuntOptions& options) {
  return std::make_unique<TextHunt>(jury, std::move(given), options);
}

}  // namespace crosscheck
