#include "ctd/match.h"

#include <ctime>

#include "base/display.h"
#include "base/lists.h"
#include "ctd/regex.h"
#include "ctd/variables.h"

namespace crosscheck::ctd {
namespace {

constexpr size_t kWorkBetweenChecks = 20'000;
constexpr size_t kMostKeptRegexes = 100;
// One number may take this part of the memory.
constexpr size_t kPartOfANumber = 128;

struct Stop {
  MatchResult::Kind kind;
  std::string why;
};

int64_t ThreadCpuMs() {
  timespec now = {};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * 1000 + now.tv_nsec / 1'000'000;
}

class Matcher {
 public:
  Matcher(const Script& script, std::string_view input, const MatchLimits& limits)
      : input_(input), limits_(limits), variables_(script.variables) {}

  void Run(const std::vector<Command>& commands) {
    for (const Command& command : commands) Run(command);
  }

  std::string MessageFor(std::string_view why) const {
    const std::string_view before = input_.substr(0, start_);
    return Cat("line ", std::ranges::count(before, '\n') + 1, ", column ",
               before.size() - (before.rfind('\n') + 1) + 1, ": ", why, " (", command_->text,
               ", on line ", command_->line, " of the script)");
  }

 private:
  void Spend(size_t work) {
    work_ += work;
    if (work_ < kWorkBetweenChecks) return;
    work_ = 0;
    if (ThreadCpuMs() - start_ms_ > limits_.cpu_ms || limits_.is_interrupted())
      throw Stop{MatchResult::kOutOfTime, "the time is over"};
    size_t bytes = 0;
    for (const Variable& variable : variables_) bytes += variable.bytes();
    if (bytes > limits_.memory_bytes) throw Stop{MatchResult::kOutOfMemory, "the memory is full"};
  }

  [[noreturn]] static void Reject(std::string why) {
    throw Stop{MatchResult::kInvalid, std::move(why)};
  }

  [[noreturn]] void Expected(std::string_view wanted) const {
    const std::string_view rest = input_.substr(start_, 20);
    const std::string_view found = rest.substr(0, std::max<size_t>(1, rest.find_first_of(" \n")));
    Reject(Cat("expected ", wanted, ", but found ",
               rest.empty()    ? "the end"
               : found == "\n" ? "the end of the line"
                               : Quoted(found)));
  }

  Index IndexOf(const Expression& variable) {
    Index index;
    for (const Expression& operand : variable.operands) index.push_back(SmallInteger(operand));
    return index;
  }

  void Assign(const std::optional<Expression>& target, Value value) {
    if (target) variables_[target->variable].Set(IndexOf(*target), std::move(value));
  }

  Variable& Defined(const Expression& name) {
    if (!variables_[name.variable].is_set()) throw ScriptError(name.text + " is not set");
    return variables_[name.variable];
  }

  Value Unmetered(const Expression& expression) {
    const std::vector<Expression>& operands = expression.operands;
    switch (expression.kind) {
      case Expression::kConstant: return expression.constant;
      case Expression::kLength: return static_cast<int64_t>(String(operands[0]).size());
      case Expression::kArithmetic: {
        const Value left = Evaluate(operands[0]);
        return Calculate(expression.text[0], left, Evaluate(operands[1]),
                         limits_.memory_bytes / kPartOfANumber);
      }
      default: break;
    }
    const Index index = IndexOf(expression);
    if (const Value* value = variables_[expression.variable].Find(index)) return *value;
    throw ScriptError(
        Cat(expression.text, index.empty() ? "" : Cat("[", Join(index, ", "), "]"), " is not set"));
  }

  Value Evaluate(const Expression& expression) {
    Value value = Unmetered(expression);
    Spend(value.index() == 0 ? 1 : 1 + BytesOf(value));
    return value;
  }

  int64_t SmallInteger(const Expression& expression) {
    const Value value = Evaluate(expression);
    if (const auto* small = std::get_if<int64_t>(&value)) return *small;
    throw ScriptError(TextOf(value) + " stands where a 64-bit integer must");
  }

  int64_t Count(const Expression& expression) {
    const int64_t count = SmallInteger(expression);
    if (count < 0) throw ScriptError(Cat(count, " is no count"));
    return count;
  }

  std::string String(const Expression& expression) {
    Value value = Evaluate(expression);
    if (!IsString(value)) throw ScriptError(TextOf(value) + " stands where a string must");
    return std::get<std::string>(std::move(value));
  }

  bool Compares(const Expression& test) {
    const Value left = Evaluate(test.operands[0]);
    const Value right = Evaluate(test.operands[1]);
    if (IsString(left) != IsString(right)) throw ScriptError("it compares a string with a number");
    const int order = Compare(left, right);
    if (order == 0) return test.text.back() == '=' && test.text[0] != '!';
    return test.text[0] == '!' || test.text[0] == (order < 0 ? '<' : '>');
  }

  bool Holds(const Expression& test) {
    const std::vector<Expression>& operands = test.operands;
    switch (test.kind) {
      case Expression::kNot: return !Holds(operands[0]);
      case Expression::kAnd: return Holds(operands[0]) && Holds(operands[1]);
      case Expression::kOr: return Holds(operands[0]) || Holds(operands[1]);
      case Expression::kIsEof: return at_ == input_.size();
      case Expression::kMatch:
        return at_ < input_.size() && IsOneOf(input_[at_], String(operands[0]));
      case Expression::kInArray: return Defined(operands[1]).Holds(Evaluate(operands[0]));
      case Expression::kUnique:
        Spend(Defined(operands[0]).bytes());
        return Variable::AreUnique(Mapped(
            operands, [&](const Expression& name) -> const Variable* { return &Defined(name); }));
      default: return Compares(test);
    }
  }

  bool Take(char letter) {
    const bool is_there = at_ < input_.size() && input_[at_] == letter;
    at_ += is_there ? 1 : 0;
    return is_there;
  }

  std::string_view TakeDigits(bool may_start_with_zero) {
    const size_t first = at_;
    while (at_ < input_.size() && input_[at_] >= '0' && input_[at_] <= '9') ++at_;
    if (at_ == first) Expected("a number");
    if (!may_start_with_zero && input_[first] == '0' && at_ > first + 1)
      Expected("a number with no zero in front");
    return input_.substr(first, at_ - first);
  }

  std::string_view Taken() const { return input_.substr(start_, at_ - start_); }

  void AssignInRange(const Command& command, Value number) {
    const Value least = Evaluate(command.arguments[0]);
    const Value most = Evaluate(command.arguments[1]);
    for (const Value* bound : {&least, &most}) {
      if (command.kind == Command::kInt ? !IsInteger(*bound) : IsString(*bound))
        throw ScriptError(TextOf(*bound) + " cannot be its bound");
    }
    if (Compare(number, least) < 0 || Compare(number, most) > 0)
      Reject(Cat(Head(Taken(), 1, 40), " is outside ", TextOf(least), "..", TextOf(most)));
    Assign(command.target, std::move(number));
  }

  void ReadInteger(const Command& command) {
    Take('-');
    TakeDigits(false);
    if (Taken() == "-0") Expected("0 without a sign");
    AssignInRange(command, IntegerFrom(Taken()));
  }

  void ReadFloat(const Command& command) {
    Take('-');
    const std::string_view whole = TakeDigits(false);
    const int64_t decimals = Take('.') ? std::ssize(TakeDigits(true)) : 0;
    const bool has_exponent = command.notation != Command::kFixed && (Take('e') || Take('E'));
    if (!has_exponent && command.notation == Command::kScientific)
      Expected("a number with an exponent");
    if (has_exponent) {
      if (!Take('-')) Take('+');
      TakeDigits(false);
    }
    if (command.arguments.size() > 2) {
      const int64_t least = Count(command.arguments[2]);
      const int64_t most = Count(command.arguments[3]);
      if (has_exponent && (whole.size() > 1 || whole == "0" || decimals == 0))
        Expected("one digit from 1 to 9, and then a point");
      if (decimals < least || decimals > most) Expected(Cat(least, " to ", most, " decimals"));
    }
    std::optional<Value> number = FloatFrom(Taken());
    if (!number) Expected("an exponent of at most six digits");
    Spend(BytesOf(*number));
    AssignInRange(command, *std::move(number));
  }

  void ReadString(const Command& command) {
    const std::string text = String(command.arguments[0]);
    if (!input_.substr(at_).starts_with(text)) Expected(TextOf(text));
    at_ += text.size();
  }

  void ReadRegex(const Command& command) {
    const std::string pattern = String(command.arguments[0]);
    if (regexes_.size() > kMostKeptRegexes) regexes_.clear();
    const std::optional<size_t> length =
        regexes_.try_emplace(pattern, pattern).first->second.LongestMatch(input_.substr(at_));
    if (!length) Expected("text that fits the pattern");
    at_ += *length;
    Spend(kWorkBetweenChecks / 100 + *length);
    if (command.target) Assign(command.target, std::string(Taken()));
  }

  void Loop(const Command& command) {
    Assign(command.target, 0);
    const int64_t rounds = command.kind == Command::kRepeat ? Count(command.arguments[0]) : -1;
    for (int64_t round = 0; rounds < 0 ? Holds(command.arguments[0]) : round < rounds;) {
      if (round > 0) Run(command.separator);
      Run(command.body);
      Begin(command);
      Assign(command.target, ++round);
    }
  }

  void Begin(const Command& command) {
    command_ = &command;
    // A test is about what was read last.
    if (command.kind < Command::kAssert) start_ = at_;
    Spend(1);
  }

  void Run(const Command& command) {
    Begin(command);
    const std::vector<Expression>& arguments = command.arguments;
    switch (command.kind) {
      case Command::kSpace: return Take(' ') ? void() : Expected("a space");
      case Command::kNewline: return Take('\n') ? void() : Expected("the end of the line");
      case Command::kEof: return at_ == input_.size() ? void() : Expected("the end");
      case Command::kInt: return ReadInteger(command);
      case Command::kFloat: return ReadFloat(command);
      case Command::kString: return ReadString(command);
      case Command::kRegex: return ReadRegex(command);
      case Command::kAssert: return Holds(arguments[0]) ? void() : Reject("a rule is broken");
      case Command::kIf: return Run(Holds(arguments[0]) ? command.body : command.otherwise);
      case Command::kSet:
        for (size_t i = 0; i < arguments.size(); i += 2)
          variables_[arguments[i].variable].Set(IndexOf(arguments[i]), Evaluate(arguments[i + 1]));
        return;
      case Command::kUnset:
        for (const Expression& name : arguments) variables_[name.variable] = {};
        return;
      default: return Loop(command);
    }
  }

  std::string_view input_;
  const MatchLimits& limits_;
  size_t at_ = 0;
  size_t start_ = 0;  // Of what was read last.
  const Command* command_ = nullptr;
  std::vector<Variable> variables_;
  std::map<std::string, Regex> regexes_;
  size_t work_ = 0;
  int64_t start_ms_ = ThreadCpuMs();
};

}  // namespace

MatchResult Match(const Script& script, std::string_view input, const MatchLimits& limits) {
  Matcher matcher(script, input, limits);
  try {
    matcher.Run(script.commands);
  } catch (const Stop& stop) {
    return {stop.kind, matcher.MessageFor(stop.why)};
  } catch (const ScriptError& error) {
    return {MatchResult::kFaultyScript, matcher.MessageFor(error.what())};
  }
  return {};
}

}  // namespace crosscheck::ctd
