#include "inputs/notes.h"

#include <set>

#include "base/display.h"
#include "inputs/conditions.h"
#include "inputs/ranges.h"

namespace crosscheck::inputs {
namespace {

constexpr int kWidestNumber = 18;
constexpr int kLongestNumber = 1'000'000;

// One formula, or the two ends of a range.
struct Extent {
  static Extent Read(LineReader& line) {
    Extent extent = {line.Peek(), line.ReadSum(), line.Skip("?")};
    if (!line.Skip("..")) return extent;
    extent.most = line.ReadSum();
    extent.guessed_most = line.Skip("?");
    return extent;
  }

  std::vector<Chain> For(int field) const {
    const Formula value = {Formula::kField, 1, field};
    return {{{{least}, {value}}, {{Formula::kAtMost}}, guessed_least},
            {{{value}, {most.value_or(least)}},
             {{Formula::kAtMost}},
             most ? guessed_most : guessed_least}};
  }

  Token start;
  Formula least;
  bool guessed_least = false;
  std::optional<Formula> most;
  bool guessed_most = false;
};

void ApplyLength(LineReader& line, Format& format, int repeat, const Extent& length) {
  if (!line.status().ok()) return;
  if (!length.most) return line.Require(SetLength(format, repeat, length.least), length.start);
  format.PartOf(repeat).tie = {};
  format.Link();
  for (const Chain& chain : length.For(repeat)) line.Require(AddChain(format, chain), length.start);
}

class NoteReader {
 public:
  NoteReader(LineReader& line, Format& format, const Names& names)
      : line_(line), format_(format), names_(names) {}

  void Run(int only_value) {
    while (!line_.AtEnd()) {
      subjects_.assign(only_value == kNone ? 0 : 1, only_value);
      while (!line_.AtEnd() && !line_.Sees(";")) {
        ReadItem();
        if (!line_.Skip(",")) break;
      }
      if (!line_.Skip(";") && !line_.AtEnd()) line_.Want("\",\" or \";\"");
    }
    // Only now are the kinds and the decimals of the line's values known.
    for (const auto& [chain, start] : chains_) {
      if (line_.status().ok()) line_.Require(AddChain(format_, chain), start);
    }
  }

 private:
  std::optional<Chain::Link> LinkAt(size_t ahead) const {
    for (const auto& [sign, link] : {std::pair{"<", Chain::Link{Formula::kLess}},
                                     {"<=", {Formula::kAtMost}},
                                     {">", {Formula::kLess, true}},
                                     {">=", {Formula::kAtMost, true}},
                                     {"=", {Formula::kEqual}},
                                     {"!=", {Formula::kDiffers}}}) {
      if (line_.Sees(sign, ahead)) return link;
    }
    return std::nullopt;
  }

  bool IsName(size_t ahead) const {
    return line_.Peek(ahead).kind == Token::kName && names_.contains(line_.Peek(ahead).text);
  }

  // The tokens of a name, or of a call on one such as len(s). 0 for anything else.
  size_t LengthOfName(size_t ahead) const {
    if (IsName(ahead)) return 1;
    return line_.Sees("(", ahead + 1) && IsName(ahead + 2) && line_.Sees(")", ahead + 3) &&
                   line_.Peek(ahead).kind == Token::kName
               ? 4
               : 0;
  }

  // Before the item's end. A comma after a name does not end it.
  bool SeesAny(const std::function<bool(size_t)>& wanted) const {
    int depth = 0;
    size_t names_end = 0;
    for (size_t i = 0; line_.Peek(i).kind != Token::kEnd && !line_.Sees(";", i); ++i) {
      if (wanted(i)) return true;
      if (i == 0 || LinkAt(i - 1) || line_.Sees(",", i - 1)) names_end = i + LengthOfName(i);
      depth += line_.Sees("(", i) ? 1 : line_.Sees(")", i) ? -1 : 0;
      if (depth == 0 && line_.Sees(",", i) && names_end != i) break;
    }
    return false;
  }

  void ReadItem() {
    start_ = line_.Peek();
    if (line_.Sees("(") && IsName(1) && line_.Sees(",", 2)) return ReadTuple();
    if (line_.Sees("prime (") || line_.Sees("not (") ||
        SeesAny([&](size_t i) { return LinkAt(i).has_value(); }))
      return ReadChain();
    ReadSubjects();
    if (subjects_.empty()) {
      if (line_.Peek().kind == Token::kName) line_.ReadField();
      return line_.Fail("say which value this is about, as in `n 1..100`", start_);
    }
    const size_t rules = format_.rules.size();
    const size_t chains = chains_.size();
    if (!ReadKind() && !ReadProperty()) return ReadRangeOrLength();
    if (!line_.Skip("?")) return;
    for (size_t i = rules; i < format_.rules.size(); ++i) format_.rules[i].guessed = true;
    for (size_t i = chains; i < chains_.size(); ++i) chains_[i].first.guessed = true;
  }

  // In `n of [ab]`, `n-1..n` and `a number`, the first word is no subject.
  void ReadSubjects() {
    const Token& next = line_.Peek(1);
    if (!IsName(0) || line_.Sees("of", 1) || line_.Sees("a number") ||
        (next.kind == Token::kSymbol && !line_.Sees(",", 1) &&
         (next.is_joined || (next.text != "-" && next.text != "("))))
      return;
    subjects_.clear();
    do {
      const int field = line_.ReadField();
      if (field != kNone) subjects_.push_back(field);
    } while (line_.Skip(","));
    line_.Skip("in");
  }

  void ReadChain() {
    if (SeesAny([&](size_t i) { return line_.Sees("or", i) || line_.Sees("and", i); }) ||
        line_.Sees("prime (") || line_.Sees("not (")) {
      const Formula condition = line_.ReadCondition();
      chains_.push_back({{{{condition}}, {}, line_.Skip("?")}, start_});
      return;
    }
    Chain chain;
    for (std::optional<Chain::Link> link = Chain::Link(); link; link = LinkAt(0)) {
      if (!chain.terms.empty()) chain.links.push_back((line_.Take(), *link));
      std::vector<Formula>& term = chain.terms.emplace_back();
      for (bool goes_on = true; goes_on;) {
        const size_t length = LengthOfName(0);
        goes_on = length > 0 && line_.Sees(",", length) && LengthOfName(length + 1) > 0;
        term.push_back(line_.ReadSum());
        if (goes_on) line_.Take();
      }
    }
    if (chain.links.empty()) line_.Want("a comparison");
    chain.guessed = line_.Skip("?");
    // `k <= n, m <= n` could be one chain or two.
    for (size_t i = 1; i + 1 < chain.terms.size(); ++i) {
      if (chain.terms[i].size() > 1 && !chain.terms[0][0].is_number())
        line_.Fail("put \";\" between conditions, and not \",\"", start_);
    }
    chains_.emplace_back(std::move(chain), start_);
  }

  // Reads `on 1..n` or `on 0..n-1`.
  Rule ReadVertices(int from, int to) {
    line_.Expect("on");
    const int first = line_.ReadWhole(0, 1);
    line_.Expect("..");
    const Token name = line_.Peek();
    const int count = line_.ReadField();
    if (first == 0) line_.Expect("- 1");
    if (count != kNone && (format_.fields[count].kind != Field::kNumber ||
                           !IsKnownAt(format_, count, format_.fields[to].repeat)))
      line_.Fail("the number of vertices must stand before the edges", name);
    return {Rule::kConnected, to, from, first, count};
  }

  void ReadTuple() {
    std::vector<int> fields;
    for (line_.Take(); fields.empty() || line_.Skip(",");) fields.push_back(line_.ReadField());
    line_.Expect(")");
    if (!line_.status().ok()) return;
    const int repeat = format_.fields[fields[0]].repeat;
    if (repeat == kNone || fields.size() > 3 ||
        std::set(fields.begin(), fields.end()).size() < fields.size() ||
        std::ranges::any_of(fields, [&](int one) { return format_.fields[one].repeat != repeat; }))
      return line_.Fail("these must be two or three values that are repeated together", start_);
    std::ranges::sort(fields, [&](int a, int b) { return IsKnownAt(format_, a, b); });
    const int to = fields.back();
    const int from = fields[fields.size() - 2];
    std::vector<Rule> rules;
    const bool is_pair = fields.size() == 2;
    const bool is_edge = is_pair && format_.fields[from].kind == Field::kNumber &&
                         format_.fields[to].kind == Field::kNumber;
    if (is_pair && line_.Skip("distinct in either order")) {
      rules = {{Rule::kDistinctEdges, to, from}};
    } else if (line_.Skip("distinct")) {
      rules = {{Rule::kDistinctPairs, to, from, 0, is_pair ? kNone : fields[0]}};
    } else if (is_edge && line_.Skip("simple graph")) {
      rules = {{Rule::kDiffers, to, from}, {Rule::kDistinctEdges, to, from}};
    } else if (is_edge && (line_.Sees("acyclic") || line_.Sees("forest"))) {
      rules = {{line_.Sees("forest") ? Rule::kForest : Rule::kAcyclic, to, from}};
      line_.Take();
    } else if (is_edge && (line_.Sees("connected") || line_.Sees("tree"))) {
      const bool is_tree = Lower(line_.Take().text) == "tree";
      rules = {ReadVertices(from, to)};
      if (is_tree && format_.PartOf(repeat).tie != Tie{rules[0].third, 1, -1})
        rules.push_back({Rule::kForest, to, from});
    } else {
      line_.Want(is_edge ? "distinct, simple graph, connected, tree, forest or acyclic"
                         : "distinct");
    }
    const bool guessed = line_.Skip("?");
    for (Rule& rule : rules) AddRule(format_, (rule.guessed = guessed, rule));
  }

  // Whether the field may still become something other than a whole number.
  bool MayChange(int field) {
    if (IsRead(format_, field))
      line_.Fail(Cat(format_.fields[field].name, " has been used as it was; say this first"),
                 start_);
    return line_.status().ok();
  }

  std::string ReadAlphabet() {
    if (line_.Peek().kind != Token::kAlphabet || line_.Peek().text.empty())
      line_.Want("an alphabet such as [a-z]");
    const std::string written = line_.Take().text;
    std::string letters;
    for (std::string_view rest = written; !rest.empty();) {
      letters += TakeLetter(rest);
      if (rest.size() < 2 || rest[0] != '-') continue;
      const char last = TakeLetter(rest = rest.substr(1));
      if (last < letters.back())
        line_.Fail("a run of letters goes backwards; a dash is \\-", start_);
      while (letters.back() < last) letters += static_cast<char>(letters.back() + 1);
    }
    return AlphabetOf(letters);
  }

  void SetAlphabet(int field, const std::string& alphabet, bool guessed) {
    const bool is_string = format_.fields[field].kind == Field::kString;
    Part& part = format_.PartOf(field);
    if (alphabet.find_first_of(is_string ? "\n\r" : "\n\r\t ") != std::string::npos)
      return line_.Fail("only a string can have spaces, and nothing a line's end", start_);
    if (is_string && alphabet.find_first_of("\t ") != std::string::npos) part.kind = Part::kText;
    Field& letter = format_.fields[is_string ? part.letter() : field];
    if (letter.kind != Field::kLetter && !MayChange(field)) return;
    letter.kind = Field::kLetter;
    letter.decimals = 0;
    letter.alphabet = alphabet;
    letter.guessed_most = guessed;
  }

  bool MakeString(int field) {
    if (format_.fields[field].kind == Field::kString) return true;
    if (format_.fields[field].width > 0) line_.Fail("a part of a token cannot be a string", start_);
    if (!MayChange(field)) return false;
    Part& part = format_.PartOf(field);
    format_.MakeString(part);
    format_.fields[part.length()].guessed_least = format_.fields[part.length()].guessed_most = true;
    format_.Link();
    return true;
  }

  void SetDecimals(int field, int decimals, bool exactly) {
    Field& facts = format_.fields[field];
    if (facts.kind != Field::kNumber) return line_.Fail(facts.name + " is no number", start_);
    if (decimals != facts.decimals && !MayChange(field)) return;
    const Real unit = static_cast<Real>(facts.unit());
    facts.decimals = decimals;
    facts.keeps_zeros = exactly;
    facts.guessed_decimals = decimals > 0 && line_.Sees("?");
    for (int64_t& number : facts.seen) number = RoundedDown(facts, number / unit);
    if (facts.least != kLargestNumber) facts.least = RoundedUp(facts, facts.least / unit);
    if (facts.most != -kLargestNumber) facts.most = RoundedDown(facts, facts.most / unit);
  }

  void ReadWords() {
    std::set<std::string> words;
    while (line_.Peek().kind == Token::kQuoted) words.insert(Unescaped(line_.Take().text));
    const auto [shortest, longest] = std::ranges::minmax(words, {}, &std::string::size);
    if (shortest.empty()) return line_.Fail("a word cannot be empty", start_);
    for (const int field : subjects_) {
      if (!MakeString(field)) return;
      const bool guessed = line_.Sees("?");
      SetAlphabet(field, AlphabetOf(Join(words, "")), guessed);
      Part& letters = format_.PartOf(field).parts[0];
      letters.tie = {};
      format_.fields[letters.field] = {Field::kLength, std::ssize(shortest), std::ssize(longest)};
      format_.fields[letters.field].guessed_least = format_.fields[letters.field].guessed_most =
          guessed;
      format_.fields[field].words.assign(words.begin(), words.end());
      format_.Link();
      AddRule(format_, {Rule::kKnownWord, field});
    }
  }

  void ReadNumbers() {
    std::vector<Real> numbers;
    do {
      const int sign = line_.Skip("-") ? -1 : 1;
      if (line_.Peek().kind != Token::kNumber) return line_.Want("a number, or a word in quotes,");
      numbers.push_back(sign * std::strtold(line_.Take().text.c_str(), nullptr));
    } while (line_.Peek().kind == Token::kNumber || line_.Sees("-"));
    const auto [least, most] = std::ranges::minmax(numbers);
    for (const int field : subjects_) {
      AddRange(field, {start_, Formula::Of(least), false, Formula::Of(most)});
      std::optional<Formula> any;
      for (const Real number : numbers) {
        const Formula is = Formula::Of(Formula::kEqual, {Value(field), Formula::Of(number)});
        any = any ? Formula::Of(Formula::kOr, {*any, is}) : is;
      }
      if (most - least >= static_cast<Real>(std::set(numbers.begin(), numbers.end()).size()))
        AddCondition(*any);
    }
  }

  bool ReadKind() {
    const bool exactly = line_.Skip("exactly");
    if (line_.Sees("decimals", 1) || line_.Sees("decimal", 1)) {
      const int decimals = line_.ReadWhole(0, kMostDecimals);
      line_.Take();
      for (const int field : subjects_) SetDecimals(field, decimals, exactly);
    } else if (line_.Sees("digits", 1) || line_.Sees("digit", 1)) {
      const int width = line_.ReadWhole(1, kWidestNumber);
      line_.Take();
      for (const int field : subjects_) format_.fields[field].width = width;
    } else if (line_.Peek().kind == Token::kAlphabet) {
      const std::string alphabet = ReadAlphabet();
      for (const int field : subjects_) SetAlphabet(field, alphabet, line_.Sees("?"));
    } else if (line_.Skip("one of")) {
      line_.Peek().kind == Token::kQuoted ? ReadWords() : ReadNumbers();
    } else {
      return false;
    }
    return true;
  }

  static Formula Value(int field) { return {Formula::kField, 1, field}; }
  void AddCondition(const Formula& condition) { chains_.push_back({{{{condition}}}, start_}); }

  void AddRange(int field, const Extent& range) {
    for (const Chain& chain : range.For(field)) chains_.emplace_back(chain, range.start);
  }

  void ReadRangeOrLength() {
    const bool has_dash = line_.Peek().kind == Token::kNumber && line_.Sees("-", 1);
    const Extent extent = Extent::Read(line_);
    if (has_dash && !extent.most)
      return line_.Fail("a range has two dots, as in `1..100`", extent.start);
    const bool is_string = line_.Skip("of");
    const std::string alphabet = is_string ? ReadAlphabet() : "";
    const bool guessed = is_string && line_.Skip("?");
    for (const int field : subjects_) {
      if (!is_string) AddRange(field, extent);
      if (!is_string || !MakeString(field)) continue;
      SetAlphabet(field, alphabet, guessed);
      ApplyLength(line_, format_, format_.PartOf(field).length(), extent);
    }
  }

  bool ReadComparison() {
    for (const auto& [words, link] : {std::pair{"at most", Chain::Link{Formula::kAtMost}},
                                      {"below", {Formula::kLess}},
                                      {"at least", {Formula::kAtMost, true}},
                                      {"above", {Formula::kLess, true}},
                                      {"not", {Formula::kDiffers}}}) {
      if (!line_.Skip(words)) continue;
      chains_.push_back({{{Mapped(subjects_, Value), {line_.ReadSum()}}, {link}}, start_});
      return true;
    }
    if (!line_.Sees("even") && !line_.Sees("odd") && !line_.Sees("prime")) return false;
    const std::string word = Lower(line_.Take().text);
    for (const int field : subjects_) {
      AddCondition(word == "prime"
                       ? Formula::Of(Formula::kPrime, {Value(field)})
                       : Formula::Of(Formula::kEqual, {Formula::Of(Formula::kRemainder,
                                                                   {Value(field), Formula::Of(2)}),
                                                       Formula::Of(word == "odd" ? 1 : 0)}));
    }
    return true;
  }

  // The field that a rule among items is about, or kNone after a failure.
  int Repeated(int field, bool of_letters) {
    const Field& facts = format_.fields[field];
    if (of_letters && facts.kind == Field::kString) return format_.PartOf(field).letter();
    if (of_letters && facts.kind != Field::kLetter)
      line_.Fail(facts.name + " has no letters", start_);
    if (facts.repeat == kNone) line_.Fail(facts.name + " is not repeated", start_);
    return line_.status().ok() ? field : kNone;
  }

  void ReadOrder() {
    const bool sorted = Lower(line_.Take().text) == "sorted";
    const bool of_letters = line_.Skip("letters");
    const Rule::Kind kind = !sorted                   ? Rule::kDistinct
                            : line_.Skip("downwards") ? Rule::kFalling
                                                      : Rule::kRising;
    for (const int subject : subjects_) {
      const int field = Repeated(subject, of_letters);
      if (field == kNone) return;
      if (sorted && format_.fields[field].kind == Field::kString)
        return line_.Fail("strings cannot be sorted; `sorted letters` sorts within each", start_);
      AddRule(format_, {kind, field});
    }
  }

  void ReadOnce() {
    const std::string letter = Unescaped(line_.Peek().text);
    if (line_.Peek().kind != Token::kQuoted || letter.size() != 1)
      return line_.Want("one letter in quotes");
    line_.Take();
    const bool in_all = line_.Skip("in all");
    for (const int subject : subjects_) {
      const int field = Repeated(subject, true);
      if (field == kNone) return;
      const int repeat = format_.fields[field].repeat;
      const int outer = format_.fields[repeat].repeat;
      AddRule(format_, {Rule::kOnce, field, in_all && outer != kNone ? outer : repeat,
                        static_cast<unsigned char>(letter[0])});
    }
  }

  bool ReadProperty() {
    if (line_.Sees("distinct") || line_.Sees("sorted")) {
      ReadOrder();
    } else if (line_.Skip("one")) {
      ReadOnce();
    } else if (line_.Skip("permutation")) {
      for (const int field : subjects_) {
        if (Repeated(field, false) == kNone) break;
        AddRange(field, {start_, Formula::Of(1), false, Value(format_.fields[field].repeat)});
        AddRule(format_, {Rule::kDistinct, field});
      }
    } else if (line_.Skip("parents of a tree")) {
      if (Repeated(subjects_[0], false) != kNone)
        AddRule(format_, ReadVertices(kNone, subjects_[0]));
    } else if (line_.Skip("a number")) {
      const bool may_be_zero = line_.Skip("from 0");
      const int zeros = line_.Skip("up to 10 ^") ? line_.ReadWhole(1, kLongestNumber) : 0;
      for (const int field : subjects_) {
        if (format_.fields[field].kind != Field::kString)
          line_.Fail("this is for a string of digits, as in `1..101 of [0-9], a number`", start_);
        AddRule(format_, {.kind = Rule::kLongNumber,
                          .field = field,
                          .offset = zeros,
                          .may_be_zero = may_be_zero});
      }
    } else {
      return ReadComparison();
    }
    return true;
  }

  LineReader& line_;
  Format& format_;
  const Names& names_;
  Token start_;  // Of the item.
  std::vector<int> subjects_;
  std::vector<std::pair<Chain, Token>> chains_;
};

}  // namespace

void ReadNotes(LineReader& line, Format& format, const Names& names, int only_value) {
  NoteReader(line, format, names).Run(only_value);
}

void ReadLength(LineReader& line, Format& format, int repeat) {
  ApplyLength(line, format, repeat, Extent::Read(line));
}

int AddUnknown(Format& format, Field::Kind kind) {
  format.fields.push_back({.kind = kind, .guessed_least = true, .guessed_most = true});
  return static_cast<int>(format.fields.size()) - 1;
}

}  // namespace crosscheck::inputs
