#include "inputs/shapes.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/strings.h"
#include "inputs/parse.h"

namespace crosscheck::inputs {
namespace {

// The search takes the cheapest description first. A length that nothing explains costs most.
constexpr int kLineCost = 10;
constexpr int kValueCost = 3;
constexpr int kRepeatCost = 4;
constexpr int kOddTieCost = 7;  // For n - 1, n + 1 or 2n.
constexpr int kFreeListCost = 35;
constexpr int kFreeRepeatCost = 60;
constexpr int kEndedRepeatCost = 10;  // Before a last line such as "0 0".
constexpr int kMixedFieldCost = 15;   // For numbers and words in one place.

constexpr size_t kMostPlainShapes = 24;
constexpr size_t kMostOtherShapes = 12;
constexpr size_t kMostCounters = 8;
constexpr size_t kWidestUsualRecord = 4;
constexpr size_t kMostValuesOnALine = 32;
constexpr size_t kMostValuesBeforeAList = 3;
constexpr int kMostDepth = 3;
constexpr int kMostWaysToOnePlace = 8;
constexpr uint64_t kMostSteps = 3'000'000;
constexpr size_t kSearchedBytes = 4000;

struct PartialShape {
  Format format;
  int cost = 0;
  int free_lists = 0;
  // For the whole and each repeat that is still open: the values that could count something.
  std::vector<std::vector<int>> counters = {{}};

  int open() const { return static_cast<int>(counters.size()) - 1; }

  // The repeat that is open at this depth, from 1.
  Part& Repeat(int depth) { return Body(depth - 1).parts.back(); }
  Part& Body(int depth) { return depth == 0 ? format.root : Repeat(depth).parts[0]; }

  std::vector<int> Counters() const {
    std::vector<int> all;
    for (const std::vector<int>& some : counters) Extend(all, some);
    if (all.size() > kMostCounters)
      all.erase(all.begin() + kMostCounters / 2, all.end() - kMostCounters / 2);
    return all;
  }

  Part NewRepeat(const Tie& tie, Part item) {
    cost += tie.is_plain() ? 0 : kOddTieCost;
    return {Part::kRepeat, format.Add(Field::kLength), {std::move(item)}, tie};
  }

  void AddLine(size_t values) {
    Part line = {Part::kLine};
    for (size_t i = 0; i < values; ++i) {
      line.parts.push_back({Part::kValue, format.Add(Field::kAnyToken)});
      counters.back().push_back(line.parts.back().field);
    }
    cost += kLineCost + kValueCost * static_cast<int>(values);
    Body(open()).parts.push_back(std::move(line));
  }

  // At the end of the last line.
  void AddList(const Tie& tie) {
    Part list = NewRepeat(tie, {Part::kValue, format.Add(Field::kAnyToken)});
    Part& line = Body(open()).parts.back();
    cost += tie.field == kNone   ? kFreeListCost
            : line.parts.empty() ? kValueCost + 1
                                 : 2 * kValueCost + 1;
    line.parts.push_back(std::move(list));
    free_lists += tie.field == kNone ? 1 : 0;
  }

  void Open(const Tie& tie) {
    cost += tie.field != kNone      ? kRepeatCost
            : format.ending.empty() ? kFreeRepeatCost
                                    : kEndedRepeatCost;
    Part repeat = NewRepeat(tie, {Part::kGroup});
    Body(open()).parts.push_back(std::move(repeat));
    counters.emplace_back();
  }
};

class ShapeSearch {
 public:
  // With `only_plain`, a length is just a number, and a list after other values has its own count.
  ShapeSearch(std::span<const std::string> examples, const std::string& ending, bool only_plain)
      : examples_(examples), only_plain_(only_plain) {
    size_t bytes = 0;
    for (const std::string& example : examples) {
      if (!texts_.empty() && bytes + example.size() > kSearchedBytes) continue;
      bytes += example.size();
      texts_.push_back(LinesOfInput(example));
      if (!ending.empty()) texts_.back().pop_back();
    }
    Offer({{.ending = ending}});
  }

  void Run(std::multimap<int, Format>& shapes, size_t wanted) {
    const size_t most = only_plain_ ? kMostPlainShapes : kMostOtherShapes;
    for (size_t found = 0; !queue_.empty() && steps_ < kMostSteps && found < most;) {
      // A shape never costs less than its start, and of two that cost the same the earlier wins.
      if (shapes.size() >= wanted &&
          std::next(shapes.begin(), static_cast<ptrdiff_t>(wanted) - 1)->first <=
              queue_.begin()->first)
        return;
      auto [partial, readings] = std::move(queue_.extract(queue_.begin()).mapped());
      const bool whole = partial.open() == 0 && AllRead(readings);
      if (whole && Accept(partial, shapes)) ++found;
      if (!whole && ++ways_[PlaceOf(partial, readings)] <= kMostWaysToOnePlace)
        Continue(partial, readings);
    }
  }

 private:
  using Readings = std::vector<Reading>;

  bool AllRead(const Readings& readings) const {
    for (size_t i = 0; i < texts_.size(); ++i) {
      if (readings[i].lines < texts_[i].size()) return false;
    }
    return true;
  }

  static std::vector<int64_t> PlaceOf(PartialShape& partial, const Readings& readings) {
    // A dearer line may be the only one that fits the later items of an open repeat.
    std::vector<int64_t> place = {partial.open() > 0 ? partial.free_lists : 0};
    for (const Reading& reading : readings) place.push_back(static_cast<int64_t>(reading.lines));
    for (int depth = 1; depth <= partial.open(); ++depth) {
      const Part& repeat = partial.Repeat(depth);
      Extend(place, {repeat.field, repeat.tie.field, repeat.tie.factor, repeat.tie.offset});
    }
    return place;
  }

  bool Accept(const PartialShape& partial, std::multimap<int, Format>& shapes) {
    Sightings sightings;
    for (const std::string& example : examples_) {
      if (!AddSightings(partial.format, example, sightings)) return false;
      steps_ += example.size() / 4;
    }
    int cost = partial.cost;
    const auto is_number = [](std::string_view token) {
      return token.find_first_not_of("-.0123456789") == std::string_view::npos;
    };
    for (size_t i = 0; i < sightings.size(); ++i) {
      if (partial.format.fields[i].kind != Field::kAnyToken) continue;
      if (sightings[i].empty()) return false;
      // A free list, whose length comes next, may turn out to be a query that starts with a word.
      const bool is_free = i + 1 < sightings.size() &&
                           partial.format.fields[i + 1].kind == Field::kLength &&
                           !sightings[i + 1].empty();
      if (is_free) continue;
      const size_t numbers = std::ranges::count_if(sightings[i], is_number);
      cost += numbers > 0 && numbers < sightings[i].size() ? kMixedFieldCost : 0;
    }
    const bool is_new = std::ranges::none_of(shapes, [&](const auto& shape) {
      return shape.second.root == partial.format.root &&
             shape.second.ending == partial.format.ending;
    });
    if (is_new) shapes.emplace(cost, partial.format);
    return true;
  }

  void Offer(PartialShape partial) {
    Readings readings;
    steps_ += 20 * partial.format.fields.size();
    for (const std::vector<std::string_view>& lines : texts_) {
      std::optional<Reading> reading = ReadStart(partial.format, lines, partial.open(), steps_);
      if (!reading) return;
      readings.push_back(*std::move(reading));
    }
    const int cost = partial.cost;
    queue_.emplace(cost, std::pair(std::move(partial), std::move(readings)));
  }

  // One example that has a next line suggests the steps, and all of them must agree.
  void Continue(PartialShape& partial, const Readings& readings) {
    const int open = partial.open();
    const bool has_body = !partial.Body(open).parts.empty();
    if (open > 0 && has_body) {
      PartialShape closed = partial;
      closed.counters.pop_back();
      Offer(std::move(closed));
    }
    size_t guide = 0;
    while (guide < texts_.size() &&
           (!readings[guide].inside || readings[guide].lines >= texts_[guide].size()))
      ++guide;
    if (guide == texts_.size()) return;
    const Reading& reading = readings[guide];
    OfferLines(partial, Words(texts_[guide][reading.lines]), reading.values.latest);
    if (open == kMostDepth || (open > 0 && !has_body)) return;
    std::vector<Tie> ties = TiesTo(partial.Counters());
    const auto lines_left = static_cast<int64_t>(texts_[guide].size() - reading.lines);
    std::erase_if(ties, [&](const Tie& tie) {
      return (only_plain_ && !tie.is_plain()) || reading.values.latest[tie.field] < 0 ||
             tie.LengthFor(reading.values.latest[tie.field]) > lines_left + 1;
    });
    if (open == 0) ties.emplace_back();
    for (const Tie& tie : ties) {
      PartialShape opened = partial;
      opened.Open(tie);
      Offer(std::move(opened));
    }
  }

  void OfferLines(PartialShape& partial, const std::vector<std::string_view>& tokens,
                  std::vector<int64_t> latest) {
    const auto offer = [&](size_t values, const Tie* list) {
      PartialShape longer = partial;
      longer.AddLine(values);
      if (list != nullptr) longer.AddList(*list);
      // Records of three values are commoner than a matrix that happens to be three wide.
      const bool is_tied = list != nullptr && list->field != kNone;
      if (is_tied && values == 0 && partial.open() > 0 && tokens.size() <= kWidestUsualRecord)
        longer.cost += kValueCost * static_cast<int>(tokens.size());
      // Any 1 would count the single value after it.
      if (is_tied && values > 0 && tokens.size() <= values + 1) longer.cost += kOddTieCost;
      Offer(std::move(longer));
    };
    if (tokens.size() <= kMostValuesOnALine) offer(tokens.size(), nullptr);
    // Free lists in a free repeat fit anything, and so explain nothing.
    const Tie free;
    if (partial.open() == 0 || partial.Repeat(partial.open()).tie.field != kNone ||
        !partial.format.ending.empty())
      offer(0, &free);
    std::vector<int> counters = partial.Counters();
    for (size_t values = 0; values <= std::min(kMostValuesBeforeAList, tokens.size()); ++values) {
      if (values > 0) {
        counters.push_back(static_cast<int>(latest.size()));
        latest.push_back(ReadNumber(tokens[values - 1]).value_or(kBlank));
      }
      for (const Tie& tie : TiesTo(counters)) {
        if (only_plain_ && (!tie.is_plain() || (values > 0 && tie.field != counters.back())))
          continue;
        if (latest[tie.field] >= 0 &&
            std::cmp_equal(tie.LengthFor(latest[tie.field]), tokens.size() - values))
          offer(values, &tie);
      }
    }
  }

  std::span<const std::string> examples_;
  bool only_plain_;
  std::vector<std::vector<std::string_view>> texts_;  // The lines of the small examples.
  std::multimap<int, std::pair<PartialShape, Readings>> queue_;
  std::map<std::vector<int64_t>, int> ways_;
  uint64_t steps_ = 0;
};

// The last line of every example, if it looks like a mark for the end.
std::string EndingOf(std::span<const std::string> examples) {
  std::set<std::string_view> endings;
  for (const std::string& example : examples) {
    const std::vector<std::string_view> lines = LinesOfInput(example);
    endings.insert(lines.size() < 2 ? "" : Trim(lines.back()));
  }
  const auto is_mark = [](std::string_view word) {
    return IsOneOf(Lower(word), Words("0 -1 # * end"));
  };
  const bool marks = endings.size() == 1 && std::ranges::all_of(Words(*endings.begin()), is_mark);
  return marks ? std::string(*endings.begin()) : "";
}

}  // namespace

std::vector<Tie> TiesTo(std::span<const int> numbers) {
  std::vector<Tie> ties;
  for (const auto& [factor, offset] : {std::pair{1, 0}, {1, -1}, {1, 1}, {2, 0}}) {
    for (const int number : numbers) ties.push_back({number, factor, offset});
  }
  return ties;
}

std::vector<Format> InferShapes(std::span<const std::string> examples, size_t wanted) {
  std::multimap<int, Format> by_cost;
  const std::string ending = EndingOf(examples);
  // Small examples are full of coincidences, which must not crowd out the plain shapes.
  for (const bool only_plain : {true, false}) {
    ShapeSearch(examples, "", only_plain).Run(by_cost, wanted);
    if (!ending.empty()) ShapeSearch(examples, ending, only_plain).Run(by_cost, wanted);
  }
  std::vector<Format> shapes;
  for (auto& [cost, shape] : by_cost) shapes.push_back(std::move(shape));
  PartialShape any_text;
  any_text.Open({});
  any_text.AddLine(0);
  any_text.AddList({});
  shapes.push_back(std::move(any_text.format));
  return shapes;
}

}  // namespace crosscheck::inputs
