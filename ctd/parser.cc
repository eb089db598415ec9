#include <map>

#include "base/display.h"
#include "base/lists.h"
#include "base/unicode.h"
#include "ctd/lexer.h"
#include "ctd/script.h"

namespace crosscheck::ctd {
namespace {

// Both keep the recursion, here and while matching, within the stack.
constexpr int kDeepestNesting = 100;
constexpr int kHighestExpression = 1000;
constexpr size_t kMostConstantBytes = 16 << 20;
constexpr size_t kLongestShownCommand = 60;

class Parser {
 public:
  explicit Parser(std::string_view text) : lexer_(text) {}

  int line() const { return lexer_.line(); }

  Script Whole() {
    Advance();
    Script script = {Block()};
    if (next_.kind != Token::kEnd) Unexpected("a command");
    script.commands.push_back({.line = line(), .text = "the end"});
    script.variables = variables_.size();
    return script;
  }

 private:
  Token Advance() {
    taken_to_ = next_.text.data() + next_.text.size();
    return std::exchange(next_, lexer_.Next());
  }

  bool Take(std::string_view text) {
    if (next_.text != text) return false;
    Advance();
    return true;
  }

  [[noreturn]] void Unexpected(std::string_view wanted) const {
    throw ScriptError(Cat("expected ", wanted, ", but found ",
                          next_.kind == Token::kEnd ? "the end" : Quoted(Head(next_.text, 1, 20))));
  }

  void Expect(std::string_view text) {
    if (!Take(text)) Unexpected(Quoted(text));
  }

  template <class Result>
  Result Nested(Result (Parser::*parse)()) {
    if (++depth_ > kDeepestNesting) throw ScriptError("it is nested too deeply");
    Result result = (this->*parse)();
    --depth_;
    return result;
  }

  static void AddOperand(Expression operand, Expression& node) {
    const bool wants_tests = node.kind >= Expression::kNot && node.kind <= Expression::kOr;
    node.height = std::max(node.height, operand.height + 1);
    if (node.height > kHighestExpression) throw ScriptError("the formula is too long");
    node.operands.push_back(Checked(std::move(operand), wants_tests));
  }

  static Expression Checked(Expression expression, bool is_test) {
    if (expression.is_test() == is_test) return expression;
    throw ScriptError(is_test ? "expected a test, such as a comparison"
                              : "a test stands where a value must");
  }

  // Operators of one level, from left to right.
  Expression Chain(std::string_view signs, Expression (Parser::*operand)()) {
    Expression left = (this->*operand)();
    while (next_.kind == Token::kSign && IsOneOf(next_.text, Words(signs))) {
      Expression node = {Expression::kComparison, std::string(Advance().text)};
      if (Contains("+-*/%^", node.text)) node.kind = Expression::kArithmetic;
      if (node.text == "&&") node.kind = Expression::kAnd;
      if (node.text == "||") node.kind = Expression::kOr;
      AddOperand(std::move(left), node);
      AddOperand((this->*operand)(), node);
      left = std::move(node);
    }
    return left;
  }

  // The specification leaves their order open. This is that of the version that problemtools runs.
  Expression Logic() { return Chain("||", &Parser::Conjunction); }
  Expression Conjunction() { return Chain("&&", &Parser::Negation); }
  Expression Negation() {
    if (!Take("!")) return Chain("< <= == != >= >", &Parser::Sum);
    Expression node = {Expression::kNot};
    AddOperand(Nested(&Parser::Negation), node);
    return node;
  }
  Expression Sum() { return Chain("+ -", &Parser::Product); }
  Expression Product() { return Chain("* / %", &Parser::Powers); }
  Expression Powers() { return Chain("^", &Parser::Factor); }

  Expression Factor() {
    if (next_.kind == Token::kName) return Variable();
    if (next_.kind == Token::kConstant) {
      constant_bytes_ += BytesOf(next_.constant);
      if (constant_bytes_ > kMostConstantBytes) throw ScriptError("the numbers are too large");
      Token token = Advance();
      return {.text = std::string(token.text), .constant = std::move(token.constant)};
    }
    if (Take("-")) {
      Expression node = {Expression::kArithmetic, "-", {{.text = "0"}}};
      AddOperand(Nested(&Parser::Powers), node);
      return node;
    }
    if (Take("ISEOF")) return {Expression::kIsEof};
    if (!Take("(")) return Function();
    Expression inner = Nested(&Parser::Logic);
    Expect(")");
    return inner;
  }

  Expression Function() {
    static const std::map<std::string_view, Expression::Kind> kinds = {
        {"STRLEN", Expression::kLength},
        {"MATCH", Expression::kMatch},
        {"UNIQUE", Expression::kUnique},
        {"INARRAY", Expression::kInArray}};
    if (!kinds.contains(next_.text)) Unexpected("a value");
    Expression node = {kinds.at(Advance().text)};
    Expect("(");
    if (node.kind == Expression::kUnique) {
      node.operands = Names();
    } else {
      AddOperand(Nested(&Parser::Sum), node);
    }
    if (node.kind == Expression::kInArray) {
      Expect(",");
      AddOperand(Variable(), node);
    }
    Expect(")");
    return node;
  }

  Expression Name() {
    if (next_.kind != Token::kName) Unexpected("a name in lower case");
    const std::string name(Advance().text);
    return {.kind = Expression::kVariable,
            .text = name,
            .variable = variables_.emplace(name, variables_.size()).first->second};
  }

  std::vector<Expression> Names() {
    std::vector<Expression> names = {Name()};
    while (Take(",")) names.push_back(Name());
    return names;
  }

  Expression Variable() {
    Expression variable = Name();
    for (bool more = Take("["); more; more = Take(",")) AddOperand(Nested(&Parser::Sum), variable);
    if (!variable.operands.empty()) Expect("]");
    return variable;
  }

  void AddValues(int count, Command& command) {
    for (int i = 0; i < count; ++i) {
      if (i > 0) Expect(",");
      command.arguments.push_back(Checked(Sum(), false));
    }
  }

  void ParseReading(std::string_view word, Command& command) {
    AddValues(word == "FLOATP" ? 4 : command.kind <= Command::kFloat ? 2 : 1, command);
    if (command.kind == Command::kString || !Take(",")) return;
    command.target = Variable();
    if (command.kind != Command::kFloat || !Take(",")) return;
    command.notation = Take("FIXED") ? Command::kFixed : Command::kScientific;
    if (command.notation == Command::kScientific) Expect("SCIENTIFIC");
  }

  void ParseLoop(std::string_view word, Command& command) {
    if (word.ends_with('I')) {
      command.target = Variable();
      Expect(",");
    }
    command.arguments = {Checked(Logic(), command.kind == Command::kWhile)};
    if (!Take(",")) return;
    command.separator = {Nested(&Parser::Heading)};
    if (command.separator[0].kind >= Command::kRepeat)
      throw ScriptError("a separator is a single command");
  }

  void ParseArguments(std::string_view word, Command& command) {
    switch (command.kind) {
      case Command::kAssert:
      case Command::kIf: command.arguments = {Checked(Logic(), true)}; break;
      case Command::kUnset: command.arguments = Names(); break;
      case Command::kRepeat:
      case Command::kWhile: ParseLoop(word, command); break;
      case Command::kSet:
        for (bool more = true; more; more = Take(",")) {
          command.arguments.push_back(Variable());
          Expect("=");
          AddValues(1, command);
        }
        break;
      default: ParseReading(word, command);
    }
  }

  // A command without its body.
  Command Heading() {
    using enum Command::Kind;
    static const std::map<std::string_view, Command::Kind> kinds = {
        {"SPACE", kSpace},   {"NEWLINE", kNewline}, {"EOF", kEof},       {"INT", kInt},
        {"FLOAT", kFloat},   {"FLOATP", kFloat},    {"STRING", kString}, {"REGEX", kRegex},
        {"ASSERT", kAssert}, {"SET", kSet},         {"UNSET", kUnset},   {"REP", kRepeat},
        {"REPI", kRepeat},   {"WHILE", kWhile},     {"WHILEI", kWhile},  {"IF", kIf}};
    if (!kinds.contains(next_.text)) Unexpected("a command");
    Command command = {.kind = kinds.at(next_.text), .line = line()};
    const std::string_view word = Advance().text;
    if (command.kind > kEof) {
      Expect("(");
      ParseArguments(word, command);
      Expect(")");
    }
    command.text = Printable(Head({word.begin(), taken_to_}, 1, kLongestShownCommand));
    return command;
  }

  std::vector<Command> Block() {
    std::vector<Command> commands;
    while (next_.kind != Token::kEnd && next_.text != "END" && next_.text != "ELSE") {
      Command& command = commands.emplace_back(Heading());
      if (command.kind < Command::kRepeat) continue;
      command.body = Nested(&Parser::Block);
      if (command.kind == Command::kIf && Take("ELSE")) command.otherwise = Nested(&Parser::Block);
      if (!Take("END")) Unexpected(Cat("the END of line ", command.line));
    }
    return commands;
  }

  Lexer lexer_;
  Token next_;
  const char* taken_to_ = nullptr;
  int depth_ = 0;
  size_t constant_bytes_ = 0;
  std::map<std::string, size_t> variables_;
};

}  // namespace

absl::StatusOr<Script> ParseScript(std::string_view text) {
  if (text.size() > kLargestScript)
    return BadInput("1: the script is larger than the limit of ", kLargestScript >> 20, " MiB");
  const std::string plain = PlainText(text);
  Parser parser(plain);
  try {
    return parser.Whole();
  } catch (const ScriptError& error) {
    return BadInput(parser.line(), ": ", error.what());
  }
}

}  // namespace crosscheck::ctd
