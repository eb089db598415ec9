#include "search/large_hunt.h"

#include "base/display.h"

namespace crosscheck {
namespace {

constexpr size_t kMostInputsInARound = 8;
constexpr uint64_t kBytesOfARound = 32 << 20;
constexpr int64_t kPromisingPartOfTheLimit = 10;
constexpr double kTellingPartOfTheLimit = 40;
constexpr size_t kMostTimings = 300;
constexpr int64_t kLeastTimeForGrowthMs = 30;
constexpr int kTurnsOfTheLeadingSearch = 4;

Rescale Rescaling(const RecipeInputs& made, const inputs::Recipe& recipe) {
  return [&made, recipe](double share) -> std::optional<Test> {
    std::optional<std::string> text = made.Text(recipe, recipe.share * share);
    if (!text) return std::nullopt;
    std::string words =
        inputs::RecipeText(made.format(), recipe, inputs::RangesIn(made.format(), *text));
    return Test{.input = {*std::move(text)}, .recipe = std::move(words)};
  };
}

}  // namespace

// The one that has found the slowest input gets most of the time.
CostSearch& LargeHunt::NextSearch() {
  if (has_bounds_left()) return searches_[0];
  const CostSearch& leading = *std::ranges::max_element(searches_, {}, &CostSearch::slowest_us);
  return *std::ranges::min_element(searches_, {}, [&](const CostSearch& search) {
    return search.time_spent() / (&search == &leading ? kTurnsOfTheLeadingSearch : 1);
  });
}

absl::Status LargeHunt::Add(RecipeInput input, CostSearch& search, const Program& program,
                            Round& round) {
  const RecipeInputs& made = search.made();
  const std::vector<inputs::Range> ranges = inputs::RangesIn(made.format(), input.text);
  if (ranges.empty()) return absl::OkStatus();
  const std::vector<inputs::Range> reached =
      &search == &searches_[0] ? ranges
                               : inputs::RangesIn(searches_[0].made().format(), input.text);
  const bool is_plain = round.build() == BuildKind::kPlain;
  Test test = {.has_answer = false};
  if (!input.is_mutated) test.recipe = inputs::RecipeText(made.format(), input.recipe, ranges);
  if (is_plain) RETURN_IF_ERROR(hooks_.answer(input.text, test));
  ASSIGN_OR_RETURN(test.answer, round.Keep(std::move(test.answer.text), work_));
  const bool keeps_text = input.text.size() <= CostSearch::kLargestMutatedInput;
  ASSIGN_OR_RETURN(test.input,
                   round.Keep(keeps_text ? input.text : std::exchange(input.text, ""), work_));
  const auto note_run = [this, &search, input, ranges, reached, is_plain,
                         limit_us = program.limits.cpu_ms * 1000](const Test& ran,
                                                                  const TestResult& result) {
    hooks_.note_input(ran, reached);
    if (!is_plain) return;
    const bool is_record =
        static_cast<double>(result.cpu_us) > search.slowest_us() || result.verdict == Verdict::kTLE;
    search.Learn(input, ran.input.size(), result);
    is_promising_ |= result.cpu_us * kPromisingPartOfTheLimit > limit_us;
    if (is_record && !input.is_mutated)
      slow_recipes_[Printable(ran.recipe)] = {input.recipe, &search.made()};
    if (result.cpu_us > 0 && (is_record || timings_.size() < kMostTimings))
      timings_.push_back({static_cast<uint64_t>(search.made().SizeOf(ranges).second),
                          ran.input.size(), static_cast<double>(result.cpu_us) / 1000});
  };
  round.Add(std::move(test), note_run, input.is_mutated ? nullptr : Rescaling(made, input.recipe));
  return absl::OkStatus();
}

absl::StatusOr<std::shared_ptr<const TestSet>> LargeHunt::CostlyRound(const Program& program,
                                                                      absl::Time deadline) {
  auto round = std::make_shared<Round>(jury_, side_);
  uint64_t bytes = 0;
  for (size_t i = 0; i < std::min<size_t>(jobs_, kMostInputsInARound) && bytes < kBytesOfARound;
       ++i) {
    CostSearch& search = NextSearch();
    ASSIGN_OR_RETURN(std::optional<RecipeInput> input, search.Next(program, deadline));
    if (!input || hooks_.has_run(input->text)) continue;
    bytes += input->text.size();
    RETURN_IF_ERROR(Add(*std::move(input), search, program, *round));
  }
  return round;
}

absl::StatusOr<std::shared_ptr<const TestSet>> LargeHunt::SanitizedRound(const Program& program) {
  auto round = std::make_shared<Round>(jury_, side_, BuildKind::kSanitized);
  const absl::StatusOr<const Program*> sanitized = program.As(BuildKind::kSanitized);
  if (absl::IsCancelled(sanitized.status())) return sanitized.status();
  why_not_sanitized_ = MessageOf(sanitized.status());
  can_sanitize_ = sanitized.value_or(nullptr) != nullptr && !side_.undefined;
  if (side_.undefined) {
    // The usual build may well fail on that input.
    auto plain = std::make_shared<Round>(jury_, side_);
    Test test = *side_.undefined;
    ASSIGN_OR_RETURN(std::string text, test.input.Read());
    ASSIGN_OR_RETURN(test.input, plain->Keep(std::move(text), work_));
    plain->Add(std::move(test), [](const Test&, const TestResult&) {});
    return plain;
  }
  uint64_t bytes = 0;
  for (size_t i = 0; can_sanitize_ && i < kMostInputsInARound && bytes < kBytesOfARound / 4; ++i) {
    ASSIGN_OR_RETURN(std::optional<RecipeInput> input, searches_[0].NextForSanitizers());
    if (!input) continue;
    bytes += input->text.size();
    RETURN_IF_ERROR(Add(*std::move(input), searches_[0], program, *round));
  }
  return round;
}

std::vector<std::string> LargeHunt::Warnings() const {
  std::vector<std::string> warnings;
  if (searches_[0].made().has_left_out())
    warnings.push_back(Cat(
        "the bounds allow larger inputs than the hunt makes, so it left those out. Its limits are ",
        kMaxFormattedInputBytes >> 20, " MiB, and ", WithCommas(inputs::kMostNodes),
        " values in a sorted list"));
  if (!why_not_sanitized_.empty())
    warnings.push_back(
        "undefined behaviour was not looked for, since the build with sanitizers failed. " +
        why_not_sanitized_);
  return warnings;
}

absl::Status LargeHunt::Conclude(const Program& program, Graded& graded) const {
  graded.timings = timings_;
  const bool is_timeout = graded.verdict == Verdict::kTLE;
  if ((graded.verdict != Verdict::kAC && !is_timeout) || !graded.slowest ||
      graded.slowest->time_ms < kLeastTimeForGrowthMs)
    return absl::OkStatus();
  // A time-out without a recipe may still be a matter of size, unless it shrank as a loop's does.
  const auto recipe = slow_recipes_.find(graded.slowest->recipe);
  if (recipe == slow_recipes_.end() && (!is_timeout || graded.counterexample->shrunk_from != 0))
    return absl::OkStatus();
  const auto [measured, made] = recipe != slow_recipes_.end()
                                    ? recipe->second
                                    : std::pair(searches_[0].largest(), &searches_[0].made());
  const absl::StatusOr<std::optional<Growth>> growth = MeasureGrowth(program, measured, *made);
  // After Ctrl-C, the result stands without it.
  if (absl::IsCancelled(growth.status())) return absl::OkStatus();
  ASSIGN_OR_RETURN(graded.growth, growth);
  // Times far below the limit do not explain a time-out.
  if (is_timeout && graded.growth &&
      graded.growth->timings.back().time_ms * kTellingPartOfTheLimit <
          static_cast<double>(program.limits.cpu_ms))
    graded.growth.reset();
  return absl::OkStatus();
}

}  // namespace crosscheck
