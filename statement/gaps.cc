#include "statement/gaps.h"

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
    std::set<char> letters(facts.alphabet.begin(), facts.alphabet.end());
    letters.insert(shown.fields[field].alphabet.begin(), shown.fields[field].alphabet.end());
    facts.alphabet.assign(letters.begin(), letters.end());
    facts.guessed_most = facts.width == 0;
  }
  // A map's one start is seldom spelt out.
  for (const Rule& rule : shown.rules) {
    if (rule.field == field && rule.kind == Rule::kOnce && rule.other != facts.repeat &&
        format.PartOf(facts.repeat).tie.field != kNone && facts.alphabet.size() > 2 &&
        facts.alphabet.size() < 10)
      AddGuess(rule, format);
  }
}

}  // namespace

void GuessRulesFromExamples(const std::vector<int>& fields, Interpretation& reading) {
  for (const Rule& rule : reading.shown().rules) {
    const bool is_within_item =
        rule.kind <= Rule::kDiffers && reading.field(rule.field).repeat != kNone &&
        reading.field(rule.field).repeat == reading.field(rule.other).repeat;
    // A few values are in order, or below their index, by chance.
    const bool is_weak = (rule.kind == Rule::kRising || rule.kind == Rule::kFalling ||
                          rule.kind == Rule::kCondition) &&
                         reading.shown().fields[rule.field].seen.size() < kValuesThatShowAnOrder;
    if (!is_weak && IsOneOf(rule.field, fields) && (rule.kind > Rule::kDiffers || is_within_item) &&
        rule.kind != Rule::kKnownWord && rule.kind != Rule::kOnce)
      AddGuess(rule, reading.Edit());
  }
}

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
    if ((field.kind != Field::kNumber && field.kind != Field::kLength) || part->tie.is_set())
      continue;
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
