#include "inputs/style.h"

#include <algorithm>
#include <array>
#include <bit>

namespace crosscheck::inputs {
namespace {

constexpr size_t kRemembered = 16;
constexpr int kLongestRunWithoutStray = 23;

int64_t AnyMagnitude(Choices& choices, int64_t most) {
  const int bits =
      choices.Between(0, static_cast<int>(std::bit_width(static_cast<uint64_t>(most))));
  return Uniform(choices, 0, bits >= 63 ? most : std::min(most, int64_t{1} << bits));
}

// The next below or above a power of 2 or 10, or that power.
int64_t RoundNumber(Choices& choices, int64_t most) {
  const int64_t base = choices.OneIn(2) ? 2 : 10;
  int64_t power = 1;
  for (const int64_t goal = AnyMagnitude(choices, most); power <= goal / base;) power *= base;
  return power + choices.Between(-1, 1);
}

}  // namespace

int64_t DrawSize(Choices& choices) {
  return choices.Pick(std::array{1, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 8, 8, 12, 20, 50});
}

int64_t Uniform(Choices& choices, int64_t least, int64_t most) {
  constexpr int kBits = 21;
  const auto span = static_cast<uint64_t>(most - least) + 1;
  if (span <= 1 << kBits) return least + choices.Below(static_cast<int>(span));
  uint64_t bits = 0;
  for (int i = 0; i < 3; ++i) bits = bits << kBits | choices.Below(1 << kBits);
  return least + static_cast<int64_t>(bits % span);
}

int64_t Simplest(int64_t least, int64_t most) {
  return std::max(least, std::min<int64_t>(0, most));
}

Style::Style(const Format& format, Choices& choices, int64_t size)
    : format_(format),
      choices_(choices),
      size_(size),
      until_stray_(choices.Between(1, kLongestRunWithoutStray)) {
  // Coordinates and the like only meet when they are drawn alike.
  const bool alike = choices.OneIn(2);
  const Distribution shared = NewDistribution();
  while (distributions_.size() < format.fields.size())
    distributions_.push_back(alike && !choices.OneIn(8) ? shared : NewDistribution());
  // A number of vertices counts no lines, but the edges have to follow it, or to meet below it.
  const bool small_universe = !choices.OneIn(16) || size > kAtTheBounds;
  for (const Rule& rule : format.rules) {
    const Field& field = format.fields[rule.field];
    if (rule.kind == Rule::kAtLeast && field.counts) distributions_[rule.other].is_size = true;
    if (rule.kind == Rule::kAtMost && field.repeat != format.fields[rule.other].repeat &&
        small_universe)
      distributions_[rule.other].is_size = true;
  }
  for (const Part* part : size > kAtTheBounds ? format.Parts() : std::vector<const Part*>()) {
    const Field& field = format.fields[part->field];
    if (!field.counts || field.repeat == kNone) continue;
    const int outer = format.PartOf(field.repeat).tie.field;
    if (outer != kNone && format.fields[outer].repeat == kNone)
      distributions_[outer].counts_cases = true;
  }
}

Style::Distribution Style::NewDistribution() {
  return {choices_.OneIn(3) ? kSmall : static_cast<Mode>(choices_.Below(kModes)),
          choices_.Pick(std::array{1, 2, 3, 4, 5, 8, 10, 20, 50, 100, 1000}), !choices_.OneIn(3)};
}

void Style::Remember(int64_t number) {
  if (earlier_.size() < kRemembered) return earlier_.push_back(number);
  earlier_[++remembered_ % kRemembered] = number;
}

int64_t Style::DrawCount(int field, int64_t least, int64_t most) {
  if (size_ == kOneLargeCase)
    return distributions_[field].counts_cases ? std::clamp<int64_t>(1, least, most) : most;
  if (size_ == kManySmallCases) return format_.fields[field].repeat == kNone ? most : least;
  const bool bold = distributions_[field].whole;
  if (size_ == kAtTheBounds && bold)
    return choices_.OneIn(4) ? Uniform(choices_, least, most) : most;
  most = std::min(most, least + (size_ == kAtTheBounds ? 2 : size_));
  return std::max(Uniform(choices_, least, most), bold ? Uniform(choices_, least, most) : least);
}

int64_t Style::DrawIn(Mode mode, const Field& field, const Distribution& distribution,
                      int64_t least, int64_t most) {
  const int64_t step = distribution.whole ? field.unit() : 1;
  const int64_t simplest = Simplest(least, most);
  const auto steps = [&](int64_t room) { return std::min(distribution.spread, room / step); };
  switch (mode) {
    case kSmall: {
      const int64_t start = simplest / step * step;
      return start + step * Uniform(choices_, -steps(simplest - least), steps(most - start));
    }
    case kLow: return least + step * Uniform(choices_, 0, steps(most - least));
    case kHigh: return most - step * Uniform(choices_, 0, steps(most - least));
    case kAnyMagnitude:
      return least < simplest && choices_.OneIn(2)
                 ? simplest - AnyMagnitude(choices_, simplest - least)
                 : simplest + AnyMagnitude(choices_, most - simplest);
    case kEdges:
      return choices_.Pick(std::array{least, most, least, most, simplest, least + 1, most - 1,
                                      simplest + step, RoundNumber(choices_, std::abs(most))});
    case kSeen:
      if (!field.seen.empty())
        return choices_.Pick(field.seen) + (choices_.OneIn(2) ? step * choices_.Between(-2, 2) : 0);
      break;
    case kEcho:
      if (!earlier_.empty() && !choices_.OneIn(4))
        return choices_.Pick(earlier_) + (choices_.OneIn(2) ? step * choices_.Between(-1, 1) : 0);
      return DrawIn(kAnyMagnitude, field, distribution, least, most);
    default: break;
  }
  return Uniform(choices_, least, most);
}

int64_t Style::Draw(int field, int64_t least, int64_t most) {
  const Field& facts = format_.fields[field];
  if (facts.counts || distributions_[field].is_size) return DrawCount(field, least, most);
  Distribution& distribution = distributions_[field];
  // One value in twelve strays from its distribution.
  Mode mode = distribution.mode;
  if (--until_stray_ == 0) {
    mode = static_cast<Mode>(choices_.Below(kModes));
    until_stray_ = choices_.Between(1, kLongestRunWithoutStray);
  }
  int64_t number = mode == kSame && distribution.first != kBlank
                       ? distribution.first
                       : DrawIn(mode, facts, distribution, least, most);
  if (number < least || number > most)
    number = choices_.OneIn(2) ? std::clamp(number, least, most) : Uniform(choices_, least, most);
  if (distribution.first == kBlank) distribution.first = number;
  return number;
}

}  // namespace crosscheck::inputs
