// Deleting and moving statements, and changing what governs them.
#include "base/strings.h"
#include "repair/edits/mending.h"
#include "repair/edits/scopes.h"

namespace crosscheck::edits {
namespace {

constexpr int kLongestStatement = 3;  // In lines.
constexpr size_t kFarthestMove = 3;   // In statements, as is the next.
constexpr size_t kMostNewlyBraced = 3;

class StatementEditor {
 public:
  explicit StatementEditor(const Outline& outline)
      : outline_(outline), blocks_(FindBlocks(outline)) {}

  std::vector<Edit> Run() {
    for (const Block& block : blocks_) {
      if (block.is_bare && !is_python_) AddBraces(block);
      if (outline_.Is(block.clause.first, "else")) ChangeElse(block);
      if (outline_.Is(block.clause.first, "while") && !block.is_bare &&
          outline_.syntax.types_come_first)
        RunOnceFirst(block);
      for (size_t i = 0; i < block.statements.size(); ++i) {
        if (LinesOf(block.statements[i]) <= kLongestStatement && !Declares(block.statements[i]))
          found_.push_back(Removal(outline_, block, i));
        if (outline_.Is(block.statements[i].first, "if")) ChangeIf(block, i);
      }
    }
    for (const Block& block : blocks_) {
      for (size_t i = 0; i < block.statements.size(); ++i) {
        if (LinesOf(block.statements[i]) <= kLongestStatement &&
            !outline_.Is(block.statements[i].first, "; import from def"))
          Move(block, i);
      }
    }
    DropRepeats(found_);
    return std::move(found_);
  }

 private:
  int LinesOf(Range range) const {
    return outline_.token(range.end - 1).line - outline_.token(range.first).line + 1;
  }

  bool Declares(Range statement) const {
    for (int i = statement.first; i < statement.end; i = outline_.Skip(i)) {
      if (outline_.type(i) != kNoToken) return true;
    }
    return false;
  }

  // Of the statement that holds the block, in the block around it.
  size_t PlaceInParent(const Block& block) const {
    const std::vector<Range>& outer = blocks_[block.parent].statements;
    return std::ranges::upper_bound(outer, block.clause.first, {}, &Range::end) - outer.begin();
  }

  void AddBraces(const Block& block) {
    const Range body = block.statements[0];
    const Block* around = &block;
    while (around->parent >= 0 && blocks_[around->parent].is_bare)
      around = &blocks_[around->parent];
    if (around->parent < 0 || around->clause.end != body.end || outline_.Is(body.end, "else while"))
      return;
    const bool is_stray = outline_.Is(body.first, ";");
    if (is_stray) found_.push_back(Replacement(outline_, body, ""));
    const size_t head_end = outline_.token(body.first - 1).end();
    const Edit open = {head_end, is_stray ? outline_.token(body.first).end() : head_end, " {",
                       outline_.token(block.clause.first).line};
    const std::vector<Range>& outer = blocks_[around->parent].statements;
    const size_t place = PlaceInParent(*around);
    for (size_t i = place + 1; i < std::min(outer.size(), place + 1 + kMostNewlyBraced); ++i) {
      const int last = outer[i].end - 1;
      const bool ends_line = outline_.StartsLine(last + 1) && outline_.StartsLine(outer[i].first);
      const size_t at = outline_.token(last).end();
      const std::string close =
          ends_line ? Cat("\n", outline_.IndentOf(block.clause.first), "}") : " }";
      found_.push_back(Both(outline_.source, open, {at, at, close}));
    }
  }

  // In Python, an `else` may be meant for the loop around its `if`.
  void ChangeElse(const Block& block) {
    if (LinesOf(block.clause) > kLongestStatement) return;
    found_.push_back(Removal(outline_, block.clause));
    if (!is_python_ || block.parent < 0 || block.statements.size() != 1) return;
    const Block& around = blocks_[block.parent];
    if (around.parent >= 0 && LinesOf(block.statements[0]) == 1)
      Offer(Removal(outline_, block.clause), block.statements[0], blocks_[around.parent],
            PlaceInParent(around) + 1);
  }

  // A loop over the digits of 0 must run once.
  void RunOnceFirst(const Block& loop) {
    const Range head = {loop.clause.first, outline_.Skip(loop.clause.first + 1)};
    found_.push_back(Both(
        outline_.source, Replacement(outline_, head, "do"),
        Replacement(outline_, {loop.end, loop.end + 1}, Cat("} ", outline_.TextOf(head), ";"))));
  }

  // The condition may be needless, or the next statement be meant for its `else`.
  void ChangeIf(const Block& block, size_t place) {
    const Range statement = block.statements[place];
    if (outline_.Find(statement.first, statement.end, "else") < statement.end) return;
    if (!is_python_ && outline_.Is(statement.first + 1, "("))
      found_.push_back(Removal(outline_, {statement.first, outline_.Skip(statement.first + 1)}));
    if (place + 1 == block.statements.size()) return;
    const Range next = block.statements[place + 1];
    if (LinesOf(next) > 1 || Declares(next) || outline_.Is(next.first, "if")) return;
    const std::string head = is_python_ ? "else: " : "else ";
    found_.push_back(Replacement(outline_, next, Cat(head, outline_.TextOf(next))));
  }

  // Whether each variable would still be declared before its uses, where the language demands it.
  bool KeepsScopes(Range statement, const Block& to, size_t place) const {
    if (!outline_.syntax.types_come_first) return true;
    const int next = place < to.statements.size() ? to.statements[place].first : to.end;
    for (int i = statement.first; i < statement.end; ++i) {
      const Variable* variable = outline_.VariableAt(i);
      if (variable == nullptr) continue;
      const int declaration = DeclarationFor(outline_, *variable, i);
      if (declaration != kNoToken && declaration < statement.first &&
          DeclarationFor(outline_, *variable, next - 1) == kNoToken)
        return false;
      if (declaration != i || outline_.parent(i) != outline_.parent(statement.first)) continue;
      const auto loses_it = [&](int use) {
        return use >= statement.end && (use < next || use > to.end) &&
               DeclarationFor(outline_, *variable, use) == i;
      };
      if (!outline_.Is(i + 1, "=") || std::ranges::any_of(variable->uses, loses_it)) return false;
    }
    return true;
  }

  void Offer(const Edit& removal, Range statement, const Block& to, size_t place) {
    if (to.is_bare || place > to.statements.size() || !KeepsScopes(statement, to, place)) return;
    const int neighbour = to.statements.empty() ? statement.first : to.statements[0].first;
    Edit insertion = Insertion(
        outline_, to, place,
        ReplaceAll(outline_.TextOf(statement), Cat("\n", outline_.IndentOf(statement.first)),
                   Cat("\n", outline_.IndentOf(neighbour))));
    // The end of a Python block may lie on a line that goes.
    if (insertion.begin > removal.begin && insertion.begin < removal.end) {
      insertion = {removal.end, removal.end, insertion.text.substr(1) + "\n"};
    }
    found_.push_back(Both(outline_.source, removal, insertion));
  }

  void Move(const Block& block, size_t place) {
    const Range statement = block.statements[place];
    const Edit removal = Removal(outline_, block, place);
    for (size_t step = 1; step <= kFarthestMove; ++step) {
      if (step <= place) Offer(removal, statement, block, place - step);
      Offer(removal, statement, block, place + 1 + step);
    }
    const Block* inner = &block;
    for (int level = 0; level < 2 && inner->parent >= 0; ++level, inner = &blocks_[inner->parent]) {
      for (const size_t after : {1, 0})
        Offer(removal, statement, blocks_[inner->parent], PlaceInParent(*inner) + after);
    }
    for (const Block& other : blocks_) {
      if (other.parent < 0 || &blocks_[other.parent] != &block) continue;
      const size_t holder = PlaceInParent(other);
      if (holder == place || std::max(holder, place) - std::min(holder, place) > 2) continue;
      Offer(removal, statement, other, 0);
      Offer(removal, statement, other, other.statements.size());
    }
  }

  const Outline& outline_;
  const bool is_python_ = outline_.syntax.language == "python";
  std::vector<Block> blocks_;
  std::vector<Edit> found_;
};

}  // namespace

std::vector<Edit> FindStatementEdits(const Outline& outline) {
  return StatementEditor(outline).Run();
}

}  // namespace crosscheck::edits
