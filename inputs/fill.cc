#include "inputs/fill.h"

#include <algorithm>
#include <functional>

#include "base/lists.h"
#include "inputs/check.h"
#include "inputs/proposals.h"
#include "inputs/ranges.h"
#include "inputs/writer.h"

namespace crosscheck::inputs {
namespace {

constexpr int kTriesForAValue = 40;
constexpr int kTriesForAnItem = 12;
constexpr size_t kRememberedTokens = 8;
constexpr int64_t kShortList = 100;
// Past this many values that could not be placed, the rules cannot be met, and trying is a waste.
constexpr int kMostFailures = 50;

void NodesOf(const Part& part, Node& node, int field, std::vector<Node*>& nodes) {
  if (part.field == field) return nodes.push_back(&node);
  for (size_t i = 0; i < node.items.size(); ++i)
    NodesOf(part.PartOf(node, i), node.items[i], field, nodes);
}

// The strings that a rule is about, and the repeats that are changed once all items are there.
std::vector<char> FieldsThatNeedNodes(const Format& format) {
  std::vector<char> needs(format.fields.size());
  for (const Part* part : format.Parts()) needs[part->field] = part->kind == Part::kText ? 1 : 0;
  for (const Rule& rule : format.rules) {
    if (rule.kind == Rule::kRising || rule.kind == Rule::kFalling || rule.kind == Rule::kAcyclic)
      needs[format.fields[rule.field].repeat] = 1;
    if (rule.kind == Rule::kOnce) needs[rule.other] = 1;
    std::vector<int> read = rule.formula.Fields();
    Extend(read, {rule.field, rule.other, rule.third});
    for (const int field : read) {
      if (field != kNone && format.fields[field].kind == Field::kString) needs[field] = 1;
    }
  }
  return needs;
}

class Filler {
 public:
  Filler(const Format& format, std::span<const Rule> rules, Style& style, bool must_be_exact)
      : format_(format),
        style_(style),
        choices_(style.choices()),
        must_be_exact_(must_be_exact),
        states_(format, rules),
        ranges_(format, states_, style.SharesSums()),
        has_formulas_(std::ranges::any_of(
            rules, [](const Rule& rule) { return rule.kind >= Rule::kCondition; })) {
    style.values = &states_.values;
  }

  bool Run(Node& input, int64_t most_nodes) {
    room_ = most_nodes;
    FillPart(format_.root, input);
    if (room_ < 0 || !must_be_exact_) return room_ >= 0;
    return AreRulesMet() && (!needs_check_ || !IsOneOf(true, BrokenRules(format_, input)));
  }

  InputText RunIntoText(size_t most_bytes) {
    Writer writer(format_);
    writer_ = &writer;
    most_bytes_ = static_cast<int64_t>(most_bytes);
    needs_nodes_ = FieldsThatNeedNodes(format_);
    Node input;
    FillPart(format_.root, input);
    writer_ = nullptr;
    if (room_ < 0 || writer.text.size() > most_bytes) return {.is_too_large = true};
    std::string text = writer.Finish();
    if (!AreRulesMet() || (needs_check_ && FlawIn(format_, text))) return {};
    return {std::move(text)};
  }

 private:
  bool AreRulesMet() const {
    return failures_ == 0 && std::ranges::all_of(states_.Within(kNone), &RuleState::IsMet);
  }

  // `node` only saves allocating its like for each item.
  void WritePart(const Part& part, Node& node) {
    if (part.field != kNone && needs_nodes_[part.field] != 0) {
      Writer* const writer = std::exchange(writer_, nullptr);
      room_ = kMostNodes;
      FillPart(part, node = {});
      writer_ = writer;
      if (room_ >= 0 && failures_ == 0) writer_->Write(part, node);
      return;
    }
    node.number = kBlank;
    if (part.kind == Part::kRepeat) return FillRepeat(part, node);
    if (part.kind == Part::kValue || part.kind == Part::kChoice) Settle(part.field, node);
    writer_->Begin(part, node.number);
    if (part.kind == Part::kValue) return;
    node.items.resize(part.kind == Part::kChoice ? 1 : part.parts.size());
    for (size_t i = 0; i < node.items.size() && room_ >= 0; ++i)
      WritePart(part.PartOf(node, i), node.items[i]);
    writer_->End(part);
  }

  void FillPart(const Part& part, Node& node) {
    if (writer_ != nullptr) return WritePart(part, node);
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

  // Few problems allow a space at an end of a line, or two in a row.
  static void SpaceAsWords(const Field& letter, std::vector<Node>& letters) {
    for (size_t i = 0; i < letters.size(); ++i) {
      if (letters[i].number == ' ' &&
          (i == 0 || i + 1 == letters.size() || letters[i - 1].number == ' '))
        letters[i].number = static_cast<unsigned char>(letter.alphabet.back());
    }
  }

  void SettleString(const Part& part, Node& token) {
    const Field& facts = format_.fields[part.field];
    const std::vector<RuleState*>& states = states_.Of(part.field);
    if (part.kind == Part::kText) SpaceAsWords(format_.fields[part.letter()], token.items[0].items);
    if (states.empty() && !has_formulas_ && tokens_.size() == kRememberedTokens) return;
    std::string word = Spelling(token);
    for (const RuleState* state : states) {
      const Rule& rule = state->rule;
      if (IsSpeltRight(facts, rule, word)) continue;
      needs_check_ = true;
      if (rule.kind == Rule::kKnownWord) {
        word = choices_.Pick(facts.words);
      } else if (rule.offset > 0 && std::ssize(word) > rule.offset) {
        word = "1" + std::string(rule.offset, '0');
      } else if (!word.empty()) {
        word[0] = choices_.OneIn(2) ? '1' : format_.fields[part.letter()].alphabet.back();
      }
      Spell(word, token);
    }
    if (!IsAllowed(part.field, NumberOfWord(word))) ++failures_;
    states_.Set(part.field, NumberOfWord(word));
    if (tokens_.size() < kRememberedTokens) tokens_.push_back(word);
  }

  bool IsAllowed(int field, int64_t number) const {
    return std::ranges::all_of(states_.Of(field),
                               [&](RuleState* state) { return state->Allows(number); });
  }

  static int64_t NumberAt(const Field& facts, int64_t place) {
    return facts.kind == Field::kLetter ? static_cast<unsigned char>(facts.alphabet[place]) : place;
  }

  // Draws a blank number, and brings any other into the range.
  void MoveInto(Range range, int field, int64_t& number) {
    const Field& facts = format_.fields[field];
    const bool is_letter = facts.kind == Field::kLetter;
    if (number == kBlank ||
        (is_letter && facts.alphabet.find(static_cast<char>(number)) == std::string::npos)) {
      number = NumberAt(facts, style_.Draw(field, range.least, range.most));
    } else if (!is_letter) {
      number = std::clamp(number, range.least, range.most);
    }
  }

  int64_t AnotherTry(int field, Range range, int64_t refused, int tries) {
    const Field& facts = format_.fields[field];
    if (facts.kind == Field::kLetter)
      return NumberAt(facts, Uniform(choices_, range.least, range.most));
    for (Proposals& proposals : ProposalsFor(facts)) {
      if (const auto unused =
              tries == 0 ? proposals.Unused(field, range.least, range.most) : std::nullopt)
        return *unused;
    }
    if (!facts.seen.empty() && tries % 4 == 3)
      return std::clamp(choices_.Pick(facts.seen), range.least, range.most);
    // At first nearby, so that small values stay small. A long list has used those up.
    const bool is_long = facts.repeat != kNone && states_.values.index[facts.repeat] > kShortList;
    if (is_long || tries >= kTriesForAValue / 2) return Uniform(choices_, range.least, range.most);
    const int64_t reach = int64_t{2} << (tries / 2);
    return Uniform(choices_, std::max(range.least, refused - reach),
                   std::min(range.most, refused + reach));
  }

  std::span<Proposals> ProposalsFor(const Field& facts) const {
    return facts.kind == Field::kNumber ? proposals_ : std::span<Proposals>();
  }

  void Settle(int field, Node& node) {
    const Field& facts = format_.fields[field];
    if (!node.pinned) {
      const Range range = ranges_.Of(field);
      if (node.number == kBlank) {
        for (Proposals& proposals : ProposalsFor(facts))
          proposals.Propose(field, range.least, range.most, node.number);
      }
      if (node.number == kBlank && is_stuck_ && facts.kind == Field::kNumber && !facts.counts)
        node.number = Uniform(choices_, range.least, range.most);
      MoveInto(range, field, node.number);
      bool allowed = IsAllowed(field, node.number);
      for (int tries = 0;
           !allowed && tries < kTriesForAValue && MayRetry() && range.least < range.most; ++tries)
        allowed = IsAllowed(field, node.number = AnotherTry(field, range, node.number, tries));
      const bool in_bounds =
          facts.kind == Field::kLetter || (node.number >= facts.least && node.number <= facts.most);
      if (!in_bounds || !allowed) ++failures_;
    }
    pinned_ += node.pinned ? 1 : 0;
    states_.Set(field, node.number);
    if (facts.kind == Field::kNumber) style_.Remember(node.number);
  }

  bool MayRetry() const { return failures_ < kMostFailures; }

  bool IsTextTooLong() {
    if (writer_ != nullptr && std::ssize(writer_->text) > most_bytes_) room_ = -1;
    return room_ < 0;
  }

  // Most of a large input is such lists, whose values all have one range.
  bool FillPlainList(const Part& part, Node& node) {
    const int field = part.parts[0].field;
    if (part.parts[0].kind != Part::kValue || node.number < kShortList ||
        !states_.IsPlain(part.field))
      return false;
    const Range range = ranges_.Of(field);
    const Field& facts = format_.fields[field];
    if (!IsAllowed(field, range.least) ||
        (facts.kind != Field::kLetter && (range.least < facts.least || range.most > facts.most)) ||
        std::ranges::any_of(states_.Of(field), [](const RuleState* state) {
          return state->rule.kind > Rule::kAtLeast;
        }))
      return false;
    for (int64_t i = 0; i < node.number; ++i) {
      states_.values.index[part.field] = i + 1;
      if (writer_ != nullptr) {
        writer_->Begin(part.parts[0], NumberAt(facts, style_.Draw(field, range.least, range.most)));
        if (IsTextTooLong()) break;
      } else if (!node.items[i].pinned) {
        MoveInto(range, field, node.items[i].number);
      }
    }
    if (writer_ == nullptr) room_ -= node.number;
    return true;
  }

  void FillItem(const Part& part, Node& item, int64_t index) {
    const int before = failures_;
    const int pinned_before = pinned_;
    const size_t bytes_before = writer_ != nullptr ? writer_->text.size() : 0;
    for (int tries = 0;; ++tries) {
      states_.BeginItem(part.field, index);
      for (Proposals& proposals : proposals_) proposals.BeginItem(tries > 0);
      const bool was_stuck =
          std::exchange(is_stuck_, is_stuck_ || tries > 1 || (tries > 0 && index > kShortList));
      FillPart(part.parts[0], item);
      is_stuck_ = was_stuck;
      if (failures_ == before || pinned_ != pinned_before || !MayRetry() || room_ < 0 ||
          (tries >= kTriesForAnItem &&
           std::ranges::none_of(proposals_, &Proposals::has_more_pairs)))
        return;
      // A total has counted what the item held.
      needs_check_ |= !states_.Within(kNone).empty();
      failures_ = before;
      item = {};
      if (writer_ != nullptr) writer_->text.resize(bytes_before);
    }
  }

  void FillRepeat(const Part& part, Node& node) {
    if (part.tie.is_set()) {
      node.number = part.tie.LengthFor(states_.values);
      if (node.number < 0 || !IsAllowed(part.field, node.number)) ++failures_;
      states_.Set(part.field, node.number = std::max<int64_t>(0, node.number));
    } else {
      Settle(part.field, node);
    }
    if (node.number == 0 && format_.fields[part.field].needs_items) ++failures_;
    if (node.number > (writer_ != nullptr ? most_bytes_ : room_)) {
      room_ = -1;
      return;
    }
    node.items.resize(writer_ != nullptr ? 1 : node.number);
    states_.BeginRepeat(part.field, node.number);
    if (FillPlainList(part, node)) return;
    std::vector<Proposals> proposals;
    for (RuleState* state : states_.Within(part.field))
      proposals.emplace_back(*state, states_.values, node.number, style_);
    const std::span<Proposals> outer = std::exchange(proposals_, proposals);
    // An item that is left broken settles it, unless the whole repeat is drawn again.
    const int before = failures_;
    for (int64_t i = 0; i < node.number && !IsTextTooLong(); ++i) {
      if (must_be_exact_ && failures_ > before) break;
      FillItem(part, node.items[writer_ != nullptr ? 0 : i], i + 1);
      states_.EndItem(part.field);
    }
    proposals_ = outer;
    if (room_ >= 0 && (!must_be_exact_ || failures_ == before)) Arrange(part, node);
  }

  // For the rules that are met by changing items once all are there.
  void Arrange(const Part& part, Node& node) {
    bool sorted = false;
    for (RuleState* state : states_.Within(part.field)) {
      const Rule& rule = state->rule;
      if (rule.kind == Rule::kRising || rule.kind == Rule::kFalling)
        Sort(part, node, rule, std::exchange(sorted, true));
      if (rule.kind == Rule::kOnce) PlaceOnce(part, node, rule);
      if (state->IsMet()) continue;
      if (rule.kind == Rule::kAcyclic) PointForwards(part, node, rule);
      if (rule.kind != Rule::kAcyclic) ++failures_;
    }
  }

  // The first rule moves whole items, and any other only its own field.
  void Sort(const Part& part, Node& node, const Rule& rule, bool only_field) {
    std::vector<Node*> keys;
    NodesOf(part, node, rule.field, keys);
    std::vector<std::pair<int64_t, size_t>> order;
    order.reserve(keys.size());
    const int sign = rule.kind == Rule::kRising ? 1 : -1;
    for (const Node* key : keys) order.emplace_back(sign * key->number, order.size());
    if (std::ranges::is_sorted(order)) return;
    std::ranges::sort(order);
    only_field |= keys.size() != node.items.size();
    needs_check_ |= only_field || has_formulas_ ||
                    std::ranges::any_of(states_.Of(rule.field), [](const RuleState* state) {
                      return state->rule.kind == Rule::kConnected;
                    });
    std::vector<Node> items;
    for (size_t i = 0; i < order.size(); ++i) {
      if (only_field) keys[i]->number = sign * order[i].first;
      if (!only_field) items.push_back(std::move(node.items[order[i].second]));
    }
    if (!only_field) node.items = std::move(items);
  }

  // Along a random order of the vertices.
  void PointForwards(const Part& part, Node& node, const Rule& rule) {
    std::vector<Node*> from;
    std::vector<Node*> to;
    NodesOf(part, node, rule.other, from);
    NodesOf(part, node, rule.field, to);
    const int order = choices_.Below(1 << 20);
    const auto place = [&](const Node* vertex) {
      return std::pair(SeededChoices(order, vertex->number).Below(1 << 30), vertex->number);
    };
    for (size_t i = 0; i < std::min(from.size(), to.size()); ++i) {
      if (place(from[i]) > place(to[i])) std::swap(from[i]->number, to[i]->number);
    }
    needs_check_ = true;
  }

  void PlaceOnce(const Part& part, Node& node, const Rule& rule) {
    std::vector<Node*> letters;
    NodesOf(part, node, rule.field, letters);
    std::string others = format_.fields[rule.field].alphabet;
    for (const RuleState* state : states_.Of(rule.field)) {
      if (state->rule.kind == Rule::kOnce)
        std::erase(others, static_cast<char>(state->rule.offset));
    }
    const auto is_it = [&](const Node* letter) { return letter->number == rule.offset; };
    if (std::ranges::count_if(letters, is_it) == 1) return;
    needs_check_ = true;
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
  bool must_be_exact_;
  RuleStates states_;
  Ranges ranges_;
  bool has_formulas_;
  std::span<Proposals> proposals_;  // Of the innermost repeat.
  std::vector<std::string> tokens_;
  Writer* writer_ = nullptr;       // While values go straight into text.
  std::vector<char> needs_nodes_;  // By field.
  int64_t most_bytes_ = 0;
  int64_t room_ = 0;  // For nodes. It is negative once the input is too large.
  int failures_ = 0;
  int pinned_ = 0;
  bool is_stuck_ = false;     // The style's values have failed for this item.
  bool needs_check_ = false;  // Values were changed after the rules had seen them.
};

}  // namespace

bool Fill(const Format& format, std::span<const Rule> rules, Style& style, Node& input,
          int64_t most_nodes) {
  return Filler(format, rules, style, false).Run(input, most_nodes);
}

InputText FillText(const Format& format, Style& style, size_t most_bytes) {
  return Filler(format, format.rules, style, true).RunIntoText(most_bytes);
}

bool FillExactly(const Format& format, Style& style, Node& input, int64_t most_nodes) {
  return Filler(format, format.rules, style, true).Run(input, most_nodes);
}

}  // namespace crosscheck::inputs
