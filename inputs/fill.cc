#include "inputs/fill.h"

#include <algorithm>
#include <functional>

#include "base/lists.h"
#include "inputs/used_values.h"

namespace crosscheck::inputs {
namespace {

constexpr int kTriesForAValue = 40;
constexpr int kTriesForAnItem = 12;
constexpr size_t kRememberedTokens = 8;
// Past this many values that could not be placed, the rules cannot be met, and trying is a waste.
constexpr int kMostFailures = 50;

void NodesOf(const Part& part, Node& node, int field, std::vector<Node*>& nodes) {
  if (part.field == field) return nodes.push_back(&node);
  for (size_t i = 0; i < node.items.size(); ++i)
    NodesOf(part.PartOf(node, i), node.items[i], field, nodes);
}

class Filler {
 public:
  Filler(const Format& format, std::span<const Rule> rules, Style& style, bool only_checks = false)
      : format_(format),
        style_(style),
        choices_(style.choices()),
        only_checks_(only_checks),
        latest_(format.fields.size()),
        rules_of_(format.fields.size()),
        rules_in_(format.fields.size()) {
    used_.reserve(rules.size());
    for (const Rule& rule : rules) {
      UsedValues& used = used_.emplace_back(rule, latest_);
      rules_of_[rule.field].push_back(&used);
      const int repeat = rule.kind == Rule::kOnce ? rule.other : format.fields[rule.field].repeat;
      if (repeat != kNone && rule.kind >= Rule::kDistinct) rules_in_[repeat].push_back(&used);
    }
  }

  bool Run(Node& input, int64_t most_nodes) {
    room_ = most_nodes;
    FillPart(format_.root, input);
    return room_ >= 0;
  }

  bool exact() const { return failures_ == 0; }

 private:
  void FillPart(const Part& part, Node& node) {
    if (--room_ < 0) return;
    if (part.kind == Part::kValue) return Settle(part.field, node);
    if (part.kind == Part::kRepeat) return FillRepeat(part, node);
    if (part.kind == Part::kChoice) {
      const int64_t before = node.number;
      Settle(part.field, node);
      if (node.number != before) node.items.clear();
    }
    const bool is_string = part.kind != Part::kChoice && part.field != kNone;
    if (is_string && node.items.empty()) ChooseWord(part, node);
    node.items.resize(part.kind == Part::kChoice ? 1 : part.parts.size());
    for (size_t i = 0; i < node.items.size(); ++i) FillPart(part.PartOf(node, i), node.items[i]);
    if (is_string && room_ >= 0) SettleString(part, node);
  }

  static void Spell(std::string_view word, Node& token) {
    token.items = {{static_cast<int64_t>(word.size())}};
    for (const unsigned char letter : word) token.items[0].items.push_back({letter});
  }

  // Names come back within an input, and keywords come from the examples.
  void ChooseWord(const Part& part, Node& token) {
    const std::vector<std::string>& words = format_.fields[part.field].words;
    if (!tokens_.empty() && choices_.OneIn(4)) return Spell(choices_.Pick(tokens_), token);
    if (!words.empty() && choices_.OneIn(8)) Spell(choices_.Pick(words), token);
  }

  void SettleString(const Part& part, Node& token) {
    const std::vector<std::string>& words = format_.fields[part.field].words;
    for (const UsedValues* used : rules_of_[part.field]) {
      if (used->rule.kind == Rule::kKnownWord && !IsOneOf(Spelling(token), words))
        Spell(choices_.Pick(words), token);
    }
    const std::string word = Spelling(token);
    latest_[part.field] = static_cast<int64_t>(std::hash<std::string>()(word) >> 2);
    if (!IsAllowed(part.field, latest_[part.field])) ++failures_;
    if (tokens_.size() < kRememberedTokens) tokens_.push_back(word);
  }

  bool IsAllowed(int field, int64_t number) const {
    return std::ranges::all_of(rules_of_[field],
                               [&](UsedValues* used) { return used->Allows(number); });
  }

  // A rule wins over a bound, which may only be what was seen so far.
  std::pair<int64_t, int64_t> RangeOf(int field) const {
    const Field& facts = format_.fields[field];
    if (facts.kind == Field::kLetter) return {0, static_cast<int64_t>(facts.alphabet.size()) - 1};
    int64_t least = facts.counts ? 0 : -kLargestNumber;
    int64_t most = kLargestNumber;
    for (const UsedValues* used : rules_of_[field]) {
      const Rule& rule = used->rule;
      if (rule.kind == Rule::kAtMost) most = std::min(most, latest_[rule.other] + rule.offset);
      if (rule.kind == Rule::kAtLeast) least = std::max(least, latest_[rule.other] + rule.offset);
    }
    least = std::min(least, kLargestNumber);
    most = std::max(least, most);
    return {std::clamp(facts.least, least, most), std::clamp(facts.most, least, most)};
  }

  void Settle(int field, Node& node) {
    const Field& facts = format_.fields[field];
    const auto [least, most] = RangeOf(field);
    const bool is_letter = facts.kind == Field::kLetter;
    const auto value = [&](int64_t drawn) -> int64_t {
      return is_letter ? static_cast<unsigned char>(facts.alphabet[drawn]) : drawn;
    };
    if (!node.pinned) {
      if (node.number == Node::kBlank && facts.repeat != kNone) {
        for (const UsedValues* used : rules_in_[facts.repeat])
          used->Suggest(field, choices_, node.number);
      }
      const bool is_foreign =
          is_letter && facts.alphabet.find(static_cast<char>(node.number)) == std::string::npos;
      if (node.number == Node::kBlank || is_foreign)
        node.number = value(style_.Draw(field, least, most));
      if (!is_letter) node.number = std::clamp(node.number, least, most);
      for (int tries = 0; tries < kTriesForAValue && MayRetry() && !IsAllowed(field, node.number);
           ++tries) {
        // At first nearby, so that small values stay small.
        const int64_t reach = int64_t{2} << (tries / 2);
        const bool near = !is_letter && tries < kTriesForAValue / 2;
        node.number = value(near ? Uniform(choices_, std::max(least, node.number - reach),
                                           std::min(most, node.number + reach))
                                 : Uniform(choices_, least, most));
      }
      const bool in_bounds = is_letter || (node.number >= facts.least && node.number <= facts.most);
      if (!in_bounds || !IsAllowed(field, node.number)) ++failures_;
    }
    pinned_ += node.pinned ? 1 : 0;
    latest_[field] = node.number;
    if (facts.kind == Field::kNumber) style_.Remember(node.number);
  }

  bool MayRetry() const { return !only_checks_ && failures_ < kMostFailures; }

  void FillRepeat(const Part& part, Node& node) {
    if (part.tie.field == kNone) Settle(part.field, node);
    if (part.tie.field != kNone) node.number = part.tie.LengthFor(latest_[part.tie.field]);
    // A check must not build the items that a rule's count would ask for.
    if (node.number > room_ || (only_checks_ && node.number != std::ssize(node.items))) {
      room_ = -1;
      return;
    }
    node.items.resize(node.number);
    const std::vector<UsedValues*>& rules = rules_in_[part.field];
    for (UsedValues* used : rules) used->Begin(node.number, choices_);
    for (Node& item : node.items) {
      const int before = failures_;
      const int pinned_before = pinned_;
      FillPart(part.parts[0], item);
      const bool may_redraw = !rules.empty() && pinned_ == pinned_before;
      for (int tries = 0; failures_ > before && tries < kTriesForAnItem && MayRetry() && may_redraw;
           ++tries) {
        failures_ = before;
        FillPart(part.parts[0], item = {});
      }
      if (room_ < 0) return;
      for (UsedValues* used : rules) used->Add();
    }
    bool sorted = false;
    for (const UsedValues* used : rules) {
      const Rule& rule = used->rule;
      if (rule.kind == Rule::kRising || rule.kind == Rule::kFalling)
        Sort(part, node, rule, std::exchange(sorted, true));
      if (rule.kind == Rule::kOnce) PlaceOnce(part, node, rule);
      if (!used->IsMet()) ++failures_;
    }
  }

  // The first rule moves whole items, and any other only its own field.
  static void Sort(const Part& part, Node& node, const Rule& rule, bool only_field) {
    std::vector<Node*> keys;
    NodesOf(part, node, rule.field, keys);
    std::vector<std::pair<int64_t, size_t>> order;
    order.reserve(keys.size());
    const int sign = rule.kind == Rule::kRising ? 1 : -1;
    for (const Node* key : keys) order.emplace_back(sign * key->number, order.size());
    if (std::ranges::is_sorted(order)) return;
    std::ranges::sort(order);
    std::vector<Node> items;
    for (size_t i = 0; i < order.size(); ++i) {
      if (only_field) keys[i]->number = sign * order[i].first;
      if (!only_field) items.push_back(std::move(node.items[order[i].second]));
    }
    if (!only_field) node.items = std::move(items);
  }

  void PlaceOnce(const Part& part, Node& node, const Rule& rule) {
    std::vector<Node*> letters;
    NodesOf(part, node, rule.field, letters);
    std::string others = format_.fields[rule.field].alphabet;
    for (const UsedValues* used : rules_of_[rule.field]) {
      if (used->rule.kind == Rule::kOnce) std::erase(others, static_cast<char>(used->rule.offset));
    }
    const auto is_it = [&](const Node* letter) { return letter->number == rule.offset; };
    if (std::ranges::count_if(letters, is_it) == 1) return;
    choices_.Shuffle(letters);
    for (Node* letter : letters) {
      if (is_it(letter) && !others.empty())
        letter->number = static_cast<unsigned char>(choices_.Pick(others));
    }
    const auto place = std::ranges::find_if(letters, [&](const Node* letter) {
      return others.find(static_cast<char>(letter->number)) != std::string::npos;
    });
    if (place == letters.end()) ++failures_;
    if (place != letters.end()) (*place)->number = rule.offset;
  }

  const Format& format_;
  Style& style_;
  Choices& choices_;
  bool only_checks_;
  std::vector<int64_t> latest_;
  std::vector<UsedValues> used_;
  std::vector<std::vector<UsedValues*>> rules_of_;  // By field.
  std::vector<std::vector<UsedValues*>> rules_in_;  // By repeat.
  std::vector<std::string> tokens_;
  int64_t room_ = 0;
  int failures_ = 0;
  int pinned_ = 0;
};

}  // namespace

bool Fill(const Format& format, std::span<const Rule> rules, Style& style, Node& input,
          int64_t most_nodes) {
  return Filler(format, rules, style).Run(input, most_nodes);
}

bool FillExactly(const Format& format, Style& style, Node& input) {
  Filler filler(format, format.rules, style);
  return filler.Run(input, kMostNodes) && filler.exact();
}

bool Holds(const Format& format, const Rule& rule, const Node& input) {
  SeededChoices choices(0);
  Style style(format, choices, 0);
  Filler filler(format, {&rule, 1}, style, true);
  Node filled = input;
  return filler.Run(filled, kLargestNumber) && filler.exact() && filled == input;
}

}  // namespace crosscheck::inputs
