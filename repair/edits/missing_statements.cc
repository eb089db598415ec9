// Statements that any program may lack.
#include "base/strings.h"
#include "repair/edits/mending.h"
#include "repair/edits/scopes.h"

namespace crosscheck::edits {
namespace {

constexpr size_t kMostVariablesInAGap = 5;
constexpr size_t kMostMissingStatements = 2000;

// A function that forgets the empty list, or the case in which its loop finds nothing.
void AddPythonReturns(const Outline& outline, const Block& body, std::vector<Edit>& found) {
  const int last = body.end - 1;
  std::vector<std::string> values = {"0", "False", "True"};
  for (const int name : VisibleAt(outline, last, kMostVariablesInAGap))
    Extend(values, {outline.text(name), Cat("len(", outline.text(name), ")")});
  for (const std::string& value : values)
    found.push_back(Insertion(outline, body, body.statements.size(), "return " + value));
  const size_t start = outline.token(body.statements[0].first).kind == TokenKind::kString ? 1 : 0;
  const int open = body.clause.first + 2;
  for (int name = open + 1; name < outline.partner(open); ++name) {
    if (!outline.IsDeclared(name)) continue;
    for (const char* value : {"0", "False", "True", "[]"})
      found.push_back(Insertion(outline, body, start,
                                Cat("if len(", outline.text(name), ") == 0: return ", value)));
  }
}

std::vector<std::string> StatementsFor(const Outline& outline, const Block& block, int token) {
  std::vector<int> names = VisibleAt(outline, token, kMostVariablesInAGap + 2);
  std::vector<int> strings = names;
  std::erase_if(strings, [&](int name) {
    return !outline.Is(outline.type(name), "char") ||
           (!outline.Is(name + 1, "[") && !outline.Is(name - 1, "*"));
  });
  std::erase_if(names, [&](int name) {
    return outline.VariableAt(name) == nullptr || outline.VariableAt(name)->is_indexed;
  });
  names.resize(std::min(names.size(), kMostVariablesInAGap));
  std::vector<std::string> statements;
  if (block.parent >= 0) statements.emplace_back("break");
  for (const int name : names) {
    const std::string& variable = outline.text(name);
    Extend(statements, {variable + " = 0", variable + " = 1", variable + " += 1"});
    for (const int text : strings) {
      if (KindOfType(outline, name) == "int")
        statements.push_back(Cat(outline.text(text), "[", variable, R"(] = '\0')"));
    }
    for (const int other : names) {
      if (other != name && KindOfType(outline, name) == KindOfType(outline, other))
        statements.push_back(Cat(variable, " = ", outline.text(other)));
    }
  }
  if (outline.syntax.has_preprocessor &&
      (IsMentioned(outline, "printf") || IsMentioned(outline, "putchar")))
    Extend(statements, {R"(printf("\n"))", R"(printf(" "))"});
  return statements;
}

}  // namespace

std::vector<Edit> FindMissingStatements(const Outline& outline) {
  const std::vector<Block> blocks = FindBlocks(outline);
  std::vector<Edit> found;
  for (const Block& block : blocks) {
    if (outline.Is(block.clause.first, "def") && !block.is_bare &&
        outline.syntax.language == "python")
      AddPythonReturns(outline, block, found);
  }
  const std::string_view ending = outline.syntax.newline_ends_statement ? "" : ";";
  for (const Block& block : blocks) {
    for (size_t place = 1; place <= block.statements.size() && !block.is_bare &&
                           found.size() < kMostMissingStatements;
         ++place) {
      if (outline.Is(block.statements[place - 1].first, "return break continue import from def"))
        continue;
      for (const std::string& statement :
           StatementsFor(outline, block, block.statements[place - 1].end - 1))
        found.push_back(Insertion(outline, block, place, Cat(statement, ending)));
    }
  }
  return found;
}

}  // namespace crosscheck::edits
