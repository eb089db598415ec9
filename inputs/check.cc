#include "inputs/check.h"

#include "base/display.h"
#include "base/strings.h"
#include "inputs/describe.h"
#include "inputs/parse.h"
#include "inputs/rule_state.h"

namespace crosscheck::inputs {
namespace {

class InputChecker : public Listener {
 public:
  InputChecker(const Format& format, bool wants_flaw)
      : broken(format.rules.size()),
        format_(format),
        wants_flaw_(wants_flaw),
        states_(format, format.rules),
        marks_(format.rules.size()) {}

  void BeginLine() override { ++line_; }
  void BeginItem(int repeat, int64_t index) override { states_.BeginItem(repeat, index); }
  void EndItem(int repeat) override { states_.EndItem(repeat); }

  void Value(const Part& part, int64_t number) override {
    if (wants_flaw_ && !part.tie.is_set()) CheckBounds(part.field, number);
    CheckRules(part.field, number);
    if (part.kind == Part::kRepeat) states_.BeginRepeat(part.field, number);
  }

  void EndString(int field, std::string_view word) override {
    CheckRules(field, NumberOfWord(word_ = word));
  }

  // With kNone, at the end of the input.
  void EndRepeat(int repeat) override {
    for (RuleState* state : states_.Within(repeat)) {
      const bool lacks_letter =
          std::exchange(marks_[PlaceOf(state)], 0) == 0 && state->rule.kind == Rule::kOnce;
      if (lacks_letter || !state->IsMet()) Break(state);
    }
  }

  std::vector<bool> broken;
  std::optional<std::string> flaw;

 private:
  size_t PlaceOf(const RuleState* state) const { return &state->rule - format_.rules.data(); }

  std::string ValueText(int field, int64_t number) const {
    const Field& facts = format_.fields[field];
    if (facts.kind == Field::kString) return Quoted(Head(word_, 1, 40));
    return facts.kind == Field::kLetter ? Quoted(std::string(1, static_cast<char>(number)))
                                        : NumberText(facts, number);
  }

  // `number` is blank if the items break the rule together.
  void Break(const RuleState* state, int64_t number = kBlank) {
    broken[PlaceOf(state)] = true;
    const Rule& rule = state->rule;
    if (!wants_flaw_ || flaw || rule.guessed) return;
    const Format named = WithNames(format_);
    std::string what = "the input";
    if (number != kBlank)
      what = Cat(named.fields[rule.field].name, " = ", ValueText(rule.field, number));
    if (rule.kind == Rule::kSum) what = "a sum of " + RealText(state->sum());
    flaw = Cat(line_, ": ", what, " breaks the rule `", RuleText(named, rule), "`");
  }

  void CheckBounds(int field, int64_t number) {
    const Field& facts = format_.fields[field];
    const bool fits = facts.kind == Field::kLetter
                          ? facts.guessed_most ||
                                facts.alphabet.find(static_cast<char>(number)) != std::string::npos
                          : (facts.guessed_least || number >= facts.least) &&
                                (facts.guessed_most || number <= facts.most);
    if (fits || flaw) return;
    const Format named = WithNames(format_);
    flaw =
        Cat(line_, ": ", named.fields[field].name, facts.kind == Field::kLetter ? " has " : " = ",
            ValueText(field, number), facts.kind == Field::kLetter ? ", which" : "", " is outside ",
            RangeText(named, field));
  }

  void CheckRules(int field, int64_t number) {
    for (RuleState* state : states_.Of(field)) {
      const Rule& rule = state->rule;
      int64_t& mark = marks_[PlaceOf(state)];
      bool holds = state->Allows(number) && IsSpeltRight(format_.fields[field], rule, word_);
      if (rule.kind == Rule::kRising || rule.kind == Rule::kFalling) {
        holds =
            state->added() == 0 || (rule.kind == Rule::kRising ? mark <= number : mark >= number);
        mark = number;
      }
      if (rule.kind == Rule::kOnce && number == rule.offset) holds = ++mark == 1;
      if (!holds) Break(state, number);
    }
    states_.Set(field, number);
  }

  const Format& format_;
  bool wants_flaw_;
  RuleStates states_;
  std::vector<int64_t> marks_;  // By rule: the value before, or how often the letter stood.
  std::string word_;
  size_t line_ = 0;
};

}  // namespace

bool IsSpeltRight(const Field& field, const Rule& rule, const std::string& word) {
  if (rule.kind == Rule::kKnownWord) return IsOneOf(word, field.words);
  if (rule.kind != Rule::kLongNumber) return true;
  if (rule.offset > 0 && std::ssize(word) > rule.offset)
    return word == "1" + std::string(rule.offset, '0');
  return !word.empty() && (word[0] != '0' || (rule.may_be_zero && word.size() == 1));
}

std::optional<std::string> FlawIn(const Format& format, std::string_view text) {
  std::string misfit;
  InputChecker checker(format, true);
  if (!Scan(format, text, checker, &misfit)) return misfit;
  checker.EndRepeat(kNone);
  return checker.flaw;
}

std::vector<bool> BrokenRules(const Format& format, const Node& input) {
  InputChecker checker(format, false);
  Walk(format, format.root, input, checker);
  checker.EndRepeat(kNone);
  return checker.broken;
}

}  // namespace crosscheck::inputs
