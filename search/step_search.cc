#include "search/step_search.h"

#include "inputs/fill.h"
#include "inputs/writer.h"

namespace crosscheck {

std::optional<StepSearch> StepSearch::From(const inputs::Format& format, inputs::Node input,
                                           Choices& choices) {
  const std::vector<inputs::Site> sites = inputs::SitesOf(format, input);
  if (sites.empty()) return std::nullopt;
  StepSearch search;
  search.site_ = choices.Below(static_cast<int>(sites.size()));
  const int number = sites[search.site_].part->field;
  const inputs::Field& field = format.fields[number];
  if (field.kind != inputs::Field::kNumber || field.counts) return std::nullopt;
  search.near_ = sites[search.site_].node->number;
  search.far_ = inputs::Style(format, choices, inputs::DrawSize(choices))
                    .Draw(number, field.least, field.most);
  if (std::abs(search.far_ - search.near_) < 4) return std::nullopt;
  search.input_ = std::move(input);
  return search;
}

int64_t StepSearch::Asked() const {
  return stage_ == kNear ? near_ : stage_ == kFar ? far_ : near_ + (far_ - near_) / 2;
}

std::optional<std::string> StepSearch::Question(const inputs::Format& format, Choices& choices) {
  if (stage_ == kOver) return std::nullopt;
  inputs::Node input = input_;
  inputs::SitesOf(format, input)[site_].node->number = Asked();
  inputs::Style style(format, choices, 0);
  return inputs::FillExactly(format, style, input) ? std::optional(inputs::Render(format, input))
                                                   : std::nullopt;
}

void StepSearch::Take(const std::optional<std::string>& answer) {
  if (!answer || (stage_ == kFar && answer == near_answer_)) {
    stage_ = kOver;
  } else if (stage_ == kBetween) {
    (answer == near_answer_ ? near_ : far_) = Asked();
    if (std::abs(far_ - near_) <= 1) stage_ = kOver;
  } else {
    if (stage_ == kNear) near_answer_ = *answer;
    stage_ = stage_ == kNear ? kFar : kBetween;
  }
}

}  // namespace crosscheck
