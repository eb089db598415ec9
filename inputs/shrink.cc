#include "inputs/shrink.h"

#include <algorithm>
#include <map>
#include <set>

#include "absl/time/clock.h"
#include "inputs/fill.h"
#include "inputs/infer.h"
#include "inputs/mutate.h"
#include "inputs/parse.h"
#include "inputs/writer.h"

namespace crosscheck::inputs {
namespace {

// Dropping single items from a longer repeat is slow, so its values get their turn first.
constexpr int64_t kMostCuts = 32;

class Shrinker {
 public:
  Shrinker(const Format& format, Node input, const std::string& text,
           const std::function<bool(const std::string&)>& still_fails, absl::Time deadline)
      : format_(format),
        input_(std::move(input)),
        sites_(SitesOf(format, input_)),
        text_(text),
        still_fails_(still_fails),
        deadline_(deadline) {}

  Shrunk Run() {
    for (const int64_t most_cuts : {kMostCuts, kMostNodes}) {
      for (std::string before; before != text_ && !IsOver();) {
        before = text_;
        for (size_t site = 0; site < sites_.size() && !IsOver(); ++site) Shorten(site, most_cuts);
        LowerFields();
        if (most_cuts == kMostCuts && std::ssize(sites_) > 4 * kMostCuts) continue;
        LowerEqualNumbers();
        for (size_t site = 0; site < sites_.size() && !IsOver(); ++site) Lower({site});
      }
    }
    return {text_, !IsOver()};
  }

 private:
  using Edit = std::function<void(const std::vector<Site>&)>;

  bool IsOver() const { return absl::Now() >= deadline_; }
  const Field& FieldAt(size_t site) const { return format_.fields[sites_[site].part->field]; }

  // Only a text that is shorter, or as long and earlier in the alphabet, counts. So it ends.
  bool Try(const Edit& edit) {
    if (IsOver()) return false;
    Node input = input_;
    edit(SitesOf(format_, input));
    Style style(format_, choices_, 0);
    if (!FillExactly(format_, style, input)) return false;
    std::string text = Render(format_, input);
    if (std::pair(text.size(), std::string_view(text)) >=
            std::pair(text_.size(), std::string_view(text_)) ||
        !tried_.insert(std::hash<std::string>()(text)).second || !still_fails_(text))
      return false;
    input_ = std::move(input);
    sites_ = SitesOf(format_, input_);
    text_ = std::move(text);
    return true;
  }

  // A count stands before its items, so dropping them leaves it in its place.
  void Shorten(size_t counter, int64_t most_cuts) {
    if (!FieldAt(counter).counts) return;
    const int field = sites_[counter].part->field;
    const auto length = [&] {
      return counter < sites_.size() && sites_[counter].part->field == field
                 ? sites_[counter].node->number
                 : 0;
    };
    const int64_t least = FieldAt(counter).least;
    const auto drop = [&](int64_t first, int64_t count) {
      count = std::min(count, length() - first);
      return count > 0 && length() - count >= least && Try([&](const std::vector<Site>& sites) {
               const auto repeat = std::ranges::find_if(sites, [&](const Site& site) {
                 return site.part->kind == Part::kRepeat && site.count == sites[counter].node;
               });
               if (repeat != sites.end()) return DropItems(format_, sites, *repeat, first, count);
               sites[counter].node->number -= count;
             });
    };
    // Most faults show on a few items, and small inputs are quick to try.
    for (int64_t kept = least; 2 * kept < length(); kept = std::max(kept + 1, 2 * kept)) {
      if (drop(kept, length()) || drop(0, length() - kept)) break;
    }
    for (int64_t run = (length() + 1) / 2; run > 0 && run * most_cuts >= length(); run /= 2) {
      for (int64_t first = 0; first < length() && !IsOver();) first += drop(first, run) ? 0 : run;
    }
  }

  bool IsValue(size_t site) const {
    return sites_[site].part->kind == Part::kValue && !FieldAt(site).counts;
  }

  int64_t SimplestAt(size_t site) const {
    const Field& field = FieldAt(site);
    return field.kind == Field::kLetter ? static_cast<unsigned char>(field.alphabet[0])
                                        : Simplest(field.least, field.most);
  }

  // All of a field's values at once, which keeps their order.
  void LowerFields() {
    for (int field = 0; field < std::ssize(format_.fields); ++field) {
      for (const int64_t divisor : {kLargestNumber, int64_t{1000}, int64_t{10}, int64_t{2}}) {
        const Edit divide = [&](const std::vector<Site>& sites) {
          for (size_t i = 0; i < sites.size(); ++i) {
            if (sites[i].part->field != field || !IsValue(i)) continue;
            sites[i].node->number =
                SimplestAt(i) + (sites[i].node->number - SimplestAt(i)) / divisor;
          }
        };
        const Field::Kind kind = format_.fields[field].kind;
        if (format_.fields[field].counts ||
            (kind != Field::kNumber && (kind != Field::kLetter || divisor != kLargestNumber)))
          break;
        while (Try(divide)) continue;
      }
    }
  }

  // A fault may need them to stay equal.
  void LowerEqualNumbers() {
    std::map<int64_t, std::vector<size_t>> by_number;
    for (size_t site = 0; site < sites_.size(); ++site) {
      if (IsValue(site)) by_number[sites_[site].node->number].push_back(site);
    }
    const size_t count = sites_.size();
    for (const auto& [number, sites] : by_number) {
      if (sites.size() > 1 && sites_.size() == count) Lower(sites);
    }
  }

  void Lower(const std::vector<size_t>& places) {
    if (!IsValue(places[0])) return;
    const size_t count = sites_.size();
    const auto set = [&](int64_t number) {
      return sites_.size() == count && Try([&](const std::vector<Site>& sites) {
               for (const size_t place : places) {
                 if (IsValue(place)) sites[place].node->number = number;
               }
             });
    };
    const Field& field = FieldAt(places[0]);
    int64_t failing = sites_[places[0]].node->number;
    int64_t passing = SimplestAt(places[0]);
    if (failing == passing || set(passing)) return;
    if (field.kind == Field::kLetter) {
      std::ignore = std::ranges::any_of(field.alphabet.substr(1, 3),
                                        [&](unsigned char letter) { return set(letter); });
      return;
    }
    const int64_t unit = field.unit();
    const int64_t sign = failing < passing ? -1 : 1;
    for (const int64_t small : {unit, sign * unit, 2 * sign * unit, 3 * sign * unit, passing + sign,
                                passing + 2 * sign}) {
      if (set(small)) return;
    }
    if (set(failing / unit * unit)) failing = failing / unit * unit;
    while (std::abs(failing - passing) > 1 && !IsOver()) {
      const int64_t middle = passing + (failing - passing) / 2;
      (set(middle) ? failing : passing) = middle;
    }
  }

  const Format& format_;
  Node input_;
  std::vector<Site> sites_;
  std::string text_;
  const std::function<bool(const std::string&)>& still_fails_;
  absl::Time deadline_;
  SeededChoices choices_{1};
  std::set<size_t> tried_;
};

}  // namespace

Shrunk Shrink(Format format, const std::string& text,
              const std::function<bool(const std::string&)>& still_fails, absl::Time deadline) {
  std::optional<Node> input = Parse(format, text);
  if (!input) {
    format = InferFormats({&text, 1}, 1).front();
    input = Parse(format, text);
    for (Field& field : format.fields) {
      if (field.counts) field.least = std::min<int64_t>(field.least, 1);
    }
  }
  Observe(format, input.value());
  return Shrinker(format, *std::move(input), text, still_fails, deadline).Run();
}

}  // namespace crosscheck::inputs
