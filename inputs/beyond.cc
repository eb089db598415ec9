#include "inputs/beyond.h"

#include <algorithm>

#include "base/lists.h"

namespace crosscheck::inputs {
namespace {

// This many values from so few are most likely all that there are, as in a matrix of 0 and 1.
constexpr size_t kValuesThatShowAll = 8;
constexpr int64_t kLongestAssumedCount = 2000;

}  // namespace

void WidenRange(Field& field, int step) {
  const bool shows_all = !field.counts && field.seen.size() >= kValuesThatShowAll &&
                         field.most - field.least <= 2 * field.unit();
  if ((field.kind != Field::kNumber && !field.counts) || field.width > 0 || shows_all) return;
  const auto further = [&](int64_t number) {
    const int64_t factor = step == 1 ? 2 : 10;
    // Such a number is most likely at its bound already.
    if (number >= (field.counts ? kLongestAssumedCount : 100'000'000) * __int128{field.unit()} ||
        number > kLargestNumber / factor)
      return number;
    return std::max(factor * number, 5 * factor * field.unit());
  };
  if (field.most > 0) field.most = further(field.most);
  field.least = field.least < 0 ? -further(-field.least) : std::min(field.least, field.unit());
}

Format WithoutChanceRules(Format format) {
  const auto is_single = [](const Field& field) {
    return field.kind == Field::kNumber && field.repeat == kNone && !field.counts &&
           field.width == 0;
  };
  std::erase_if(format.rules, [&](const Rule& rule) {
    return rule.kind <= Rule::kDiffers && is_single(format.fields[rule.field]) &&
           is_single(format.fields[rule.other]);
  });
  for (Field& field : format.fields) {
    for (const Field& other : format.fields) {
      if (!is_single(field) || !is_single(other) || field.decimals != other.decimals) continue;
      field.least = std::min(field.least, other.least);
      field.most = std::max(field.most, other.most);
    }
  }
  return format;
}

Format Beyond(Format format, int step) {
  const Format shown = format;
  std::erase_if(format.rules, [&](const Rule& rule) {
    if (step == kStepsBeyond) return true;
    if (rule.kind > Rule::kDiffers || format.fields[rule.field].repeat != kNone) return false;
    const bool are_equal = IsOneOf(Rule{Rule::kAtMost, rule.field, rule.other}, shown.rules) &&
                           IsOneOf(Rule{Rule::kAtLeast, rule.field, rule.other}, shown.rules);
    return step > kWideningSteps || (are_equal && rule.offset == 0);
  });
  for (const Part* part : shown.Parts()) {
    Field& field = format.fields[part->field];
    WidenRange(field, step);
    // A number that points to an item follows their count.
    for (const Rule& rule : format.rules) {
      if (rule.field == part->field && rule.kind == Rule::kAtMost &&
          field.most > shown.fields[part->field].most && format.fields[rule.other].counts)
        field.most = std::max(field.most, format.fields[rule.other].most + rule.offset);
    }
  }
  return format;
}

}  // namespace crosscheck::inputs
