#include "repair/edits/fragments.h"

namespace crosscheck::edits {
namespace {

constexpr int kLongestFragment = 30;  // In tokens.
constexpr std::string_view kComparisons = "< <= > >= == !=";

class FragmentFinder {
 public:
  explicit FragmentFinder(const Outline& outline) : outline_(outline) {}

  std::vector<Fragment> Run(std::span<const Block> blocks) {
    for (int i = 0; i < outline_.size(); ++i) {
      if (!outline_.token(i).in_macro) FindAfter(i);
    }
    for (const Block& block : blocks) {
      for (const Range statement : block.statements) {
        if (IsSmall(statement)) Add(Fragment::kStatement, statement);
      }
    }
    return std::move(found_);
  }

 private:
  bool Is(int i, std::string_view list) const { return outline_.Is(i, list); }

  bool IsSmall(Range statement) const {
    for (int i = statement.first; i < statement.end; ++i) {
      if (outline_.type(i) != kNoToken ||
          Is(i, "for while do else elif def class import switch try") ||
          (i > statement.first && Is(i, "if")))
        return false;
    }
    return outline_.token(statement.first).kind != TokenKind::kString &&
           !Is(statement.first, "; { pass");
  }

  int EndOfValue(int i) const {
    const int first = i;
    while (i < outline_.size() && !Is(i, ", ; ) ] } { for") &&
           !(Is(i, ":") && !outline_.syntax.types_come_first) &&
           !(Is(i, "<<") && Is(first - 1, "<<")) &&
           (i == first || !outline_.syntax.newline_ends_statement || !outline_.StartsLine(i)))
      i = outline_.Skip(i);
    return i;
  }

  void FindAfter(int i) {
    const int close = outline_.partner(i + 1);
    const bool has_brackets = Is(i + 1, "(") && outline_.syntax.language != "python";
    const int open = Is(i, "( [") ? i : outline_.parent(i);
    if (Is(i, "if elif while")) {
      AddCondition(has_brackets ? Range{i + 2, close} : Range{i + 1, EndOfValue(i + 1)});
    } else if (Is(i, "for") && has_brackets) {
      Add(Fragment::kLoopHead, {i + 2, close});
      const int first = outline_.Find(i + 2, close, ";") + 1;
      AddCondition({first, outline_.Find(first, close, ";")});
    } else if (Is(i, "= += -= *= /= %= := return <<") ||
               (Is(i, "in") && outline_.IsDeclared(i - 1)) ||
               (Is(i, "( [ ,") && Is(open, "( [") && !Is(open - 1, "if while for"))) {
      if (Is(i, "return") && outline_.StartsLine(i + 1)) return;
      const Range value = {i + 1, EndOfValue(i + 1)};
      Add(Fragment::kValue, value);
      const int mark = outline_.Find(value.first, value.end, "?");
      if (mark < value.end || outline_.Find(value.first, value.end, kComparisons) < value.end)
        AddCondition({value.first, mark});
    }
  }

  void AddCondition(Range whole) {
    Add(Fragment::kCondition, whole);
    for (Range part = {whole.first}; part.first < whole.end; part.first = part.end + 1) {
      part.end = outline_.Find(part.first, whole.end, "&& || and or");
      if (part.end - part.first < whole.end - whole.first) Add(Fragment::kCondition, part, true);
      const int comparison = outline_.Find(part.first, part.end, kComparisons);
      if (comparison == part.end) continue;
      Add(Fragment::kValue, {part.first, comparison}, true);
      Add(Fragment::kValue, {comparison + 1, part.end}, true);
    }
  }

  void Add(Fragment::Kind kind, Range range, bool is_operand = false) {
    if (range.first >= range.end || range.end > outline_.size() ||
        range.end - range.first > kLongestFragment)
      return;
    if (kind != Fragment::kValue ||
        (!outline_.IsDeclared(range.end - 1) && outline_.type(range.first + 1) == kNoToken))
      found_.push_back({kind, range, is_operand});
  }

  const Outline& outline_;
  std::vector<Fragment> found_;
};

}  // namespace

std::vector<Fragment> FindFragments(const Outline& outline, std::span<const Block> blocks) {
  return FragmentFinder(outline).Run(blocks);
}

}  // namespace crosscheck::edits
