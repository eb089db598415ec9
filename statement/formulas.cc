#include "statement/formulas.h"

#include <numeric>

namespace crosscheck::statement {
namespace {

constexpr int kDeepestFormula = 12;

// Each Read gives nothing, and stays where it was, if what comes next is not of its kind.
class MathReader {
 public:
  MathReader(std::span<const Token> tokens, size_t& next, std::vector<Mention>& mentions)
      : tokens_(tokens), next_(next), mentions_(mentions) {}

  std::optional<Math> Run() {
    const int first = static_cast<int>(mentions_.size());
    std::optional<Math> math = ReadTuples();
    if (!math) math = ReadChain();
    // A comparison with nothing before it belongs to the prose.
    if (!math) return std::nullopt;
    if (Peek().is_comparison() || Peek().Is("^") || Peek().Is("_") ||
        (Peek().Is("in") && math->kind == Math::kTerms))
      math->kind = Math::kUnparsed;
    math->mentions.resize(mentions_.size() - first);
    std::iota(math->mentions.begin(), math->mentions.end(), first);
    return math;
  }

 private:
  using Term = std::optional<Formula>;
  using Mark = std::pair<size_t, size_t>;

  Mark Here() const { return {next_, mentions_.size()}; }
  std::nullopt_t Back(Mark mark) {
    next_ = mark.first;
    mentions_.resize(mark.second);
    return std::nullopt;
  }

  const Token& Peek(size_t ahead = 0) const {
    static const Token end;
    return next_ + ahead < tokens_.size() ? tokens_[next_ + ahead] : end;
  }
  bool Skip(std::string_view sign) { return Peek().Is(sign) && (++next_, true); }

  // Whether the next token is in the same pair of dollar signs as the one before, or neither is.
  bool StaysInFormula() const { return next_ > 0 && Peek().formula == tokens_[next_ - 1].formula; }

  Term ReadBetween(std::string_view open, std::string_view close) {
    const Mark start = Here();
    if (!Skip(open)) return std::nullopt;
    const bool was_in_bars = std::exchange(in_bars_, open == "|");
    Term inner = ReadSum();
    in_bars_ = was_in_bars;
    return inner && Skip(close) ? inner : Back(start);
  }

  // Of \frac, or after ^.
  Term ReadArgument() {
    if (!Peek().Is("-")) return ReadOperand();
    const Mark start = Here();
    ++next_;
    const Term size = ReadOperand();
    return size ? Term(Formula::Of(Formula::kMultiply, {Formula::Of(-1), *size})) : Back(start);
  }

  Term ReadCall(Formula::Op op) {
    const bool in_braces = Skip("\\{");
    if (!in_braces && !Skip("(")) return std::nullopt;
    Term result = ReadSum();
    bool has_two = false;
    while (result && Skip(",")) {
      const Term other = ReadSum();
      result = other ? Term(Formula::Of(op, {*result, *other})) : std::nullopt;
      has_two = true;
    }
    return has_two && Skip(in_braces ? "\\}" : ")") ? result : std::nullopt;
  }

  Term ReadSigma() {
    // The limits are taken to cover the whole list.
    for (const std::string_view mark : {"_", "^"}) {
      if (!Skip(mark)) continue;
      for (int depth = 0; Peek().kind != Token::kEnd;) {
        depth += Peek().Is("{") ? 1 : Peek().Is("}") ? -1 : 0;
        ++next_;
        if (depth <= 0) break;
      }
    }
    const Term summand = ReadProduct();
    return summand ? Term(Formula::Of(Formula::kSum, {*summand})) : std::nullopt;
  }

  Term ReadCommand() {
    const std::string sign = tokens_[next_++].text;
    if (sign == "min" || sign == "max" || sign == "gcd")
      return ReadCall(sign == "min"   ? Formula::kMin
                      : sign == "max" ? Formula::kMax
                                      : Formula::kGcd);
    if (sign == "sum") return ReadSigma();
    if (!IsOneOf(sign, Words("frac binom sqrt floor ceil"))) return std::nullopt;
    const Term first = ReadOperand();
    if (!first) return std::nullopt;
    if (sign != "frac" && sign != "binom")
      return Formula::Of(sign == "sqrt"    ? Formula::kSqrt
                         : sign == "floor" ? Formula::kFloor
                                           : Formula::kCeil,
                         {*first});
    const Term second = ReadOperand();
    if (second && sign == "frac") return Formula::Of(Formula::kDivide, {*first, *second});
    if (second != Formula::Of(2)) return std::nullopt;
    const Formula one_less = Formula::Of(Formula::kSubtract, {*first, Formula::Of(1)});
    return Formula::Of(Formula::kDivide,
                       {Formula::Of(Formula::kMultiply, {*first, one_less}), *second});
  }

  Term ReadOperand() {
    const Mark start = Here();
    const Token& token = Peek();
    if (token.kind == Token::kNumber) {
      ++next_;
      return Formula::Of(
          std::min(std::strtold(token.text.c_str(), nullptr), inputs::Interval::kOpen));
    }
    if (token.kind == Token::kName) {
      ++next_;
      mentions_.push_back({token.text, token.index, token.is_ordinal});
      return Formula{Formula::kField, 1, static_cast<int>(mentions_.size()) - 1};
    }
    if (token.kind != Token::kSign || depth_ >= kDeepestFormula || (token.Is("|") && in_bars_))
      return std::nullopt;
    ++depth_;
    Term operand = token.Is("(")   ? ReadBetween("(", ")")
                   : token.Is("{") ? ReadBetween("{", "}")
                   : token.Is("|") ? ReadBetween("|", "|")
                                   : ReadCommand();
    --depth_;
    if (operand && token.Is("|")) operand = Formula::Of(Formula::kAbs, {*operand});
    return operand ? operand : Back(start);
  }

  Term ReadPower() {
    Term base = ReadOperand();
    const Mark end = Here();
    if (!base || !Skip("^")) return base;
    const Term exponent = ReadArgument();
    if (!exponent) return Back(end), base;
    // Too large a power of ten is kept, since its exponent is the length of a long number.
    if (base == Formula::Of(10) && exponent->is_number() && exponent->number > 18)
      return Formula{.op = Formula::kPower, .parts = {*base, *exponent}};
    return Formula::Of(Formula::kPower, {*base, *exponent});
  }

  Term ReadProduct() {
    Term left = ReadPower();
    while (left) {
      const Mark end = Here();
      const bool is_implied =
          StaysInFormula() && Peek().kind != Token::kNumber &&
          (Peek().is_joined || (Peek().formula != 0 && (left->is_number() || Peek().Is("("))));
      const Formula::Op op = Peek().Is("/")   ? Formula::kDivide
                             : Peek().Is("%") ? Formula::kRemainder
                                              : Formula::kMultiply;
      const Term right =
          Skip("*") || Skip("/") || Skip("%") || is_implied ? ReadPower() : std::nullopt;
      if (!right) return Back(end), left;
      left = Formula::Of(op, {*left, *right});
    }
    return left;
  }

  Term ReadSum() {
    const Mark start = Here();
    // Otherwise it is a dash.
    const bool is_negative =
        Peek().Is("-") && (Peek(1).is_joined || Peek().formula != 0) &&
        (next_ == 0 || !Peek().is_joined || tokens_[next_ - 1].kind == Token::kSign) && Skip("-");
    Term left = ReadProduct();
    if (!left) return Back(start);
    if (is_negative) left = Formula::Of(Formula::kMultiply, {Formula::Of(-1), *left});
    const Formula first = *left;
    for (bool has_dots = false;;) {
      const Mark end = Here();
      const bool adds = Peek().Is("+");
      if (!StaysInFormula() || (!Skip("+") && !Skip("-"))) return left;
      has_dots |= adds && Skip("...") && (Skip("+"), true);
      const Term right = ReadProduct();
      if (!right) return Back(end), left;
      left = has_dots ? Formula::Of(Formula::kSum, {first})
                      : Formula::Of(adds ? Formula::kAdd : Formula::kSubtract, {*left, *right});
      if (has_dots) MarkList(start.second);
    }
  }

  void MarkList(size_t first) {
    for (Mention& mention : std::span(mentions_).subspan(first))
      mention.is_in_list |= !mention.index.empty();
  }

  static bool IsName(const Formula& formula) {
    return formula.op == Formula::kField ||
           (formula.op == Formula::kAbs && IsName(formula.parts[0]));
  }

  // Adds the names that follow with commas or dots between them. Says whether one formula has all.
  bool ExtendList(std::vector<Formula>& list, size_t first_mention) {
    bool is_one_formula = true;
    for (bool has_dots = false; IsName(list[0]);) {
      const Mark end = Here();
      const int formula = tokens_[next_ - 1].formula;
      const bool has_comma = Skip(",");
      const bool at_dots = Skip("...") && (Skip(","), true);
      const bool is_same = Peek().formula == formula;
      const Term name = has_comma || at_dots ? ReadSum() : std::nullopt;
      if (!name || !IsName(*name)) return Back(end), is_one_formula;
      list.push_back(*name);
      has_dots |= at_dots;
      if (has_dots) MarkList(first_mention);
      is_one_formula = has_dots || (is_one_formula && is_same);
    }
    return true;
  }

  std::optional<inputs::Chain::Link> PeekLink() const {
    if (!Peek().is_comparison()) return std::nullopt;
    const std::string& sign = Peek().text;
    return inputs::Chain::Link{sign == "="        ? Formula::kEqual
                               : sign == "!="     ? Formula::kDiffers
                               : sign.size() == 1 ? Formula::kLess
                                                  : Formula::kAtMost,
                               sign[0] == '>'};
  }

  // In "1 <= a, b <= n" the comma joins two names, and in "k <= n, m <= 9" it parts two chains.
  bool JoinsNames(const inputs::Chain& chain, const std::vector<Formula>& list) {
    const auto mention = [&](const Formula& name) { return mentions_[name.Fields()[0]]; };
    const bool starts_with_number = chain.terms[0][0].Fields().empty();
    const std::optional<inputs::Chain::Link> link = PeekLink();
    if (mention(list[0]).is_in_list) return true;
    if (!link) return starts_with_number && chain.links.size() == 1 && Peek().kind != Token::kWord;
    if (link->op > Formula::kAtMost || link->reversed != chain.links.back().reversed) return false;
    for (const Mention& earlier : std::span(mentions_).first(list[0].Fields()[0])) {
      if (chain.links.size() > 1 && earlier.name == mention(list.back()).name &&
          earlier.index == mention(list.back()).index && &earlier >= &mentions_[first_mention_])
        return false;
    }
    if (Peek(1).text == mention(list[0]).name) return false;
    return starts_with_number ||
           (!mention(list[0]).index.empty() && !mention(list[1]).index.empty());
  }

  // `in [1, n]`, `in {0, 1}` or `in {1, ..., n}`.
  std::optional<Math> ReadSet(const std::vector<Formula>& names) {
    const Mark start = Here();
    if (!Skip("in")) return std::nullopt;
    const bool is_range = Skip("[");
    if (!is_range && !Skip("\\{") && !Skip("{")) return Back(start);
    Math set = {Math::kSet, {{names, {}}}};
    bool has_dots = false;
    do {
      if (Peek().kind == Token::kQuoted) {
        set.words.push_back(tokens_[next_++].text);
      } else if (Skip("...")) {
        has_dots = true;
      } else if (const Term member = ReadSum()) {
        set.chain.terms[1].push_back(*member);
      }
    } while (Skip(",") || Skip(";") || Peek().Is("..."));
    const std::vector<Formula> members = set.chain.terms[1];
    const bool is_open = is_range && Skip(")");
    if (!is_open && !Skip("]") && !Skip("\\}") && !Skip("}")) return Back(start);
    if (!is_range && !has_dots) return set;
    if (members.size() < 2) return Back(start);
    return Math{Math::kChain,
                {{{members.front()}, names, {members.back()}},
                 {{Formula::kAtMost}, {is_open ? Formula::kLess : Formula::kAtMost}}}};
  }

  std::optional<Math> ReadChain() {
    first_mention_ = mentions_.size();
    const Term first = ReadSum();
    if (!first) return std::nullopt;
    const Mark after_first = Here();
    Math math = {Math::kTerms, {{{*first}}}};
    inputs::Chain& chain = math.chain;
    if (!ExtendList(chain.terms[0], first_mention_) && Peek().is_comparison()) {
      Back(after_first);
      chain.terms[0].resize(1);
    }
    if (std::optional<Math> set = ReadSet(chain.terms[0])) return set;
    while (const std::optional<inputs::Chain::Link> link = PeekLink()) {
      const Mark before = Here();
      ++next_;
      std::vector<Formula> list;
      if (Skip("...")) {
        MarkList(first_mention_);
      } else if (const Term term = ReadSum()) {
        const Mark after = Here();
        chain.links.push_back(*link);
        list = {*term};
        if (!ExtendList(list, before.second) || (list.size() > 1 && !JoinsNames(chain, list))) {
          Back(after);
          list.resize(1);
        }
        chain.links.pop_back();
        if (chain.terms.back().empty()) MarkList(before.second);
      } else {
        return Back(before), math;
      }
      math.kind = Math::kChain;
      chain.links.push_back(*link);
      chain.terms.push_back(std::move(list));
    }
    return math;
  }

  std::optional<std::vector<Formula>> ReadTuple(bool is_set) {
    const size_t first = mentions_.size();
    const Term name = Skip(is_set ? "\\{" : "(") ? ReadSum() : std::nullopt;
    std::vector<Formula> names = {name.value_or(Formula())};
    if (name) ExtendList(names, first);
    // A point, such as (0, 0).
    while (name && name->is_number() && Peek(1).kind == Token::kNumber && Skip(","))
      names.push_back(ReadSum().value_or(Formula()));
    return names.size() > 1 && Skip(is_set ? "\\}" : ")") ? std::optional(names) : std::nullopt;
  }

  std::optional<Math> ReadTuples() {
    const Mark start = Here();
    if (Peek().kind == Token::kName && Peek(1).Is("=") && Peek(3).text == Peek().text) {
      // In P = (P_1, ..., P_N), the list only gets a name.
      next_ += 2;
      if (const auto list = ReadTuple(false)) return Math{Math::kTerms, {{*list}}};
      Back(start);
    }
    const bool is_set = Peek().Is("\\{");
    const auto left = ReadTuple(is_set);
    const auto right = left && Skip("!=") ? ReadTuple(is_set) : std::nullopt;
    if (!right) return Back(start);
    return Math{is_set ? Math::kOtherSets : Math::kOtherTuples, {{*left, *right}}};
  }

  std::span<const Token> tokens_;
  size_t& next_;
  std::vector<Mention>& mentions_;
  size_t first_mention_ = 0;
  int depth_ = 0;
  bool in_bars_ = false;
};

}  // namespace

std::optional<Math> ReadMath(std::span<const Token> tokens, size_t& next,
                             std::vector<Mention>& mentions) {
  return MathReader(tokens, next, mentions).Run();
}

}  // namespace crosscheck::statement
