// Conditions, values and statements from a right solution.
#include <bit>
#include <deque>

#include "base/strings.h"
#include "repair/edits/fragments.h"
#include "repair/edits/mending.h"
#include "repair/edits/renaming.h"
#include "repair/edits/scopes.h"

namespace crosscheck::edits {
namespace {

constexpr size_t kMostFragments = 600;  // Of one source.
constexpr size_t kMostPairings = 2500;
constexpr size_t kMostBorrowedEdits = 3000;
constexpr size_t kMostVisible = 8;
constexpr double kRankOfANumber = 2;  // That of a fragment that fits fairly well.

// One bit for each token that is no variable.
uint64_t TokenBits(const Outline& outline, Range range) {
  uint64_t bits = 0;
  for (int i = std::max(range.first, 0); i < range.end; ++i) {
    if (outline.VariableAt(i) == nullptr && !outline.Is(i, "( ) ; : { }"))
      bits |= uint64_t{1} << std::hash<std::string>()(outline.text(i)) % 64;
  }
  return bits;
}

double Overlap(uint64_t a, uint64_t b) {
  return (std::popcount(a & b) + 0.5) / (std::popcount(a | b) + 1.0);
}

// A fragment with the few tokens on each side of it, or the gap between two statements.
struct Spot {
  Spot(const Outline& outline, Fragment fragment)
      : fragment(fragment),
        inside(TokenBits(outline, fragment.range)),
        before(TokenBits(outline, {fragment.range.first - 4, fragment.range.first})),
        after(TokenBits(outline, {fragment.range.end, fragment.range.end + 4})) {}

  Fragment fragment;
  uint64_t inside;
  uint64_t before;
  uint64_t after;
  const Block* block = nullptr;  // Of a gap.
  size_t place = 0;
};

std::vector<Spot> SpotsIn(const Outline& outline, std::span<const Block> blocks) {
  std::vector<Fragment> fragments = FindFragments(outline, blocks);
  // A long source most often has its template first.
  if (fragments.size() > kMostFragments) {
    SortBy(fragments, [](const Fragment& one) { return -one.range.first; });
    fragments.resize(kMostFragments);
  }
  return Mapped(fragments, [&](const Fragment& fragment) { return Spot(outline, fragment); });
}

struct Lender {
  Lender(const Outline& outline, const Outline& borrower)
      : outline(outline),
        renaming(outline, borrower),
        spots(SpotsIn(outline, FindBlocks(outline))) {}

  const Outline& outline;
  Renaming renaming;
  std::vector<Spot> spots;
};

// Those that say how the problem is solved: no imports, heads of functions, bare declarations or
// reading.
int TokensOfMethod(const Outline& outline) {
  int count = 0;
  for (int first = 0, end = 1; first < outline.size(); first = end++) {
    while (end < outline.size() && !outline.StartsLine(end) &&
           (!outline.Is(end - 1, "; { }") || outline.Is(outline.parent(end), "(")))
      ++end;
    const auto has = [&](std::string_view words) {
      int i = first;
      while (i < end && !outline.Is(i, words)) ++i;
      return i < end;
    };
    const bool only_declares = outline.type(first + 1) != kNoToken && !has("=");
    const bool only_reads = has("scanf cin input stdin") && !has("for while if print");
    if (!only_declares && !only_reads && !has("import using def main") &&
        !outline.token(first).in_macro && !outline.Is(first, "{ }"))
      count += end - first;
  }
  return std::max(count, 1);
}

class Borrower {
 public:
  Borrower(const Outline& outline, std::span<const Outline> solutions)
      : outline_(outline), blocks_(FindBlocks(outline)), spots_(SpotsIn(outline, blocks_)) {
    for (const Outline& solution : solutions) lenders_.emplace_back(solution, outline);
    lenders_.emplace_back(outline, outline);
    for (const Block& block : blocks_) {
      for (size_t place = 0;
           place <= block.statements.size() && !block.is_bare && spots_.size() < 2 * kMostFragments;
           ++place) {
        const int next =
            place < block.statements.size() ? block.statements[place].first : block.end;
        Spot& gap = spots_.emplace_back(outline, Fragment{Fragment::kStatement, {next, next}});
        gap.block = &block;
        gap.place = place;
      }
    }
  }

  std::vector<Edit> Run() {
    for (const Lender& lender : lenders_) OfferNumbers(lender.outline);
    for (const Pairing& pairing : LikeliestPairings()) Offer(pairing);
    std::vector<Edit> edits = Mapped(ranked_, [](auto& one) { return std::move(one.second); });
    DropRepeats(edits);
    edits.resize(std::min(edits.size(), kMostBorrowedEdits));
    return edits;
  }

 private:
  struct Pairing {
    const Lender* lender;
    const Spot* from;
    const Spot* to;
    double likeness;
  };

  bool CanLend(const Lender& lender, const Spot& from, const Spot& to) const {
    const Syntax& theirs = lender.outline.syntax;
    const bool is_same_language = theirs.language == outline_.syntax.language ||
                                  (theirs.has_preprocessor && outline_.syntax.has_preprocessor);
    if (!is_same_language && from.fragment.kind > Fragment::kValue) return false;
    const bool guards = from.fragment.kind == Fragment::kCondition &&
                        to.fragment.kind == Fragment::kStatement && to.block == nullptr &&
                        !outline_.Is(to.fragment.range.first, "if");
    return guards || from.fragment.kind == to.fragment.kind;
  }

  std::vector<Pairing> LikeliestPairings() const {
    std::vector<Pairing> pairings;
    for (const Lender& lender : lenders_) {
      std::set<std::string_view> texts;
      for (const Spot& from : lender.spots) {
        if (!texts.insert(lender.outline.TextOf(from.fragment.range)).second &&
            from.fragment.kind == Fragment::kValue)
          continue;
        for (const Spot& to : spots_) {
          if (!CanLend(lender, from, to)) continue;
          const double inside = to.block != nullptr ? 0.4 : Overlap(from.inside, to.inside);
          const double own = &lender.outline == &outline_ ? 0.5 : 0;
          pairings.push_back(
              {&lender, &from, &to,
               inside + (Overlap(from.before, to.before) + Overlap(from.after, to.after)) / 2 -
                   own});
        }
      }
    }
    const size_t count = std::min(pairings.size(), kMostPairings);
    std::ranges::partial_sort(pairings, pairings.begin() + static_cast<ptrdiff_t>(count),
                              std::greater(), &Pairing::likeness);
    pairings.resize(count);
    return pairings;
  }

  double ShareOf(const Outline& lender, int tokens) {
    if (&lender == &outline_) return 0;
    if (!sizes_.contains(&lender)) sizes_[&lender] = TokensOfMethod(lender);
    return static_cast<double>(tokens) / sizes_[&lender];
  }

  void Add(double rank, double share, Edit edit) {
    edit.borrowed = share;
    const std::string_view old = outline_.source.substr(edit.begin, edit.end - edit.begin);
    if (Join(Words(old), "") != Join(Words(edit.text), "")) ranked_.emplace(-rank, std::move(edit));
  }

  // As 3600 for 360, in one place or wherever it stands.
  void OfferNumbers(const Outline& lender) {
    const auto is_long_number = [](const Outline& outline, int i) {
      return outline.token(i).kind == TokenKind::kNumber && outline.text(i).size() > 1;
    };
    std::set<std::string> numbers;
    for (int i = 0; i < lender.size() && numbers.size() < kMostVisible; ++i) {
      if (is_long_number(lender, i)) numbers.insert(lender.text(i));
    }
    for (const std::string& number : numbers) {
      std::map<std::string, Edit> everywhere;
      for (int i = 0; i < outline_.size(); ++i) {
        if (!is_long_number(outline_, i)) continue;
        const Edit edit = Replacement(outline_, {i, i + 1}, number);
        Add(kRankOfANumber, ShareOf(lender, 1), edit);
        const auto [all, is_first] = everywhere.try_emplace(outline_.text(i), edit);
        if (!is_first) all->second = Both(outline_.source, all->second, edit);
      }
      for (auto& [old, edit] : everywhere) Add(kRankOfANumber, ShareOf(lender, 1), std::move(edit));
    }
  }

  void Offer(const Pairing& pairing) {
    const auto& [lender, from, to, likeness] = pairing;
    const Range place = to->fragment.range;
    const bool is_python = outline_.syntax.language == "python";
    const int use = to->block != nullptr && to->place > 0 ? place.first - 1 : place.first;
    if (!visible_.contains(use)) visible_[use] = VisibleAt(outline_, use, kMostVisible);
    const double share =
        ShareOf(lender->outline, from->fragment.range.end - from->fragment.range.first);
    const std::string_view old = outline_.TextOf(place);
    for (const auto& [text, fit] :
         lender->renaming.Of(from->fragment.range, visible_[use], place)) {
      const double rank = likeness + 2 * fit;
      const auto replace = [&](std::string code, double less) {
        Add(rank - less, share, Replacement(outline_, place, std::move(code)));
      };
      if (to->block != nullptr) {
        Add(rank, share, Insertion(outline_, *to->block, to->place, text));
      } else if (from->fragment.kind != to->fragment.kind) {
        replace(is_python ? Cat("if ", text, ": ", old) : Cat("if (", text, ") ", old), 0.3);
      } else {
        replace(text, 0);
      }
      if (to->fragment.kind != Fragment::kCondition || to->fragment.is_operand ||
          Contains(Join(Words(old), ""), Join(Words(text), "")))
        continue;
      replace(Cat(old, is_python ? " and " : " && ", text), 0.4);
      replace(Cat(old, is_python ? " or " : " || ", text), 0.4);
    }
  }

  const Outline& outline_;
  std::vector<Block> blocks_;
  std::vector<Spot> spots_;
  std::deque<Lender> lenders_;
  std::map<int, std::vector<int>> visible_;
  std::map<const Outline*, int> sizes_;
  std::multimap<double, Edit> ranked_;
};

}  // namespace

std::vector<Edit> FindBorrowedEdits(const Outline& outline, std::span<const Outline> solutions) {
  return Borrower(outline, solutions).Run();
}

}  // namespace crosscheck::edits
