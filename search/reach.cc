#include "search/reach.h"

#include "inputs/bounds.h"
#include "inputs/describe.h"

namespace crosscheck {

void Reach::Add(const std::vector<inputs::Range>& ranges) {
  if (ranges_.empty()) ranges_ = ranges;
  for (size_t field = 0; field < ranges.size(); ++field) {
    ranges_[field] = {std::min(ranges_[field].least, ranges[field].least),
                      std::max(ranges_[field].most, ranges[field].most)};
  }
}

std::vector<Reached> Reach::Rows(
    const inputs::Format& unnamed,
    const std::function<bool(const inputs::Field&)>& knows_bounds) const {
  using inputs::Field;
  const inputs::Format format = inputs::WithNames(unnamed);
  std::vector<Reached> rows;
  for (const inputs::Part* part : format.RangedParts()) {
    const Field& field = format.fields[part->field];
    const auto value = [&](int64_t number) {
      return static_cast<long double>(number) / field.unit();
    };
    // A rule may keep it from its own bound.
    const auto least = inputs::TightestRule(format, part->field, inputs::End::kLeast, false);
    const auto most = inputs::TightestRule(format, part->field, inputs::End::kMost, false);
    Reached& row = rows.emplace_back(Reached{field.name});
    if (knows_bounds(field) && !field.guessed_least)
      row.low = value(std::max(field.least, least ? least->number : field.least));
    if (knows_bounds(field) && !field.guessed_most)
      row.high = value(std::min(field.most, most ? most->number : field.most));
    if (ranges_.empty() || ranges_[part->field].least > ranges_[part->field].most) continue;
    row.tried_low = value(ranges_[part->field].least);
    row.tried_high = value(ranges_[part->field].most);
  }
  return rows;
}

}  // namespace crosscheck
