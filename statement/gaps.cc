#include "statement/gaps.h"

#include "absl/strings/ascii.h"
#include "base/pattern.h"
#include "inputs/beyond.h"
#include "inputs/bounds.h"
#include "inputs/ranges.h"
#include "statement/relations.h"

namespace crosscheck::statement {
namespace {

using inputs::Field;
using inputs::Rule;

constexpr size_t kValuesThatShowAnOrder = 10;

bool LacksLeast(const Field& field) {
  return field.guessed_least && field.least == inputs::kLargestNumber;
}
bool LacksMost(const Field& field) {
  return field.guessed_most && field.most == -inputs::kLargestNumber;
}

// Subtasks have bounds of their own, of which the widest is the problem's.
std::map<int, inputs::Interval> BoundsElsewhere(const std::vector<Sentence>& sentences,
                                                const Interpretation& reading) {
  std::map<int, inputs::Interval> widest;
  for (const Sentence& sentence : sentences) {
    if (sentence.role != Section::kScoring && sentence.role != Section::kStory) continue;
    for (const Piece& piece : sentence.pieces) {
      const inputs::Chain& chain = piece.math.chain;
      if (piece.math.kind != Math::kChain || chain.terms.back().empty() ||
          !chain.terms.back()[0].is_number() || std::ranges::any_of(chain.links, [](auto link) {
            return link.op > Formula::kAtMost || link.reversed;
          }))
        continue;
      for (const std::vector<Formula>& terms : chain.terms) {
        for (const Formula& term : terms) {
          const std::optional<Formula> value = WithFields(sentence, term, reading);
          if (!value || value->op != Formula::kField) continue;
          inputs::Interval& bounds =
              widest.try_emplace(value->field, inputs::Interval::kOpen, -inputs::Interval::kOpen)
                  .first->second;
          bounds.high =
              std::max(bounds.high, chain.terms.back()[0].number -
                                        (chain.links.back().op == Formula::kLess ? 1 : 0));
          if (chain.terms[0][0].is_number())
            bounds.low = std::min(bounds.low, chain.terms[0][0].number +
                                                  (chain.links[0].op == Formula::kLess ? 1 : 0));
        }
      }
    }
  }
  return widest;
}

void AddGuess(Rule rule, inputs::Format& format) {
  rule.guessed = true;
  inputs::AddRule(format, std::move(rule));
}

void GuessLetters(int field, const inputs::Format& shown, inputs::Format& format) {
  Field& facts = format.fields[field];
  if (facts.guessed_most) {
    facts.alphabet = inputs::AlphabetOf(facts.alphabet + shown.fields[field].alphabet);
    facts.guessed_most = facts.width == 0;
  }
  // A map's one start is seldom spelt out. Its walls and floor are signs or digits.
  for (const Rule& rule : shown.rules) {
    if (rule.field == field && rule.kind == Rule::kOnce && rule.other != facts.repeat &&
        (absl::ascii_isalpha(static_cast<unsigned char>(rule.offset)) || rule.offset == '@') &&
        format.PartOf(facts.repeat).tie.field != kNone && facts.alphabet.size() > 2 &&
        facts.alphabet.size() < 10)
      AddGuess(rule, format);
  }
}

// In the languages that contests use most.
std::set<Rule::Kind> KindsHintedBy(std::string_view words) {
  static const std::vector<std::pair<Pattern, std::vector<Rule::Kind>>> hints = {
      {*Pattern::Compile("distin[ck]|same|no two|once|twice|polygon|overlap|intersect|diff[ée]r|"
                         "uniq|unik|olika|verschieden|различ|permut|перестанов"),
       {Rule::kDiffers, Rule::kDistinct, Rule::kDistinctPairs, Rule::kDistinctEdges}},
      {*Pattern::Compile("order|creasing|tri[ée]|sort|croissant|возраст|убыва"),
       {Rule::kAtMost, Rule::kAtLeast, Rule::kDistinct, Rule::kRising, Rule::kFalling}},
      {*Pattern::Compile("exactly one|tree|connect|reach|parent|arbre|träd|дерев"),
       {Rule::kDiffers, Rule::kDistinctEdges, Rule::kConnected, Rule::kAcyclic, Rule::kForest,
        Rule::kCondition}}};
  std::set<Rule::Kind> kinds;
  for (const auto& [hint, hinted] : hints) {
    if (hint.Search(words)) kinds.insert(hinted.begin(), hinted.end());
  }
  return kinds;
}

// Whether the examples keep the rule for no reason.
bool MayBeChance(const Rule& rule, Interpretation& reading) {
  const Field& field = reading.field(rule.field);
  switch (rule.kind) {
    case Rule::kRising:
    case Rule::kFalling:
    case Rule::kCondition:
      return reading.shown().fields[rule.field].seen.size() < kValuesThatShowAnOrder;
    // Among several numbers of an item, as in a list of edges, a few samples say nothing of one.
    case Rule::kDistinct:
    case Rule::kConnected:
      return (rule.kind == Rule::kDistinct || rule.other == kNone) && IsNumber(field) &&
             reading.shown().fields[rule.field].seen.size() < kValuesThatShowAnOrder &&
             reading.Values([&](const Field& one) {
                      return IsNumber(one) && one.repeat == field.repeat;
                    })
                     .size() > 1;
    case Rule::kKnownWord:
    case Rule::kOnce: return true;
    case Rule::kAtMost:
    case Rule::kAtLeast:
    case Rule::kDiffers:
    case Rule::kDistinctPairs:
    case Rule::kDistinctEdges: break;
    default: return false;
  }
  // A rule between two values needs values of one kind, such as the ends of an edge.
  const Field& other = reading.field(rule.other);
  return field.repeat == kNone || field.repeat != other.repeat || field.least != other.least ||
         field.most != other.most;
}

}  // namespace

void GuessRulesFromExamples(const std::vector<int>& fields, std::string_view words,
                            Interpretation& reading) {
  const std::set<Rule::Kind> hinted = KindsHintedBy(words);
  for (const Rule& rule : reading.shown().rules) {
    if (IsOneOf(rule.field, fields) && (hinted.empty() || hinted.contains(rule.kind)) &&
        !MayBeChance(rule, reading))
      AddGuess(rule, reading.Edit());
  }
}

bool HintsAtRule(std::string_view words) { return !KindsHintedBy(words).empty(); }

std::vector<int> GuessMissingBounds(const std::vector<Sentence>& sentences,
                                    Interpretation& reading) {
  const std::map<int, inputs::Interval> elsewhere = BoundsElsewhere(sentences, reading);
  const inputs::Format shown = reading.shown();
  inputs::Format& format = reading.Edit();
  std::vector<int> unbounded;
  std::set<int> settled;  // The lengths of keywords.
  for (const inputs::Part* part : format.Parts()) {
    inputs::DeriveBounds(format);
    Field& field = format.fields[part->field];
    if (field.kind == Field::kLetter) GuessLetters(part->field, shown, format);
    if (field.kind == Field::kString && format.fields[part->letter()].alphabet.empty() &&
        LacksMost(format.fields[part->length()]) &&
        IsOneOf(Rule{Rule::kKnownWord, part->field}, shown.rules) && field.words.size() > 1) {
      AddGuess({Rule::kKnownWord, part->field}, format);
      settled.insert(part->length());
    }
    if (!IsOneOf(part, format.RangedParts())) continue;
    Field guess = shown.fields[part->field];
    if (!reading.has_examples()) guess.least = guess.most = field.unit();
    if (field.kind == Field::kLength) guess.least = std::min<int64_t>(guess.least, 1);
    const auto found = elsewhere.find(part->field);
    if (LacksLeast(field))
      field.least = found == elsewhere.end()
                        ? guess.least
                        : std::min(guess.least, inputs::RoundedUp(field, found->second.low));
    if (LacksMost(field)) {
      if (!settled.contains(part->field)) {
        inputs::WidenRange(guess, 2);
        unbounded.push_back(part->field);
      }
      field.most = found == elsewhere.end()
                       ? guess.most
                       : std::max(shown.fields[part->field].most,
                                  inputs::RoundedDown(field, found->second.high));
      // It may point to an item.
      const auto count = std::ranges::find_if(shown.rules, [&](const Rule& rule) {
        return rule.field == part->field && rule.kind == Rule::kAtMost &&
               format.fields[rule.other].repeat != field.repeat;
      });
      if (found == elsewhere.end() && field.repeat != kNone && count != shown.rules.end())
        AddGuess(*count, format);
    }
    if (field.counts) field.least = std::max<int64_t>(field.least, 0);
    if (field.least > field.most)
      (field.guessed_least ? field.least : field.most) =
          field.guessed_least ? field.most : field.least;
    for (const int64_t number : shown.fields[part->field].seen) field.seen.push_back(number);
  }
  inputs::DeriveBounds(format);
  return unbounded;
}

}  // namespace crosscheck::statement
