#include "inputs/describe.h"

#include <map>

#include "base/display.h"
#include "base/strings.h"

namespace crosscheck::inputs {
namespace {

constexpr size_t kMostRows = 24;

// Runs such as a-z are shortened.
std::string AlphabetText(std::string_view alphabet) {
  std::string text;
  for (size_t first = 0, last = 0; first < alphabet.size(); first = last + 1) {
    for (last = first; last + 1 < alphabet.size() && alphabet[last + 1] == alphabet[last] + 1;)
      ++last;
    const std::string_view run = alphabet.substr(first, last - first + 1);
    Append(text, run.size() > 3 ? Cat(run.substr(0, 1), "-", run.substr(run.size() - 1))
                                : std::string(run));
  }
  return Cat("[", Printable(text), "]");
}

std::string Plus(int64_t offset) { return offset == 0 ? "" : Cat(offset > 0 ? "+" : "", offset); }

class Describer {
 public:
  explicit Describer(const Format& format) : format_(format) {}

  std::string Run() {
    AddRows(format_.root, "");
    if (!format_.ending.empty()) rows_.push_back({Printable(format_.ending), "the last line"});
    return Head(Table(rows_), kMostRows, 4000);
  }

 private:
  const std::string& NameOf(int field) {
    if (names_.contains(field)) return names_[field];
    const Field& facts = format_.fields[field];
    const std::string_view letters = facts.counts                   ? "nmkq"
                                     : facts.kind == Field::kString ? "stw"
                                                                    : "abcdefgh";
    const size_t used = used_[letters]++;
    return names_[field] = Cat(letters.substr(used % letters.size(), 1),
                               used < letters.size() ? "" : Cat(used / letters.size() + 1));
  }

  std::string LengthOf(const Part& repeat) {
    const Tie& tie = repeat.tie;
    if (tie.field == kNone) return RangeOf(repeat.field);
    return Cat(tie.factor == 1 ? "" : Cat(tie.factor), NameOf(tie.field), Plus(tie.offset));
  }

  bool Has(Rule rule) const { return IsOneOf(rule, format_.rules); }

  std::string RangeOf(int field) {
    Field facts = format_.fields[field];
    if (facts.kind == Field::kLetter) return AlphabetText(facts.alphabet);
    facts.width = 0;
    const std::string least = NumberText(facts, facts.least);
    const std::string most = NumberText(facts, facts.most);
    return least == most ? least : Cat(least, "..", most);
  }

  // Nothing for a rule that follows from another, or from the bounds.
  std::string RuleText(const Rule& rule) {
    const auto [kind, field, other, offset, vertices] = rule;
    const Field& facts = format_.fields[field];
    const bool apart = kind <= Rule::kDiffers && (facts.most < format_.fields[other].least ||
                                                  facts.least > format_.fields[other].most);
    const bool strict =
        Has({Rule::kAtMost, field, other, -1}) || Has({Rule::kAtLeast, field, other, 1});
    const bool distinct = Has({Rule::kDistinct, field}) || Has({Rule::kDistinct, other});
    if (apart) return "";
    switch (kind) {
      case Rule::kAtMost:
        return offset < 0 ? Cat("below ", NameOf(other))
               : strict   ? ""
                          : Cat("at most ", NameOf(other));
      case Rule::kAtLeast:
        if (Has({kind, field, other, offset + 1})) return "";
        return offset > 0 ? Cat("above ", NameOf(other))
                          : Cat("at least ", NameOf(other), Plus(offset));
      case Rule::kDiffers: return strict ? "" : Cat("not ", NameOf(other));
      case Rule::kDistinct: return "distinct";
      case Rule::kRising: return "sorted";
      case Rule::kFalling: return "sorted downwards";
      case Rule::kDistinctPairs:
        return distinct || Has({Rule::kDistinctEdges, field, other}) ? "" : "no pair twice";
      case Rule::kDistinctEdges: return "no pair twice, in either order";
      case Rule::kConnected: return Cat("the pairs connect ", NameOf(vertices), " vertices");
      case Rule::kKnownWord: return Cat("one of ", Printable(Head(Join(facts.words, " "), 1, 60)));
      default: return Cat("one ", Printable(std::string(1, static_cast<char>(offset))));
    }
  }

  std::string WithRules(std::string text, int field) {
    for (const Rule& rule : format_.rules) {
      const std::string said = rule.field == field ? RuleText(rule) : "";
      if (!said.empty() && !text.ends_with(said)) Append(text, ", ", said);
    }
    return text;
  }

  // What stands on a line. What is known of it goes to `notes`.
  std::string Inline(const Part& part, std::vector<std::string>& notes) {
    if (part.kind == Part::kValue) {
      const Field& facts = format_.fields[part.field];
      if (facts.width > 0 && facts.alphabet.size() == 1) return Printable(facts.alphabet);
      notes.push_back(WithRules(Cat(NameOf(part.field), " ", RangeOf(part.field)), part.field));
      return NameOf(part.field);
    }
    if (part.kind == Part::kRepeat)
      return Cat(Inline(part.parts[0], notes), "[", LengthOf(part), "]");
    if (part.field != kNone) {
      const Part& letters = part.parts[0];
      const int letter = letters.parts[0].field;
      const std::string spelling =
          Has({Rule::kKnownWord, part.field})
              ? " a word"
              : WithRules(Cat(" ", LengthOf(letters), " of ", RangeOf(letter)), letter);
      notes.push_back(WithRules(NameOf(part.field) + spelling, part.field));
      return NameOf(part.field);
    }
    const auto texts = Mapped(part.parts, [&](const Part& inner) { return Inline(inner, notes); });
    return Join(texts, part.kind == Part::kToken ? "" : " ");
  }

  void AddRow(const std::string& start, const Part& line) {
    std::vector<std::string> notes;
    const std::string text = Inline(line, notes);
    rows_.push_back(
        {start + (line.parts.empty() && line.kind == Part::kLine ? "(a blank line)" : text),
         Join(notes, "; ")});
  }

  void AddRows(const Part& part, const std::string& indent) {
    if (part.kind == Part::kRepeat) {
      rows_.push_back({Cat(indent, LengthOf(part), " times:"), ""});
      return AddRows(part.parts[0], indent + "  ");
    }
    if (part.kind == Part::kChoice) {
      for (size_t i = 0; i < part.parts.size(); ++i)
        AddRow(
            Cat(indent, i == 0 ? "" : "or ", Printable(format_.fields[part.field].words[i]), " "),
            part.parts[i]);
      return;
    }
    const bool is_choice = !part.parts.empty() && part.parts[0].kind == Part::kChoice;
    if (part.kind == Part::kLine && !is_choice) return AddRow(indent, part);
    for (const Part& inner : part.parts) AddRows(inner, indent);
  }

  const Format& format_;
  std::vector<std::vector<std::string>> rows_;
  std::map<int, std::string> names_;
  std::map<std::string_view, size_t> used_;
};

}  // namespace

std::string Describe(const Format& format) { return Describer(format).Run(); }

}  // namespace crosscheck::inputs
