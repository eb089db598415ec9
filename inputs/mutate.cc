#include "inputs/mutate.h"

#include <algorithm>
#include <array>

#include "inputs/fill.h"
#include "inputs/writer.h"

namespace crosscheck::inputs {
namespace {

int64_t Bounded(__int128 number) {
  return static_cast<int64_t>(std::clamp<__int128>(number, -kLargestNumber, kLargestNumber));
}

bool SharesCount(const Site& site, const Site& repeat) {
  return site.part->kind == Part::kRepeat && site.count == repeat.count;
}

void CopyItem(const std::vector<Site>& sites, const Site& repeat, size_t item) {
  ++repeat.count->number;
  // Backwards, since a change to a repeat moves the nodes inside it.
  for (auto site = sites.rbegin(); site != sites.rend(); ++site) {
    if (!SharesCount(*site, repeat) || item >= site->node->items.size()) continue;
    std::vector<Node>& items = site->node->items;
    items.insert(items.begin() + static_cast<ptrdiff_t>(item), Node(items[item]));
  }
}

void MutateRepeat(const Format& format, const std::vector<Site>& sites, const Site& repeat,
                  Choices& choices) {
  std::vector<Node>& items = repeat.node->items;
  const int size = static_cast<int>(items.size());
  const int item = choices.Below(std::max(1, size));
  switch (size == 0 ? 0 : choices.Below(7)) {
    case 0: repeat.count->number += choices.Between(1, choices.OneIn(4) ? size + 1 : 2); break;
    case 1: CopyItem(sites, repeat, item); break;
    case 2: DropItems(format, sites, repeat, item / repeat.part->tie.factor, 1); break;
    case 3: std::swap(items[item], items[choices.Below(size)]); break;
    case 4: items[item] = Node(items[choices.Below(size)]); break;
    case 5: items[item] = {}; break;
    default:
      if (choices.OneIn(2)) return choices.Shuffle(items);
      std::ranges::reverse(items);
  }
}

void MutateValue(const Format& format, const std::vector<Site>& sites, const Site& value,
                 Choices& choices) {
  const Field& field = format.fields[value.part->field];
  int64_t& number = value.node->number;
  const Site& other = sites[choices.Below(static_cast<int>(sites.size()))];
  // A count that copied a large value would make a small input huge.
  const bool other_fits = format.fields[other.part->field].kind == field.kind &&
                          (!field.counts || other.node->number <= 2 * number + 8);
  const int64_t step = choices.OneIn(2) ? field.unit() : 1;
  const int64_t factor = choices.Pick(std::array{2, 3, 10, 1000, -1});
  switch (field.kind == Field::kNumber ? choices.Below(9) : choices.Below(3)) {
    case 0: number = other_fits ? other.node->number : kBlank; break;
    case 1: number = kBlank; break;
    case 2:
      for (const Site& site : sites) {
        if (site.part == value.part && !choices.OneIn(4)) site.node->number = kBlank;
      }
      break;
    case 3: number = field.counts ? number + 1 : Bounded(__int128{number} * factor); break;
    case 4: number /= 2; break;
    case 5:
      // Scaling all of them keeps a figure's shape, and with it many a hard constraint.
      for (const Site& site : sites) {
        const Field& scaled = format.fields[site.part->field];
        if (scaled.kind == Field::kNumber && !scaled.counts && scaled.repeat == field.repeat)
          site.node->number = Bounded(__int128{site.node->number} * factor);
      }
      break;
    default: number = Bounded(number + step * choices.Pick(std::array{-3, -2, -1, -1, 1, 1, 2, 3}));
  }
}

}  // namespace

void DropItems(const Format& format, const std::vector<Site>& sites, const Site& repeat,
               int64_t first, int64_t count) {
  for (const Rule& rule : format.rules) {
    const Field& field = format.fields[rule.field];
    if (rule.kind != Rule::kAtMost || rule.other != repeat.part->tie.field || rule.offset != 0 ||
        field.counts)
      continue;
    const Node* counter = nullptr;
    for (const Site& site : sites) {
      if (site.part->field == rule.other) counter = site.node;
      int64_t& number = site.node->number;
      if (site.part->field == rule.field && counter == repeat.count && number > first)
        number = std::max(first, number - count);
    }
  }
  repeat.count->number -= count;
  for (auto site = sites.rbegin(); site != sites.rend(); ++site) {
    if (!SharesCount(*site, repeat)) continue;
    std::vector<Node>& items = site->node->items;
    const auto at = [&](int64_t item) {
      return items.begin() + std::min(item * site->part->tie.factor, std::ssize(items));
    };
    items.erase(at(first), at(first + count));
  }
}

Format Loosened(Format format, Choices& choices) {
  if (!format.rules.empty() && choices.OneIn(3)) {
    format.rules.erase(format.rules.begin() + choices.Below(static_cast<int>(format.rules.size())));
    return format;
  }
  for (Field& field : format.fields) {
    if (!field.may_widen || !choices.OneIn(2)) continue;
    const int64_t step =
        std::max(field.unit(), (field.most - field.least) / choices.Pick(std::array{1, 4, 100}));
    if (choices.OneIn(4)) {
      field.least = std::max(field.counts || field.width > 0 ? 0 : -kLargestNumber,
                             field.least - field.unit());
    } else {
      field.most = Bounded(__int128{field.most} + step);
    }
  }
  return format;
}

std::optional<Node> Generate(const Format& format, Choices& choices, int64_t size) {
  Style style(format, choices, size);
  Node input;
  return FillExactly(format, style, input) ? std::optional(std::move(input)) : std::nullopt;
}

std::optional<std::string> GenerateText(const Format& format, Choices& choices, int64_t size,
                                        size_t most_bytes) {
  if (size >= kAtTheBounds) {
    Style style(format, choices, size);
    return FillText(format, style, most_bytes).text;
  }
  const std::optional<Node> input = Generate(format, choices, size);
  return input ? std::optional(Render(format, *input)) : std::nullopt;
}

std::optional<Node> Mutate(const Format& format, Node input, Choices& choices) {
  Style style(format, choices, DrawSize(choices));
  do {
    const std::vector<Site> sites = SitesOf(format, input);
    if (sites.empty()) return std::nullopt;
    // A field first, so that a long list does not get all the changes.
    const Part* part = choices.Pick(sites).part;
    if (const int field = choices.Below(static_cast<int>(format.fields.size())); choices.OneIn(2)) {
      const auto found =
          std::ranges::find(sites, field, [](const Site& site) { return site.part->field; });
      if (found != sites.end()) part = found->part;
    }
    std::vector<Site> places;
    std::ranges::copy_if(sites, std::back_inserter(places),
                         [&](const Site& site) { return site.part == part; });
    const Site site = choices.Pick(places);
    if (part->kind == Part::kRepeat) {
      MutateRepeat(format, sites, site, choices);
    } else if (part->kind == Part::kValue) {
      MutateValue(format, sites, site, choices);
    } else {
      *site.node = {};
    }
    if (!FillExactly(format, style, input)) return std::nullopt;
  } while (choices.OneIn(2));
  return input;
}

}  // namespace crosscheck::inputs
