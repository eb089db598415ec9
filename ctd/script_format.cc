#include "ctd/script_format.h"

#include <map>
#include <set>

#include "base/lists.h"
#include "base/pattern.h"
#include "inputs/format_file.h"

namespace crosscheck::ctd {
namespace {

constexpr size_t kMostRules = 50;
constexpr size_t kLongestFormula = 500;

struct Unstatable {};

bool Reads(const Command& command) {
  return command.kind < Command::kAssert || std::ranges::any_of(command.separator, Reads) ||
         std::ranges::any_of(command.body, Reads) || std::ranges::any_of(command.otherwise, Reads);
}

// Writes the text of an input-format file. Each function throws Unstatable.
class Translator {
 public:
  explicit Translator(const Script& script) : whole_script_(script.commands) {}

  std::optional<ScriptFormat> Translate() {
    AddBlock(whole_script_);
    absl::StatusOr<inputs::Format> format = inputs::ReadFormat(Text());
    if (!format.ok() || !line_.names.empty()) return std::nullopt;
    is_whole_ &= rules_.size() <= kMostRules;
    rules_.resize(std::min(rules_.size(), kMostRules));
    for (const auto& [line, rule] : rules_) {
      if (line >= lines_.size()) throw Unstatable();
      lines_[line].notes.push_back(rule);
      absl::StatusOr<inputs::Format> stricter = inputs::ReadFormat(Text());
      is_whole_ &= stricter.ok();
      if (stricter.ok()) {
        format = std::move(stricter);
      } else {
        lines_[line].notes.pop_back();
      }
    }
    return ScriptFormat{*std::move(format), is_whole_};
  }

 private:
  struct Line {
    size_t depth = 0;
    std::vector<std::string> names;
    std::vector<std::string> notes;
  };

  // What a variable of the script stands for.
  struct Meaning {
    std::string text;
    std::string indices;  // As they were written. With any others, it is another value.
    size_t line = 0;
    bool is_integer = true;
  };

  std::string Text() const {
    std::string text;
    for (const Line& line : lines_)
      Append(text, std::string(2 * line.depth, ' '), Join(line.names, " "), "  ",
             Join(line.notes, "; "), "\n");
    return text;
  }

  static std::string IndicesOf(const Expression& variable) {
    return Join(Mapped(variable.operands,
                       [](const Expression& index) {
                         return index.text +
                                (index.operands.empty() ? "" : "(" + IndicesOf(index) + ")");
                       }),
                ",");
  }

  const Meaning& MeaningOf(const Expression& name) {
    const auto meaning = meanings_.find(name.variable);
    if (meaning == meanings_.end()) throw Unstatable();
    last_line_ = std::max(last_line_, meaning->second.line);
    has_float_ |= !meaning->second.is_integer;
    return meaning->second;
  }

  std::string Operand(const Expression& expression) {
    const std::string text = Formula(expression);
    if (text.size() > kLongestFormula) throw Unstatable();
    return text.find_first_of("+-*/%^<>=") == std::string::npos ? text : Cat("(", text, ")");
  }

  std::string Formula(const Expression& expression) {
    const std::vector<Expression>& operands = expression.operands;
    switch (expression.kind) {
      case Expression::kConstant:
        if (IsString(expression.constant)) break;
        has_float_ |= !IsInteger(expression.constant);
        return expression.text;
      case Expression::kVariable:
        if (MeaningOf(expression).indices != IndicesOf(expression)) break;
        return MeaningOf(expression).text;
      case Expression::kLength: return Cat("len(", Formula(operands[0]), ")");
      case Expression::kNot: return Cat("not(", Formula(operands[0]), ")");
      case Expression::kAnd: return Cat(Operand(operands[0]), " and ", Operand(operands[1]));
      case Expression::kOr: return Cat(Operand(operands[0]), " or ", Operand(operands[1]));
      case Expression::kComparison:
        return Cat(Formula(operands[0]), " ", expression.text == "==" ? "=" : expression.text, " ",
                   Formula(operands[1]));
      case Expression::kArithmetic: {
        const std::string left = Operand(operands[0]);
        const std::string text = Cat(left == "0" && expression.text == "-" ? "" : left,
                                     expression.text, Operand(operands[1]));
        return expression.text == "/" && !has_float_ ? Cat("floor(", text, ")") : text;
      }
      default: break;
    }
    throw Unstatable();
  }

  std::string WholeFormula(const Expression& expression) {
    has_float_ = false;
    return Formula(expression);
  }

  std::string NumberNote(const Command& command) {
    const std::vector<Expression>& arguments = command.arguments;
    std::string range = Cat(WholeFormula(arguments[0]), "..", WholeFormula(arguments[1]));
    if (command.kind == Command::kInt) return range;
    if (command.notation == Command::kScientific) throw Unstatable();
    if (arguments.size() == 2) return range + ", 6 decimals?";
    const std::string most = Formula(arguments[3]);
    return Cat(range, Formula(arguments[2]) == "0" ? ", " : ", exactly ", most, " decimals");
  }

  // `length` is that of a loop around a single letter, or empty.
  static std::string StringNote(const Command& command, const std::string& length) {
    static const Pattern letters = *Pattern::Compile(
        R"(^(?<set>\[(?!\^)[^\]\[\\\s]+\])(?:\{(?<least>\d+)(?:,(?<most>\d+))?\})?$)");
    static const Pattern words = *Pattern::Compile(R"(^\(?(\w+(?:\|\w+)*)\)?$)");
    const auto* pattern = std::get_if<std::string>(&command.arguments[0].constant);
    if (pattern == nullptr) throw Unstatable();
    if (auto found = words.Search(*pattern); found && length.empty())
      return Cat("one of \"", ReplaceAll((*found)["1"], "|", "\" \""), "\"");
    std::optional<Pattern::Groups> found = letters.Search(*pattern);
    if (!found || (found->contains("least") && !length.empty())) throw Unstatable();
    const std::string count =
        Cat(length, (*found)["least"], found->contains("most") ? ".." + found->at("most") : "");
    return Cat(count, count.empty() ? "" : " of ", (*found)["set"]);
  }

  void AddValue(const Command& command, const std::string& length = "", bool is_word = false) {
    if (!wants_value_) throw Unstatable();
    wants_value_ = false;
    const std::string note = command.kind == Command::kRegex
                                 ? StringNote(command, is_word ? length : "")
                                 : NumberNote(command);
    std::string name = command.target ? command.target->text : "x";
    for (int i = 2; !names_.insert(name).second; ++i)
      name = Cat(command.target ? command.target->text : "x", "_", i);
    line_.names.push_back(length.empty() || is_word ? name : Cat(name, "[", length, "]"));
    line_.notes.push_back(Cat(name, " ", note));
    if (!command.target) return;
    meanings_[command.target->variable] = {name, IndicesOf(*command.target), lines_.size(),
                                           command.kind == Command::kInt};
    if (is_word) meanings_.erase(command.target->variable);
  }

  void AddRule(const Expression& test) {
    if (test.kind == Expression::kAnd) {
      for (const Expression& part : test.operands) AddRule(part);
      return;
    }
    last_line_ = 0;
    try {
      std::string rule;
      if (test.kind == Expression::kUnique) {
        const std::string names = Join(
            Mapped(test.operands, [&](const Expression& name) { return MeaningOf(name).text; }),
            ", ");
        rule = Cat(test.operands.size() > 1 ? Cat("(", names, ")") : names, " distinct");
      } else {
        rule = WholeFormula(test);
      }
      rules_.emplace_back(last_line_, rule);
    } catch (const Unstatable&) {
      is_whole_ = false;
    }
  }

  // What a command that reads nothing may have changed is no longer known.
  void Forget(const Command& command) {
    is_whole_ &= command.kind != Command::kAssert;
    if (command.target) meanings_.erase(command.target->variable);
    for (size_t i = 0; command.kind == Command::kSet && i < command.arguments.size(); i += 2)
      meanings_.erase(command.arguments[i].variable);
    for (const auto* block : {&command.body, &command.otherwise}) {
      for (const Command& inner : *block) Forget(inner);
    }
  }

  void AddAssignments(const Command& command) {
    for (size_t i = 0; i < command.arguments.size(); i += 2) {
      const Expression& name = command.arguments[i];
      try {
        last_line_ = 0;
        has_float_ = false;
        std::string text = Operand(command.arguments[i + 1]);
        meanings_[name.variable] = {std::move(text), IndicesOf(name), last_line_, !has_float_};
      } catch (const Unstatable&) {
        meanings_.erase(name.variable);
      }
    }
  }

  void AddLoop(const Command& loop) {
    const std::string count = WholeFormula(loop.arguments[0]);
    // A value that a round sets differs in the next.
    const bool was_whole = is_whole_;
    Forget(loop);
    is_whole_ = was_whole;
    std::vector<const Command*> reading;
    for (const Command& inner : loop.body) {
      if (Reads(inner)) reading.push_back(&inner);
    }
    const bool is_spaced = !loop.separator.empty() && loop.separator[0].kind == Command::kSpace;
    if (!loop.separator.empty() && !is_spaced) throw Unstatable();
    const bool starts_with_space =
        !is_spaced && reading.size() == 2 && reading[0]->kind == Command::kSpace;
    const Command& last = *reading.back();
    if ((reading.size() == 1 || starts_with_space) && last.kind >= Command::kInt &&
        last.kind <= Command::kRegex && last.kind != Command::kString) {
      wants_value_ |= starts_with_space;
      const bool is_word = !is_spaced && !starts_with_space;
      if (is_word && last.kind != Command::kRegex) throw Unstatable();
      for (const Command& inner : loop.body) {
        if (&inner == &last) AddValue(last, count, is_word);
        if (!Reads(inner)) Add(inner);
      }
      return;
    }
    if (is_spaced || !line_.names.empty()) throw Unstatable();
    lines_.push_back({line_.depth++, {count, "times:"}});
    AddBlock(loop.body);
    if (!line_.names.empty()) throw Unstatable();
    --line_.depth;
  }

  void Add(const Command& command) {
    if (command.kind >= Command::kRepeat && !Reads(command)) return Forget(command);
    switch (command.kind) {
      case Command::kSpace:
        if (std::exchange(wants_value_, true)) throw Unstatable();
        return;
      case Command::kNewline:
        if (line_.names.empty()) line_.names = {"blank line"};
        lines_.push_back(std::exchange(line_, {line_.depth}));
        wants_value_ = true;
        return;
      case Command::kEof:
      case Command::kUnset: return;
      case Command::kInt:
      case Command::kFloat:
      case Command::kRegex: return AddValue(command);
      case Command::kAssert: return AddRule(command.arguments[0]);
      case Command::kSet: return AddAssignments(command);
      case Command::kRepeat:
        if (std::ranges::any_of(command.body, Reads)) return AddLoop(command);
        break;
      default: break;
    }
    throw Unstatable();
  }

  void AddBlock(const std::vector<Command>& commands) {
    for (const Command& command : commands) Add(command);
  }

  const std::vector<Command>& whole_script_;
  std::vector<Line> lines_;
  Line line_;
  bool wants_value_ = true;
  std::vector<std::pair<size_t, std::string>> rules_;  // Each with its line.
  std::map<size_t, Meaning> meanings_;
  std::set<std::string> names_;
  bool is_whole_ = true;
  // Of the formula that is being written.
  size_t last_line_ = 0;
  bool has_float_ = false;
};

}  // namespace

std::optional<ScriptFormat> FormatOf(const Script& script) {
  try {
    return Translator(script).Translate();
  } catch (const Unstatable&) {
    return std::nullopt;
  }
}

}  // namespace crosscheck::ctd
