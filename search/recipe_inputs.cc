#include "search/recipe_inputs.h"

#include <cmath>

#include "inputs/roles.h"

namespace crosscheck {
namespace {

constexpr int64_t kSizeOfATrial = 100;
constexpr int kHalvingsOfAShare = 4;
constexpr int kRefusalsBeforeTrials = 3;

}  // namespace

std::optional<std::string> RecipeInputs::Text(inputs::Recipe recipe, double share) const {
  recipe.share = share;
  return inputs::MakeInput(format_, recipe).text;
}

double RecipeInputs::ShareFor(int64_t size) const {
  int64_t largest = size;
  for (const int field : inputs::ScaledFields(format_))
    largest = std::max(largest, format_.fields[field].most);
  return static_cast<double>(size) / static_cast<double>(largest);
}

std::pair<int, int64_t> RecipeInputs::SizeOf(const std::vector<inputs::Range>& ranges) const {
  std::pair<int, int64_t> largest = {inputs::kNone, 0};
  for (const int field : ranges.empty() ? std::vector<int>() : inputs::ScaledFields(format_)) {
    if (ranges[field].most > largest.second) largest = {field, ranges[field].most};
  }
  return largest;
}

std::optional<std::string> RecipeInputs::WithinTheLimit(inputs::Recipe& recipe) {
  inputs::InputText made = inputs::MakeInput(format_, recipe);
  if (!made.is_too_large) return std::move(made.text);
  has_left_out_ = true;
  while (made.is_too_large && recipe.share > ShareFor(1)) {
    recipe.share /= 8;
    made = inputs::MakeInput(format_, recipe);
  }
  if (!made.text) return std::nullopt;
  // Bytes mostly grow as the share does, or as its square.
  const double room = 0.8 * kMaxFormattedInputBytes / static_cast<double>(made.text->size());
  for (const double factor : {room, std::sqrt(room)}) {
    std::optional<std::string> larger =
        factor > 1 && factor < 8 ? Text(recipe, recipe.share * factor) : std::nullopt;
    if (!larger) continue;
    recipe.share *= factor;
    return larger;
  }
  return std::move(made.text);
}

absl::StatusOr<std::optional<RecipeInput>> RecipeInputs::Valid(inputs::Recipe recipe) {
  // What is made in a format fits it, so only a validator program has to be asked.
  const auto is_valid = [&](const std::optional<std::string>& text) -> absl::StatusOr<bool> {
    return text && !jury_.validators.list.empty() ? jury_.IsValid(*text, Runs::kWarm)
                                                  : text.has_value();
  };
  const double small_share = std::min(recipe.share, ShareFor(kSizeOfATrial));
  std::optional<RecipeInput> best;
  const auto try_share = [&](double share) -> absl::StatusOr<bool> {
    std::optional<std::string> text = Text(recipe, share);
    ASSIGN_OR_RETURN(const bool valid, is_valid(text));
    if (valid) best.emplace(recipe, *std::move(text)).recipe.share = share;
    return valid;
  };
  // Where many shapes are not valid, a small input shows that sooner.
  if (refusals_ >= kRefusalsBeforeTrials) {
    RETURN_IF_ERROR(try_share(small_share).status());
    if (!best) return best;
  }
  std::optional<std::string> text = WithinTheLimit(recipe);
  ASSIGN_OR_RETURN(const bool valid, is_valid(text));
  refusals_ = std::max(0, refusals_ + (valid ? -1 : kRefusalsBeforeTrials));
  if (valid) return RecipeInput{std::move(recipe), *std::move(text)};
  text.reset();
  if (!best && small_share < recipe.share) RETURN_IF_ERROR(try_share(small_share).status());
  double refused = recipe.share;
  for (int i = 0; i < kHalvingsOfAShare && best; ++i) {
    const double share = std::sqrt(refused * best->recipe.share);
    ASSIGN_OR_RETURN(const bool fits, try_share(share));
    if (!fits) refused = share;
  }
  return best;
}

}  // namespace crosscheck
