#include "repair/edits/blocks.h"

#include "absl/strings/ascii.h"
#include "base/strings.h"

namespace crosscheck::edits {
namespace {

constexpr int kDeepestBlock = 50;
constexpr std::string_view kPythonClauses = "elif else except finally";

class BlockFinder {
 public:
  explicit BlockFinder(const Outline& outline) : outline_(outline) {}

  std::vector<Block> Run() {
    if (outline_.syntax.language == "python") {
      PythonBlock(kNoToken, 0, -1);
    } else {
      BracedList(0, outline_.size(), -1);
    }
    return std::move(blocks_);
  }

 private:
  bool Is(int i, std::string_view list) const { return outline_.Is(i, list); }

  int Open(int head, int parent, bool is_bare) {
    blocks_.push_back({.clause = {head}, .parent = parent, .is_bare = is_bare});
    ++depth_;
    return static_cast<int>(blocks_.size()) - 1;
  }

  int Close(int block, int end, int after) {
    --depth_;
    blocks_[block].end = end;
    return blocks_[block].clause.end = after;
  }

  void BracedList(int i, int end, int block) {
    while (i < end) {
      const bool is_label =
          Is(i, "case default public private protected") && outline_.Find(i, i + 3, ":") < i + 3;
      const bool is_macro = outline_.token(i).in_macro;
      const int next = is_macro   ? i + 1
                       : is_label ? outline_.Find(i, end, ":") + 1
                                  : Statement(i, end, block);
      if (block >= 0 && !is_label && !is_macro)
        blocks_[block].statements.push_back({i, std::min(next, end)});
      i = std::max(i + 1, next);
    }
  }

  // Each of these gives the token after what it has read.
  int Body(int head, int first, int end, int parent) {
    if (depth_ >= kDeepestBlock || first >= end) return outline_.Skip(first);
    const int close = Is(first, "{") ? outline_.partner(first) : kNoToken;
    const int block = Open(head, parent, close < first);
    if (close > first) {
      BracedList(first + 1, close, block);
      return Close(block, close, close + 1);
    }
    const int after = std::min(Statement(first, end, block), end);
    blocks_[block].statements.push_back({first, after});
    return Close(block, after, after);
  }

  int Statement(int first, int end, int block) {
    if (Is(first, "{") && outline_.partner(first) > first) return Body(first, first, end, block);
    if (Is(first, "try finally else")) return Body(first, first + 1, end, block);
    if (Is(first, "do")) return outline_.Find(Body(first, first + 1, end, block), end, ";") + 1;
    if (Is(first, "if while for foreach switch catch") && Is(first + 1, "(")) {
      const int after = Body(first, outline_.Skip(first + 1), end, block);
      return Is(first, "if") && Is(after, "else") ? Statement(after, end, block) : after;
    }
    int i = first;
    for (; i < end && !Is(i, ";") && (i == first || (!Is(i, "else") && !outline_.EndsAtNewline(i)));
         i = outline_.Skip(i)) {
      if (!Is(i, "{") || outline_.partner(i) < i) continue;
      if (outline_.Find(first, i, "class struct namespace impl object") < i &&
          depth_ < kDeepestBlock) {
        ++depth_;
        BracedList(i + 1, outline_.partner(i), -1);
        --depth_;
        return outline_.Skip(i);
      }
      const bool has_parameters =
          outline_.Find(first, i, "(") < i && outline_.Find(first, i, "= return") == i;
      if (has_parameters || Is(first, "if for while loop")) return Body(first, i, end, block);
    }
    for (int k = first; k < i; ++k) {
      if (Is(k, "{") && Is(k - 1, ") => ->")) k = Body(k, k, end, block) - 1;
    }
    return Is(i, ";") ? i + 1 : i;
  }

  int NextPythonLine(int i) const {
    const auto is_joined = [&](int next) {
      const size_t gap = outline_.token(next - 1).end();
      return Trim(outline_.source.substr(gap, outline_.token(next).begin - gap)) == "\\";
    };
    do i = outline_.Skip(i);
    while (i < outline_.size() && (!outline_.IsFirstOnLine(i) || is_joined(i)));
    return i;
  }

  int PythonClause(int head, int block) {
    const int next = NextPythonLine(head);
    const int colon = outline_.Find(head, next, ":");
    if (colon == next || depth_ >= kDeepestBlock ||
        (!Is(head, "if for while def class try with") && !Is(head, kPythonClauses)))
      return next;
    if (colon + 1 == next) {
      return next < outline_.size() &&
                     outline_.IndentOf(next).size() > outline_.IndentOf(head).size()
                 ? PythonBlock(head, next, block)
                 : next;
    }
    const int bare = Open(head, block, true);
    blocks_[bare].statements.push_back({colon + 1, next});
    return Close(bare, next, next);
  }

  int PythonBlock(int head, int i, int parent) {
    const int block = Open(head, parent, false);
    const size_t indent = outline_.IndentOf(i).size();
    while (i < outline_.size() && outline_.IndentOf(i).size() >= indent) {
      const int first = i;
      do i = PythonClause(i, block);
      while (Is(i, kPythonClauses) && outline_.IndentOf(i).size() == indent);
      blocks_[block].statements.push_back({first, i});
    }
    return Close(block, i, i);
  }

  const Outline& outline_;
  int depth_ = 0;
  std::vector<Block> blocks_;
};

size_t EndOfLine(const Outline& outline, int token) {
  return std::min(outline.source.find('\n', outline.token(token).end()), outline.source.size());
}

}  // namespace

std::vector<Block> FindBlocks(const Outline& outline) {
  return outline.size() == 0 ? std::vector<Block>() : BlockFinder(outline).Run();
}

Edit Insertion(const Outline& outline, const Block& block, size_t place, std::string_view code) {
  const bool is_last = place == block.statements.size();
  const int next = is_last ? block.end : block.statements[place].first;
  const std::string_view inner =
      block.statements.empty() ? "" : outline.IndentOf(block.statements.back().first);
  if (is_last && outline.syntax.language == "python") {
    const size_t at = EndOfLine(outline, next - 1);
    return {at, at, Cat("\n", inner, code), outline.token(next - 1).line};
  }
  const Token& token = outline.token(next);
  if (!outline.IsFirstOnLine(next)) return {token.begin, token.begin, Cat(code, " "), token.line};
  const std::string_view outer = outline.IndentOf(next);
  const std::string_view further =
      is_last && inner.starts_with(outer) ? inner.substr(outer.size()) : "";
  return {token.begin, token.begin, Cat(further, code, "\n", outer), token.line};
}

Edit Removal(const Outline& outline, Range range) {
  Edit edit = Replacement(outline, range, "");
  const size_t line_end = EndOfLine(outline, range.end - 1);
  const std::string_view rest = outline.source.substr(edit.end, line_end - edit.end);
  if (outline.IsFirstOnLine(range.first) && Trim(rest).empty()) {
    edit.begin -= outline.IndentOf(range.first).size();
    edit.end = std::min(line_end + 1, outline.source.size());
  } else if (rest.starts_with(' ')) {
    ++edit.end;
  }
  return edit;
}

Edit Removal(const Outline& outline, const Block& block, size_t place) {
  const bool is_python = outline.syntax.language == "python";
  if (block.is_bare || (is_python && block.statements.size() == 1))
    return Replacement(outline, block.statements[place], is_python ? "pass" : "{}");
  return Removal(outline, block.statements[place]);
}

Edit Replacement(const Outline& outline, Range range, std::string text) {
  const Token& first = outline.token(range.first);
  // As `n` in place of the brackets of `return(0)`.
  const Token& before = outline.token(range.first - 1);
  if (before.kind == TokenKind::kWord && before.end() == first.begin && !text.empty() &&
      (absl::ascii_isalnum(text[0]) || text[0] == '_'))
    text.insert(0, " ");
  return {first.begin, first.begin + outline.TextOf(range).size(), std::move(text), first.line};
}

Edit Both(std::string_view source, const Edit& one, const Edit& other) {
  const bool is_in_order = one.end <= other.begin;
  Edit both = is_in_order ? one : other;
  const Edit& later = is_in_order ? other : one;
  Append(both.text, source.substr(both.end, later.begin - std::min(both.end, later.begin)),
         later.text);
  both.end = std::max(both.end, later.end);
  return both;
}

}  // namespace crosscheck::edits
