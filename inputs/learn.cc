#include "inputs/learn.h"

#include <algorithm>
#include <set>

#include "absl/time/clock.h"
#include "base/lists.h"
#include "inputs/fill.h"
#include "inputs/infer.h"
#include "inputs/learn_sizes.h"
#include "inputs/parse.h"
#include "inputs/writer.h"

namespace crosscheck::inputs {
namespace {

constexpr int kTriesToBeAccepted = 6;
constexpr int kTriesForARule = 10;
constexpr size_t kSmallInputBytes = 400;
constexpr size_t kKeptInputs = 64;
constexpr ptrdiff_t kRungsAtOnce = 4;
constexpr int64_t kNodesForAnItem = 200;

class Learner {
 public:
  Learner(Format inferred, std::span<const std::string> examples, Questions& questions)
      : format(std::move(inferred)), questions_(questions), examples_(examples) {
    const size_t smallest = std::ranges::min(examples, {}, &std::string::size).size();
    for (const std::string& example : examples) {
      if (example.size() <= std::max(smallest, kSmallInputBytes))
        valid_.push_back(Parse(format, example).value());
    }
    examples_kept_ = valid_.size();
    for (const Field& field : format.fields) shown_.emplace_back(field.least, field.most);
  }

  // A count that is none cannot change without making the input invalid, unless the real count
  // changes with it. One that may grow while its items stay shows nothing.
  int ScoreCounts() {
    int score = 0;
    for (int field = 0; field < std::ssize(format.fields); ++field) {
      if (!format.fields[field].counts || format.fields[field].kind != Field::kNumber) continue;
      // In what was found for an earlier count, this one may have changed already.
      valid_.resize(examples_kept_);
      if (GrowsWithoutItems(field)) continue;
      const bool varies = shown_[field].first < shown_[field].second;
      score += varies || CanChange(field, true) ? 3 : CanChange(field, false) ? 1 : -1;
    }
    return score;
  }

  // Whether each count can change with its items, and no other number of the first lines is in fact
  // a count. A shape with more counts is then only fitted to the examples.
  bool IsConfirmed() {
    valid_.resize(examples_kept_);
    return std::ranges::all_of(format.RangedParts(), [&](const Part* part) {
      const Field& field = format.fields[part->field];
      if (field.kind == Field::kLength)
        return format.fields[std::max(0, part->parts[0].field)].kind == Field::kLetter;
      const auto [least, most] = shown_[part->field];
      if (field.counts) return !GrowsWithoutItems(part->field) && CanChange(part->field, true);
      return field.repeat != kNone || least < most || GrowsWithoutItems(part->field);
    });
  }

  void Learn(int64_t longest_count) {
    for (int field = 0; field < std::ssize(format.fields); ++field) {
      if (format.fields[field].kind == Field::kLetter) LearnAlphabet(field);
    }
    // Wider bounds let more rules be broken, and fewer rules let the bounds widen. Sizes come
    // early, since a slow validator may not leave time for everything.
    const bool learns_sizes = longest_count > kShortCount;
    if (learns_sizes && questions_.are_slow())
      LearnLargestSizes(format, questions_, examples_, longest_count, {});
    for (int round = 0; round < 2; ++round) {
      LearnBounds(kShortCount);
      TestRules();
      if (learns_sizes)
        Extend(settled_, LearnLargestSizes(format, questions_, examples_, longest_count, settled_));
      if (learns_sizes) InheritBounds(format);
    }
    if (learns_sizes) LearnBounds(longest_count);
    InheritBounds(format);
    if (learns_sizes) LearnJointBounds(format, questions_, examples_);
  }

  Format format;

 private:
  // To a value that no example has. With `alone`, no other number follows it.
  bool CanChange(int count, bool alone) {
    const auto [least, most] = shown_[count];
    return std::ranges::any_of(std::array{most + 1, least - 1, most + 2}, [&](int64_t number) {
      return number > 0 && Accepts(count, number, kTriesToBeAccepted, alone);
    });
  }

  bool GrowsWithoutItems(int field) {
    Node input = valid_.front();
    for (const Site& site : SitesOf(format, input)) {
      if (site.part->field != field) continue;
      ++site.node->number;
      return questions_.Ask(Render(format, input));
    }
    return false;
  }

  bool Try(Node input) {
    const std::string text = Render(format, input);
    if (!questions_.Ask(text)) return false;
    for (const Site& site : SitesOf(format, input)) site.node->pinned = false;
    Observe(format, input);
    if (text.size() > kSmallInputBytes) return true;
    if (valid_.size() < kKeptInputs) valid_.push_back(std::move(input));
    return true;
  }

  // Whether a valid input was found in which the field has this value.
  bool Accepts(int field, int64_t number, int tries = kTriesToBeAccepted, bool alone = false) {
    const Field& facts = format.fields[field];
    if ((facts.counts && number > 1000) || questions_.are_slow()) tries = std::min(tries, 3);
    for (int attempt = 0; attempt < tries && !questions_.over(); ++attempt) {
      Node input = attempt < 2 ? valid_[attempt % valid_.size()] : choices_.Pick(valid_);
      const std::vector<Site> sites = SitesOf(format, input);
      std::vector<size_t> places;
      for (size_t i = 0; i < sites.size(); ++i) {
        if (sites[i].part->field == field) places.push_back(i);
      }
      if (places.empty()) continue;
      const size_t place = attempt % 3 == 0   ? places.back()
                           : attempt % 3 == 1 ? places.front()
                                              : choices_.Pick(places);
      sites[place].node->number = number;
      sites[place].node->pinned = true;
      // Any rule may be a coincidence that stands in the way, or the truth.
      std::vector<Rule> rules = format.rules;
      if (attempt % 2 == 0 || alone) {
        std::erase_if(rules, [&](const Rule& rule) {
          return attempt == 0 ||
                 (rule.kind <= Rule::kDiffers && format.fields[rule.field].repeat == kNone) ||
                 choices_.OneIn(3);
        });
      } else {
        MakeRoom(std::span(sites).first(place), field, number);
        if (attempt == 1) RaiseLaterSingles(std::span(sites).subspan(place), field, number);
      }
      const Format wider = Widened(field, number);
      Style style(wider, choices_, 3);
      if (!Fill(wider, rules, style, input,
                std::min(kMostNodes, kNodesForAnItem * longest_count_))) {
        makes_long_inputs_.insert(field);
      } else if (HasValue(input, field, number) && Try(std::move(input))) {
        return true;
      }
    }
    return false;
  }

  // A rule may have shortened the list that had it.
  bool HasValue(Node& input, int field, int64_t number) const {
    return std::ranges::any_of(SitesOf(format, input), [&](const Site& site) {
      return site.part->field == field && site.node->number == number;
    });
  }

  // Numbers that the field bounds may have to follow it, as edges must to reach a new vertex.
  Format Widened(int field, int64_t number) const {
    Format wider = format;
    wider.fields[field].most = std::max(wider.fields[field].most, number);
    for (const Rule& rule : format.rules) {
      int64_t& most = wider.fields[rule.field].most;
      if (rule.kind == Rule::kAtMost)
        most = std::max(most, wider.fields[rule.other].most + rule.offset);
    }
    return wider;
  }

  // One of them may have to be at least as large as every item.
  void RaiseLaterSingles(std::span<const Site> later, int field, int64_t number) const {
    for (const Site& site : format.fields[field].repeat != kNone ? later : later.first(0)) {
      const Field& other = format.fields[site.part->field];
      if (other.kind == Field::kNumber && other.repeat == kNone && !other.counts)
        site.node->number = std::max(site.node->number, std::min(other.most, number));
    }
  }

  // Moves the earlier numbers that bound the field.
  void MakeRoom(std::span<const Site> earlier, int field, int64_t number) {
    // Many different edges need many vertices.
    for (const Site& site : format.fields[field].counts ? earlier : earlier.first(0)) {
      const Field& other = format.fields[site.part->field];
      const bool bounds_items = std::ranges::any_of(format.rules, [&](const Rule& rule) {
        return rule.kind == Rule::kAtMost && rule.other == site.part->field &&
               format.fields[rule.field].repeat != other.repeat;
      });
      if (bounds_items && !other.counts)
        site.node->number = std::max(site.node->number, std::min(other.most, number));
    }
    for (const Rule& rule : format.rules) {
      if (rule.field != field || rule.kind > Rule::kAtLeast) continue;
      const int64_t needed = number - rule.offset;
      const Field& other = format.fields[rule.other];
      if (needed < other.least || needed > other.most || (other.counts && needed > kShortCount))
        continue;
      const auto site = std::find_if(earlier.rbegin(), earlier.rend(), [&](const Site& one) {
        return one.part->field == rule.other;
      });
      int64_t& bound = site->node->number;
      if (rule.kind == Rule::kAtMost ? bound >= needed : bound <= needed) continue;
      bound = needed;
      MakeRoom(earlier.first(earlier.rend() - site - 1), rule.other, needed);
    }
  }

  void LearnBounds(int64_t longest_count) {
    longest_count_ = longest_count;
    for (int field = 0; field < std::ssize(format.fields); ++field) {
      const Field& facts = format.fields[field];
      if (!facts.counts && (facts.kind != Field::kNumber ||
                            (longest_count > kShortCount && !makes_long_inputs_.contains(field))))
        continue;
      const bool unsigned_only = facts.counts || facts.width > 0;
      LearnBound(field, -1, unsigned_only ? 0 : kLargestNumber);
      if (!IsOneOf(field, settled_))
        LearnBound(field, 1, facts.counts ? longest_count : kLargestNumber);
    }
  }

  // Going down is going up with every number negated. `limit` is as far as it may go.
  void LearnBound(int field, int sign, int64_t limit) {
    int64_t& bound = sign > 0 ? format.fields[field].most : format.fields[field].least;
    const auto accepts = [&](int64_t number) { return Accepts(field, sign * number); };
    if (sign < 0) format.fields[field].may_widen = true;
    if (limit == kLargestNumber && Accepts(field, sign * limit, 2)) {
      format.fields[field].may_widen = false;
      // The validator does not look, so it says nothing of what the problem allows.
      bound = sign > 0 ? shown_[field].second : shown_[field].first;
      return;
    }
    static const std::vector<int64_t> round = RoundNumbers();
    const auto first = std::ranges::upper_bound(round, sign * bound);
    const auto last = std::upper_bound(first, round.end(), limit);
    // Some numbers have to be odd.
    const auto allows = [&](int64_t number) {
      return accepts(number) ||
             (number - 1 > sign * bound && Accepts(field, sign * (number - 1), 2));
    };
    // From below, so that no input is much longer than the problem allows.
    auto low = first;
    while (last - low > kRungsAtOnce && allows(low[kRungsAtOnce - 1])) low += kRungsAtOnce;
    const auto refused =
        std::partition_point(low, low + std::min(kRungsAtOnce, last - low), allows);
    int64_t above = refused == last ? limit + 1 : *refused;
    const bool is_costly = format.fields[field].counts && bound > 1000;
    if (is_costly || sign * bound + 1 >= above || !accepts(sign * bound + 1)) return;
    while (sign * bound + 1 < above) {
      const int64_t middle = sign * bound + (above - sign * bound) / 2;
      if (!accepts(middle)) above = middle;
    }
  }

  void LearnAlphabet(int field) {
    std::string& alphabet = format.fields[field].alphabet;
    const std::string shown = alphabet;
    if (Accepts(field, '`', 2) && Accepts(field, '\\', 2)) {
      alphabet = shown;
      return;
    }
    for (char letter = '!'; letter <= '~'; ++letter) {
      if (alphabet.find(letter) == std::string::npos) Accepts(field, letter, 1);
    }
  }

  void TestRules() {
    for (const Rule& rule : std::vector(format.rules)) {
      int asked = 0;
      for (int tries = 0; tries < 8 * kTriesForARule && asked < kTriesForARule &&
                          !questions_.over() && std::ranges::count(format.rules, rule) > 0;
           ++tries) {
        std::vector<Rule> others = format.rules;
        const bool drops_all = choices_.OneIn(3);
        std::erase_if(others, [&](const Rule& other) {
          const bool is_kin = other.field == rule.field || other.field == rule.other;
          return other == rule || (is_kin && (drops_all || choices_.OneIn(2)));
        });
        Node input = choices_.OneIn(3) ? Node() : choices_.Pick(valid_);
        for (const Site& site : SitesOf(format, input)) {
          const bool is_meant = site.part->field == rule.field || site.part->field == rule.other;
          if (is_meant && site.part->kind == Part::kValue && choices_.OneIn(2))
            site.node->number = kBlank;
        }
        Style style(format, choices_, DrawSize(choices_));
        if (!Fill(format, others, style, input, kNodesForAnItem * kShortCount) ||
            !IsBrokenBy(rule, input))
          continue;
        ++asked;
        Try(std::move(input));
      }
    }
  }

  bool IsBrokenBy(const Rule& rule, Node& input) const {
    Format wider = format;
    wider.rules = {rule};
    Observe(wider, input);
    return wider.rules.empty();
  }

  Questions& questions_;
  std::span<const std::string> examples_;
  SeededChoices choices_{1};
  int64_t longest_count_ = kShortCount;
  std::set<int> makes_long_inputs_;  // Fields that a count has to follow.
  std::vector<int> settled_;         // Sizes whose bounds are known.
  std::vector<Node> valid_;
  size_t examples_kept_ = 0;                        // They are the first of those.
  std::vector<std::pair<int64_t, int64_t>> shown_;  // The bounds of the examples.
};

// A string may have the length of a count by chance, if no example has another count. So each
// format with such a string is followed by one in which its length is its own.
std::vector<Format> WithUntiedStrings(const std::vector<Format>& formats) {
  std::vector<Format> all;
  for (const Format& format : formats) {
    all.push_back(format);
    Format untied = format;
    for (const Part* part : format.Parts()) {
      const int count =
          format.fields[part->field].kind == Field::kString ? part->parts[0].tie.field : kNone;
      // Digits may be a number, which a later format has.
      if (count != kNone && format.fields[count].least == format.fields[count].most &&
          format.fields[part->letter()].alphabet.find_first_not_of("0123456789") !=
              std::string::npos)
        untied.PartOf(part->length()).tie = {};
    }
    untied.Link();
    if (untied.root != format.root) all.push_back(std::move(untied));
  }
  return all;
}

}  // namespace

Format LearnFormat(std::span<const std::string> examples, const IsValid& is_valid,
                   const LearnOptions& options) {
  Questions questions(is_valid, options.deadline);
  std::optional<Learner> best;
  int best_score = 0;
  // A slow validator must leave time for the bounds.
  const absl::Time halfway = absl::Now() + (options.deadline - absl::Now()) / 2;
  const IsValid ask = std::bind_front(&Questions::Ask, &questions);
  for (Format& format : WithUntiedStrings(InferFormats(examples, SIZE_MAX, ask))) {
    if (best && absl::Now() >= halfway) break;
    Learner learner(std::move(format), examples, questions);
    const int score = learner.ScoreCounts();
    if (best && score <= best_score) continue;
    best.emplace(std::move(learner));
    best_score = score;
    if (score > 0 && best->IsConfirmed()) break;
  }
  best->Learn(options.longest_count);
  return std::move(best->format);
}

}  // namespace crosscheck::inputs
