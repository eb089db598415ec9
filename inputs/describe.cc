#include "inputs/describe.h"

#include <set>

#include "absl/strings/ascii.h"
#include "absl/strings/str_format.h"
#include "base/display.h"
#include "base/strings.h"
#include "inputs/bounds.h"

namespace crosscheck::inputs {
namespace {

std::string Escaped(char letter, std::string_view special) {
  if (letter < ' ' || letter > '~') return absl::StrFormat("\\x%02X", static_cast<uint8_t>(letter));
  return Cat(Contains(special, {&letter, 1}) ? "\\" : "", std::string(1, letter));
}

// A fixed character within a token, such as the colon of 12:30.
bool IsLiteral(const Field& field) { return field.width > 0 && field.alphabet.size() == 1; }

std::string_view Mark(bool guessed) { return guessed ? "?" : ""; }

std::string TextOf(const Format& format, const Formula& formula) {
  return FormulaText(formula, [&](int field) { return format.fields[field].name; });
}

bool Has(const Format& format, Rule rule, bool guessed) {
  rule.guessed = guessed;
  return IsOneOf(rule, format.rules);
}

// The rule that stands for an end of the field's range, in place of a number.
const Rule* RuleAtEnd(const Format& format, int field, End end) {
  const Field& facts = format.fields[field];
  const std::optional<RuleBound> bound = TightestRule(format, field, end, true);
  const bool serves = bound && bound->number == (end == End::kMost ? facts.most : facts.least) &&
                      !BoundOf(format, *bound->rule, end)->strict;
  return serves ? bound->rule : nullptr;
}

// Whether an order or a difference follows from the bounds, or from another rule.
bool GoesWithoutSaying(const Format& format, const Rule& rule) {
  const auto has = [&](Rule::Kind kind, int field, int other = kNone, int64_t offset = 0) {
    return Has(format, {kind, field, other, offset}, false) ||
           Has(format, {kind, field, other, offset}, rule.guessed);
  };
  const Field& facts = format.fields[rule.field];
  if (rule.kind == Rule::kCondition) {
    Rule stricter = rule;
    stricter.formula.op = Formula::kLess;
    return (rule.formula.op == Formula::kAtMost || rule.formula.op == Formula::kDiffers) &&
           IsOneOf(stricter, format.rules);
  }
  if (rule.kind == Rule::kDistinctPairs)
    return has(Rule::kDistinct, rule.field) || has(Rule::kDistinct, rule.other) ||
           has(Rule::kDistinctEdges, rule.field, rule.other);
  if (rule.kind > Rule::kDiffers) return false;
  const Field& other = format.fields[rule.other];
  const bool is_below =
      !facts.guessed_most && !other.guessed_least && facts.most - rule.offset < other.least;
  const bool is_above =
      !facts.guessed_least && !other.guessed_most && facts.least - rule.offset > other.most;
  if (rule.kind == Rule::kAtMost)
    return is_below || has(rule.kind, rule.field, rule.other, rule.offset - 1);
  if (rule.kind == Rule::kAtLeast)
    return is_above || has(rule.kind, rule.field, rule.other, rule.offset + 1);
  return is_below || is_above || has(Rule::kAtMost, rule.field, rule.other, -1) ||
         has(Rule::kAtLeast, rule.field, rule.other, 1) ||
         Has(format, {Rule::kDistinctEdges, rule.field, rule.other}, rule.guessed);
}

// What follows the field's name. Empty for a rule that stands by itself.
std::string PropertyText(const Format& format, const Rule& rule) {
  const Field& facts = format.fields[rule.field];
  const auto vertices = [&] {
    return Cat(rule.offset, "..", format.fields[rule.third].name, rule.offset == 0 ? "-1" : "");
  };
  for (const End end : {End::kLeast, End::kMost}) {
    const std::optional<Bound> bound = BoundOf(format, rule, end);
    if (!bound || facts.kind == Field::kLength || rule.formula.op == Formula::kEqual) continue;
    return Cat(end == End::kMost ? (bound->strict ? "below " : "at most ")
                                 : (bound->strict ? "above " : "at least "),
               TextOf(format, bound->formula));
  }
  const bool is_in_string =
      facts.kind == Field::kLetter && format.PartOf(rule.field).kind == Part::kValue &&
      std::ranges::any_of(format.Parts(), [&](const Part* part) {
        return format.fields[part->field].kind == Field::kString && part->letter() == rule.field;
      });
  const std::string_view letters = is_in_string ? " letters" : "";
  switch (rule.kind) {
    case Rule::kDiffers:
      return facts.kind == Field::kLength ? "" : "not " + format.fields[rule.other].name;
    case Rule::kDistinct: return Cat("distinct", letters);
    case Rule::kRising: return Cat("sorted", letters);
    case Rule::kFalling: return Cat("sorted", letters, " downwards");
    case Rule::kKnownWord: return "one of " + Join(Mapped(facts.words, QuotedWord), " ");
    case Rule::kLongNumber:
      return Cat("a number", rule.may_be_zero ? " from 0" : "",
                 rule.offset > 0 ? Cat(" up to 10^", rule.offset) : "");
    case Rule::kOnce:
      return Cat("one ", QuotedWord(std::string(1, static_cast<char>(rule.offset))),
                 rule.other == facts.repeat ? "" : " in all");
    case Rule::kConnected: return rule.other == kNone ? "parents of a tree on " + vertices() : "";
    default: return "";
  }
}

std::string ClauseText(const Format& format, const Rule& rule) {
  if (rule.kind >= Rule::kCondition) return TextOf(format, rule.formula);
  const auto name = [&](int field) { return format.fields[field].name; };
  if (rule.kind == Rule::kDiffers) return Cat(name(rule.field), " != ", name(rule.other));
  if (rule.kind < Rule::kDiffers) {
    const End end = rule.kind == Rule::kAtMost ? End::kMost : End::kLeast;
    return Cat(name(rule.field), end == End::kMost ? " <= " : " >= ",
               TextOf(format, BoundOf(format, rule, end)->formula));
  }
  const bool is_triple = rule.kind == Rule::kDistinctPairs && rule.third != kNone;
  const std::string names = Cat("(", is_triple ? name(rule.third) + ", " : "", name(rule.other),
                                ", ", name(rule.field), ") ");
  switch (rule.kind) {
    case Rule::kDistinctPairs: return names + "distinct";
    case Rule::kDistinctEdges:
      return names + (Has(format, {Rule::kDiffers, rule.field, rule.other}, rule.guessed)
                          ? "simple graph"
                          : "distinct in either order");
    case Rule::kAcyclic: return names + "acyclic";
    case Rule::kForest: return names + "forest";
    default: {
      const bool is_tree =
          format.PartOf(format.fields[rule.field].repeat).tie == Tie{rule.third, 1, -1};
      return Cat(names, is_tree ? "tree" : "connected", " on ", rule.offset, "..", name(rule.third),
                 rule.offset == 0 ? "-1" : "");
    }
  }
}

class Describer {
 public:
  explicit Describer(const Format& format) : format_(WithNames(format)) {}

  std::string Run() {
    AddRows(format_.root, "");
    if (rows_.empty()) AddRow("blank line");
    if (!format_.ending.empty()) rows_.push_back({"last line " + QuotedWord(format_.ending), ""});
    return Table(rows_);
  }

 private:
  std::string LengthOf(const Part& repeat) {
    AddRules(repeat.field);
    return repeat.tie.is_set() ? TextOf(format_, repeat.tie.AsFormula())
                               : RangeText(format_, repeat.field);
  }

  // Returns the properties. The other rules go to `clauses_`.
  std::string AddRules(int field) {
    std::string properties;
    // Comparisons come first, in whatever order the rules were added.
    std::vector<const Rule*> rules;
    for (const bool compares : {true, false}) {
      for (const Rule& rule : format_.rules) {
        if (rule.field == field &&
            compares == (rule.kind <= Rule::kDiffers || rule.kind >= Rule::kCondition))
          rules.push_back(&rule);
      }
    }
    for (const Rule* one : rules) {
      const Rule& rule = *one;
      if (rule.kind == Rule::kKnownWord || &rule == RuleAtEnd(format_, field, End::kLeast) ||
          &rule == RuleAtEnd(format_, field, End::kMost) || GoesWithoutSaying(format_, rule))
        continue;
      const std::string property = PropertyText(format_, rule);
      if (!property.empty()) Append(properties, ", ", property, Mark(rule.guessed));
      if (property.empty()) clauses_.push_back(Cat(ClauseText(format_, rule), Mark(rule.guessed)));
    }
    return properties;
  }

  std::string Value(int field, bool in_token) {
    const Field& facts = format_.fields[field];
    std::string note = Cat(facts.name, " ", RangeText(format_, field));
    if (facts.decimals > 0)
      Append(note, ", ", facts.keeps_zeros ? "exactly " : "", Count(facts.decimals, "decimal"),
             facts.guessed_decimals ? "?" : "");
    if (facts.kind == Field::kNumber && facts.width > (in_token ? 1 : 0))
      Append(note, ", ", Count(facts.width, "digit"));
    notes_.push_back(note + AddRules(field));
    return facts.name;
  }

  std::string String(const Part& string) {
    const auto words = std::ranges::find_if(format_.rules, [&](const Rule& rule) {
      return rule.kind == Rule::kKnownWord && rule.field == string.field;
    });
    std::string note = format_.fields[string.field].name + " ";
    if (words == format_.rules.end()) {
      Append(note, LengthOf(string.parts[0]), " of ", RangeText(format_, string.letter()));
      note += AddRules(string.letter());
    } else {
      Append(note, PropertyText(format_, *words), Mark(words->guessed));
    }
    notes_.push_back(note + AddRules(string.field));
    return format_.fields[string.field].name;
  }

  std::string Inline(const Part& part) {
    if (part.kind == Part::kValue) return Value(part.field, false);
    if (part.kind == Part::kRepeat) {
      const std::string item = Inline(part.parts[0]);
      return Cat(item, "[", LengthOf(part), "]");
    }
    if (part.field != kNone) return String(part);
    if (part.kind != Part::kToken)
      return Join(Mapped(part.parts, [&](const Part& inner) { return Inline(inner); }), " ");
    std::string pattern;
    for (const Part& value : part.parts) {
      const Field& facts = format_.fields[value.field];
      pattern += IsLiteral(facts) ? Escaped(facts.alphabet[0], "\\\"{")
                                  : Cat("{", Value(value.field, true), "}");
    }
    return Cat("\"", pattern, "\"");
  }

  void AddRow(const std::string& shape) {
    Extend(notes_, std::exchange(clauses_, {}));
    rows_.push_back({shape, Join(std::exchange(notes_, {}), "; ")});
  }

  void AddRows(const Part& part, const std::string& indent) {
    if (part.kind == Part::kRepeat) {
      AddRow(Cat(indent, LengthOf(part), " times:"));
      return AddRows(part.parts[0], indent + "  ");
    }
    if (part.kind == Part::kChoice) {
      AddRow(indent + "one of:");
      for (size_t i = 0; i < part.parts.size(); ++i) {
        const std::string values = Inline(part.parts[i]);
        AddRow(Cat(indent, "  ", QuotedWord(format_.fields[part.field].words[i]),
                   values.empty() ? "" : " ", values));
      }
      return;
    }
    if (part.kind == Part::kLine && (part.parts.empty() || part.parts[0].kind != Part::kChoice))
      return AddRow(indent + (part.parts.empty() ? "blank line" : Inline(part)));
    for (const Part& inner : part.parts) AddRows(inner, indent);
  }

  const Format format_;
  std::vector<std::vector<std::string>> rows_;
  std::vector<std::string> notes_;  // Of the row that is being made.
  std::vector<std::string> clauses_;
};

}  // namespace

std::string Describe(const Format& format) { return Describer(format).Run(); }

Format WithNames(Format format) {
  std::set<std::string> taken;
  for (const Field& field : format.fields) taken.insert(field.name);
  const std::vector<const Part*> parts = format.Parts();
  std::set<std::string> given;
  int letter = kNone;
  for (const Part* part : parts) {
    Field& field = format.fields[part->field];
    if (part->field == letter) continue;
    const std::string_view letters = field.counts                   ? "nmkq"
                                     : field.kind == Field::kString ? "stw"
                                                                    : "abcdefgh";
    const bool needs_name =
        field.kind != Field::kLength && field.kind != Field::kVariant && !IsLiteral(field);
    for (size_t used = 0; needs_name && field.name.empty(); ++used) {
      const std::string name = Cat(letters.substr(used % letters.size(), 1),
                                   used < letters.size() ? "" : Cat(used / letters.size() + 1));
      if (taken.insert(name).second) field.name = name;
    }
    // Two values may have come with one name.
    for (int copy = 2; needs_name && given.contains(field.name); ++copy) {
      if (taken.insert(Cat(field.name, "_", copy)).second) Append(field.name, "_", copy);
    }
    given.insert(field.name);
    if (field.kind == Field::kString) format.fields[letter = part->letter()].name = field.name;
  }
  for (const Part* part : parts) {
    if (part->kind != Part::kRepeat) continue;
    const int item = part->parts[0].field;
    format.fields[part->field].name =
        item == kNone ? "repeats" : Cat("len(", format.fields[item].name, ")");
  }
  return format;
}

std::string RangeText(const Format& format, int field) {
  const Field& facts = format.fields[field];
  if (facts.kind == Field::kLetter)
    return Cat(AlphabetText(facts.alphabet), Mark(facts.guessed_most));
  const auto end_text = [&](End end, int64_t number, bool guessed) {
    if (const Rule* rule = RuleAtEnd(format, field, end))
      return TextOf(format, BoundOf(format, *rule, end)->formula);
    return Cat(number % facts.unit() == 0 ? RealText(static_cast<Real>(number) / facts.unit())
                                          : NumberText({.decimals = facts.decimals}, number),
               Mark(guessed));
  };
  return Cat(end_text(End::kLeast, facts.least, facts.guessed_least), "..",
             end_text(End::kMost, facts.most, facts.guessed_most));
}

std::string RuleText(const Format& format, const Rule& rule) {
  const std::string property = PropertyText(format, rule);
  return property.empty() ? ClauseText(format, rule)
                          : Cat(format.fields[rule.field].name, " ", property);
}

std::string LengthText(const Format& format, const Formula& length) {
  return TextOf(WithNames(format), length);
}

std::string QuotedWord(std::string_view word) {
  std::string text;
  for (const char letter : word) text += Escaped(letter, "\\\"");
  return Cat("\"", text, "\"");
}

std::string AlphabetText(std::string_view alphabet) {
  std::string text;
  for (size_t first = 0, last = 0; first < alphabet.size(); first = last + 1) {
    for (last = first; last + 1 < alphabet.size() && alphabet[last + 1] == alphabet[last] + 1;)
      ++last;
    if (last - first < 3 || alphabet[first] < 0) last = first;
    text += Escaped(alphabet[first], "\\]-");
    if (last > first) Append(text, "-", Escaped(alphabet[last], "\\]-"));
  }
  return Cat("[", text, "]");
}

}  // namespace crosscheck::inputs
