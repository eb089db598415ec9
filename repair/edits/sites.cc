#include "repair/edits/sites.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "repair/edits/blocks.h"

namespace crosscheck::edits {
namespace {

constexpr std::string_view kControls = "if while for foreach switch when match catch";
constexpr int kDeepestNesting = 100;

// Ranges of tokens leave out their end.
class SiteFinder {
 public:
  explicit SiteFinder(const Outline& outline) : outline_(outline) {}

  std::vector<Site> Run() {
    Block(0, outline_.size());
    std::ranges::sort(sites_, {}, &Site::begin);
    return std::move(sites_);
  }

 private:
  bool Is(int i, std::string_view list) const { return outline_.Is(i, list); }

  int Find(int begin, int end, std::string_view list) const {
    return outline_.Find(begin, end, list);
  }

  // As against a list of values.
  bool OpensBlock(int i) const {
    const int close = outline_.partner(i);
    return Is(i, "{") && close > i &&
           (Is(i - 1, ") else => -> do try") ||
            Find(i + 1, close, "; if for while return fun fn func := throws") < close ||
            (Is(close - 1, "}") && OpensBlockSoon(outline_.partner(close - 1))));
  }
  bool OpensBlockSoon(int i) const { return Is(i - 1, ")") || Is(i - 2, "throws"); }

  void Block(int begin, int end) {
    if (++depth_ < kDeepestNesting) {
      while (begin < end) begin = std::max(begin + 1, Statement(begin, end));
    }
    --depth_;
  }

  int Statement(int i, int end) {
    if (outline_.token(i).in_macro || Is(i, "; else do try finally loop unsafe")) return i + 1;
    if (Is(i, "{")) {
      Block(i + 1, outline_.partner(i));
      return outline_.Skip(i);
    }
    if (Is(i, "case default public private protected") && Find(i, i + 3, ":") < i + 3)
      return Find(i, end, ":") + 1;
    if (Is(i, kControls)) return Control(i, end);
    const int after = outline_.Skip(i + 1);
    // A macro that stands for a loop, as rep(i, n) does.
    if (outline_.syntax.has_preprocessor && Is(i + 1, "(") &&
        (Is(after, "{") || outline_.token(after).kind == TokenKind::kWord)) {
      Values(Find(i + 2, after - 1, ",") + 1, after - 1);
      return after;
    }
    return Simple(i, end);
  }

  int Control(int i, int end) {
    const bool is_bare = Among(outline_.syntax.language, "go rust");
    if (!is_bare && !Is(i + 1, "(")) return i + 1;
    const int first = is_bare ? i + 1 : i + 2;
    const int last = is_bare ? Find(first, end, "{") : outline_.partner(i + 1);
    const int setup_end = Find(first, last, ";");
    if (setup_end < last) {
      const int condition_end = Find(setup_end + 1, last, ";");
      Initialisers(first, setup_end);
      Add(SiteKind::kCondition, setup_end + 1, condition_end);
      Add(SiteKind::kStep, condition_end + 1, last);
    } else if (const int in = Find(first, last, ": in of range");
               in < last && Is(i, "for foreach")) {
      Value(in + 1, last);
    } else if (!Is(i, "catch") && !Is(first, "let")) {
      Add(Is(i, "if while for") ? SiteKind::kCondition : SiteKind::kValue, first, last);
    }
    return is_bare ? last : last + 1;
  }

  int Simple(int first, int end) {
    int last = first;
    do {
      const bool is_body = Is(last, "{") && Is(first, "fn fun func function impl");
      if (is_body || OpensBlock(last)) {
        Block(last + 1, outline_.partner(last));
        return outline_.Skip(last);
      }
      last = outline_.Skip(last);
    } while (last < end && !Is(last, "; else") && !outline_.EndsAtNewline(last));
    last = std::min(last, end);
    bool declares =
        Is(first, "let var val const static using typedef use import package type struct enum");
    for (int i = first; i < last; i = outline_.Skip(i))
      declares |= outline_.type(i) != kNoToken || Is(i, ":=") || (Is(first, "auto") && i == first);
    if (declares) {
      Initialisers(first, last);
    } else {
      Add(SiteKind::kStatement, first, Is(last, ";") ? last + 1 : last);
    }
    return last;
  }

  // The compiler may need the value of a constant, which is made of numbers and capitals.
  bool IsConstant(int declaration, int value, int end) const {
    if (Find(declaration, value, "constexpr") < value) return true;
    if (Find(declaration, value, "const") == value || outline_.syntax.language == "javascript")
      return false;
    if (!outline_.syntax.has_preprocessor) return true;
    for (int i = value; i < end; ++i) {
      if (Is(i, "{") ||
          (outline_.VariableAt(i) != nullptr && absl::ascii_islower(outline_.text(i)[0])))
        return false;
    }
    return true;
  }

  void Initialisers(int first, int end) {
    if (Is(first, "using typedef type enum")) return;
    for (int i = first; i < end; i = outline_.Skip(i)) {
      if (Is(i, "= :=")) {
        const int value_end = outline_.syntax.language == "go" ? end : Find(i, end, ",");
        if (!IsConstant(first, i + 1, value_end)) Values(i + 1, value_end);
        i = value_end;
      } else if (Is(i, "( {") && outline_.type(i - 1) != kNoToken) {
        Values(i + 1, outline_.partner(i));
      }
    }
  }

  void Values(int begin, int end) {
    for (int comma = begin; begin < end; begin = comma + 1)
      Value(begin, comma = Find(begin, end, ","));
  }

  void Value(int begin, int end) {
    const int open = outline_.partner(end - 1);
    const bool is_list = Is(open, "{") ? !OpensBlock(open) : Is(open, "[") && open == begin;
    if (!is_list || open < begin) return Add(SiteKind::kValue, begin, end);
    if (++depth_ < kDeepestNesting) Values(open + 1, end - 1);
    --depth_;
  }

  // What holds a block is no site, since the block has its own.
  void Add(SiteKind kind, int begin, int end) {
    bool is_plain = begin < end;
    for (int i = begin; i < end; ++i) {
      is_plain &= !outline_.token(i).in_macro;
      if (!OpensBlock(i)) continue;
      is_plain = false;
      Block(i + 1, outline_.partner(i));
      i = outline_.partner(i);
    }
    if (is_plain)
      sites_.push_back({kind, outline_.token(begin).begin, outline_.token(end - 1).end()});
  }

  const Outline& outline_;
  int depth_ = 0;
  std::vector<Site> sites_;
};

}  // namespace

std::vector<Site> FindSites(const Outline& outline) { return SiteFinder(outline).Run(); }

std::vector<Site> FindSitesAndGaps(const Outline& outline) {
  const std::vector<Site> sites = FindSites(outline);
  std::vector<Site> all = sites;
  const auto add_gap_before = [&](int token) {
    const size_t at = outline.token(token).begin;
    const auto next = std::ranges::upper_bound(sites, at, {}, &Site::end);
    if (next == sites.end() || next->begin > at) all.push_back({SiteKind::kStatement, at, at});
  };
  for (const Block& block : FindBlocks(outline)) {
    if (block.is_bare) continue;
    for (const Range statement : block.statements) add_gap_before(statement.first);
    add_gap_before(block.end);
  }
  std::ranges::sort(all, {}, &Site::begin);
  return all;
}

std::vector<Site> FindFunctionSites(const Outline& outline) {
  std::vector<Site> sites;
  for (const Block& block : FindBlocks(outline)) {
    const size_t begin = outline.token(outline.partner(block.end)).end();
    if (block.parent < 0 && !block.is_bare && (sites.empty() || sites.back().end < begin))
      sites.push_back({SiteKind::kStatement, begin, outline.token(block.end).begin});
  }
  return sites;
}

}  // namespace crosscheck::edits
