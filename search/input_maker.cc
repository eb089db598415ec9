#include "search/input_maker.h"

#include <algorithm>

#include "inputs/beyond.h"
#include "inputs/describe.h"
#include "inputs/infer.h"
#include "inputs/parse.h"
#include "inputs/writer.h"
#include "search/behaviour.h"

namespace crosscheck {
namespace {

constexpr size_t kLargestKeptInput = 2000;
// A round holds several copies of each.
constexpr size_t kLargestComparedInput = 16 << 20;
constexpr size_t kKeptForABehaviour = 8;
constexpr size_t kMostBehaviours = 2000;
constexpr size_t kMostRemembered = 4'000'000;
constexpr size_t kTriesForAnInput = 4;
constexpr size_t kSearchesAtOnce = 64;
constexpr size_t kExamplesThatShowRules = 10;
// The first step beyond the examples comes after this many inputs, and each later one after four
// times as many.
constexpr size_t kInputsWithinExamples = 400;

}  // namespace

InputMaker::InputMaker(const Jury& jury, const Jury::Knowledge& known, SeededChoices choices,
                       bool is_bold)
    : format_(known.format),
      known_format_(known.format),
      asks_validator_(jury.has_validators() && jury.validators.format == nullptr),
      has_only_examples_(!jury.validates() && jury.stated_format() == nullptr),
      choices_(std::move(choices)) {
  if (is_bold && has_only_examples_ && known.examples.size() < kExamplesThatShowRules)
    format_ = known_format_ = inputs::WithoutChanceRules(known.format);
  for (const std::string& example : known.examples) {
    seen_.insert(std::hash<std::string>()(example));
    if (kept_.empty() || example.size() <= kLargestKeptInput)
      kept_.push_back({inputs::Parse(format_, example).value()});
  }
}

inputs::Format InputMaker::FormatForRecipes() const {
  if (has_only_examples_) return inputs::Beyond(known_format_, inputs::kWideningSteps);
  inputs::Format format = format_;
  for (inputs::Field& field : format.fields) {
    if (IsUnbounded(field))
      field.most = std::max(field.least, std::min(field.most, kLargestUnboundedSize));
  }
  return format;
}

std::vector<std::string> InputMaker::UnboundedSizes() const {
  std::vector<inputs::Field> fields = inputs::WithNames(format_).fields;
  std::erase_if(fields, [&](const inputs::Field& field) { return !IsUnbounded(field); });
  return Mapped(fields, &inputs::Field::name);
}

bool InputMaker::IsNew(const std::string& text) {
  return seen_.size() < kMostRemembered ? seen_.insert(std::hash<std::string>()(text)).second
                                        : !HasMade(text);
}

void InputMaker::AddIfNew(const std::optional<inputs::Node>& input, Way way,
                          std::vector<Made>& made) {
  if (!input) return;
  std::string text = inputs::Render(format_, *input);
  if (IsNew(text)) made.push_back({std::move(text), way});
}

void InputMaker::GoBeyondExamples(bool has_run_out) {
  // Only a problem with very few inputs needs the last step.
  const bool is_due = steps_beyond_ < inputs::kWideningSteps &&
                      small_inputs_ >= kInputsWithinExamples << (2 * steps_beyond_);
  if (has_only_examples_ && steps_beyond_ < inputs::kStepsBeyond && (has_run_out || is_due))
    format_ = inputs::Beyond(known_format_, ++steps_beyond_);
}

const inputs::Node& InputMaker::AnyKept() {
  static const inputs::Node blank;
  if (kept_.empty()) return blank;
  const std::vector<inputs::Node>& alike = kept_[choices_.Below(static_cast<int>(kept_.size()))];
  return alike[choices_.Below(static_cast<int>(alike.size()))];
}

std::vector<InputMaker::Made> InputMaker::Small(size_t count, std::string_view parent) {
  const std::optional<inputs::Node> parsed =
      parent.empty() ? std::nullopt : inputs::Parse(format_, parent);
  const auto weight = [&](Way way) {
    return 10 + static_cast<int>(100LL * tallies_[way].valid / tallies_[way].made);
  };
  std::vector<Made> made;
  for (size_t tries = 0; tries < kTriesForAnInput * count && made.size() < count; ++tries) {
    if (asks_validator_ && choices_.OneIn(12)) {
      AddIfNew(inputs::Mutate(inputs::Loosened(format_, choices_), AnyKept(), choices_), kBold,
               made);
    } else if (choices_.Below(weight(kGenerate) + weight(kMutate)) < weight(kGenerate)) {
      AddIfNew(inputs::Generate(format_, choices_, inputs::DrawSize(choices_)), kGenerate, made);
    } else {
      AddIfNew(inputs::Mutate(format_, parsed ? *parsed : AnyKept(), choices_), kMutate, made);
    }
  }
  small_inputs_ += made.size();
  GoBeyondExamples(8 * made.size() < count);
  std::ranges::sort(made, {}, [](const Made& one) {
    return std::pair(one.text.size(), std::string_view(one.text));
  });
  return made;
}

std::vector<InputMaker::Made> InputMaker::Large() {
  // The first ones grow, so that a slow reference still answers some.
  constexpr std::array<int64_t, 8> kSizes = {
      100, 1000, inputs::kOneLargeCase, inputs::kManySmallCases,
      200, 5000, inputs::kAtTheBounds,  inputs::kAtTheBounds};
  const int64_t size =
      large_inputs_ < kSizes.size() ? kSizes[large_inputs_++] : choices_.Pick(kSizes);
  std::vector<Made> made;
  std::optional<std::string> text =
      inputs::GenerateText(format_, choices_, size, kLargestComparedInput);
  if (text && IsNew(*text)) made.push_back({*std::move(text), kLarge});
  return made;
}

std::vector<InputMaker::Made> InputMaker::Steps() {
  for (size_t missing = kSearchesAtOnce - searches_.size(); missing > 0; --missing) {
    if (std::optional<StepSearch> search = StepSearch::From(format_, AnyKept(), choices_))
      searches_.push_back(*std::move(search));
  }
  std::vector<Made> made;
  for (StepSearch& search : std::exchange(searches_, {})) {
    const std::optional<std::string> text = search.Question(format_, choices_);
    if (!text) continue;
    made.push_back({*text, kStep, IsNew(*text), searches_.size()});
    searches_.push_back(std::move(search));
  }
  return made;
}

void InputMaker::Learn(const Made& made, const std::optional<std::string>& answer) {
  ++tallies_[made.way].made;
  tallies_[made.way].valid += answer ? 1 : 0;
  if (made.way == kStep) searches_[made.search].Take(answer);
  if (made.way == kBold && answer) {
    if (std::optional<inputs::Node> input = inputs::Parse(format_, made.text))
      inputs::Observe(format_, *input);
  }
  if (answer && made.is_new) Keep(made.text, ShapeOf(*answer));
}

void InputMaker::Keep(const std::string& input, uint32_t behaviour) {
  if (input.size() > kLargestKeptInput ||
      (places_.size() >= kMostBehaviours && !places_.contains(behaviour)))
    return;
  const auto [place, is_new] = places_.try_emplace(behaviour, kept_.size());
  if (!is_new && kept_[place->second].size() == kKeptForABehaviour && !choices_.OneIn(8)) return;
  std::optional<inputs::Node> parsed = inputs::Parse(format_, input);
  if (!parsed && is_new) places_.erase(place);
  if (!parsed) return;
  std::vector<inputs::Node>& alike = is_new ? kept_.emplace_back() : kept_[place->second];
  if (alike.size() < kKeptForABehaviour) return alike.push_back(*std::move(parsed));
  alike[choices_.Below(kKeptForABehaviour)] = *std::move(parsed);
}

}  // namespace crosscheck
