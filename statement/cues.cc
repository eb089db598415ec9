#include "statement/cues.h"

#include <set>
#include <span>

#include "absl/strings/numbers.h"
#include "base/pattern.h"

namespace crosscheck::statement {
namespace {

constexpr size_t kMostCues = 80;
// Fewer lines or values than this are described one by one.
constexpr int kLeastFixedCount = 5;

// Up to six.
std::string WordsAfter(const Sentence& sentence, size_t piece) {
  std::string words;
  for (size_t i = piece + 1; i < std::min(piece + 7, sentence.pieces.size()); ++i) {
    const Piece& next = sentence.pieces[i];
    if (next.kind != Piece::kWord && (next.text != "-" || words.empty())) break;
    Append(words, next.text, " ");
  }
  return words;
}

// Nothing if the words show that no count stands before them.
std::optional<Cue::Counted> CountedBy(const std::string& words) {
  static const Pattern lines = *Pattern::Compile(
      R"(^(?:\S+ )?(?:lines?|rows?|rader|raderna|lignes?|zeilen|líneas|строк\w*|рядк\w*|行)\b)");
  static const Pattern items = *Pattern::Compile(
      R"(\b(?:integers|numbers|elements|values|heltal|tal|entiers|nombres|zahlen|enteros|чис\w+)\b)");
  static const Pattern letters = *Pattern::Compile(
      R"(\b(?:characters|letters|digits|symbols|tecken|caractères|zeichen|символ\w*)\b)");
  static const Pattern no_count = *Pattern::Compile(
      R"(^(?:is|are|and|or|to|of|denot\w+|represent\w*|will|means|est|et|är|och|und|и|in|th|inclusive)\b|^$)");
  if (no_count.Search(words)) return std::nullopt;
  if (letters.Search(words) && !lines.Search(words)) return Cue::kLetters;
  return lines.Search(words) ? Cue::kLines : items.Search(words) ? Cue::kItems : Cue::kUnknown;
}

class CueFinder {
 public:
  CueFinder(const std::vector<Sentence>& sentences, const std::vector<QueryKind>& queries)
      : sentences_(sentences) {
    for (const QueryKind& kind : queries) in_queries_.insert(kind.names.begin(), kind.names.end());
  }

  Cues Run() {
    for (; place_ < sentences_.size() && cues_.list.size() < kMostCues; ++place_) {
      if (sentence().role == Section::kInput) AddSentence();
    }
    cues_.list.resize(std::min(cues_.list.size(), kMostCues));
    for (const Sentence& one : sentences_) {
      for (const Piece& piece : one.pieces) {
        if (piece.math.kind == Math::kChain &&
            (one.role == Section::kInput || one.role == Section::kConstraints))
          AddBounds(one, piece.math.chain);
      }
    }
    return std::move(cues_);
  }

 private:
  const Sentence& sentence() const { return sentences_[place_]; }

  bool Says(std::string_view words) const {
    return std::ranges::any_of(sentence().pieces, [&](const Piece& piece) {
      return piece.kind == Piece::kWord && IsOneOf(piece.text, Words(words));
    });
  }

  // Of the first name. "The first line of each test case" may be all that shows there are cases.
  bool CountsCases() const {
    if (std::ranges::any_of(sentence().mentions, [&](const Mention& one) {
          return one.name != sentence().mentions[0].name;
        }))
      return false;
    return (Says("cases testcases tests") && Says("number contains")) ||
           (Lower(sentence().mentions[0].name) == "t" && place_ + 1 < sentences_.size() &&
            Contains(sentences_[place_ + 1].text, "ach test"));
  }

  bool CountsBlocks(size_t piece) const {
    static const Pattern block =
        *Pattern::Compile(R"(^(\w+)s .*\n(?i)each \1 (?:\S+ ){1,5}(?:lines|rows)\b)");
    return place_ + 1 < sentences_.size() &&
           block.Search(Cat(WordsAfter(sentence(), piece), "\n", sentences_[place_ + 1].text));
  }

  bool IsKnown(const std::string& name) const {
    return known_.contains(name) || (name.size() == 2 && known_.contains(name.substr(0, 1)) &&
                                     known_.contains(name.substr(1)));
  }

  // Either number of "3 lines of 3 characters".
  bool IsSideOfGrid(size_t piece) const {
    return WordsAfter(sentence(), piece) == "lines of " ||
           (piece >= 3 && WordsAfter(sentence(), piece - 3) == "lines of ");
  }

  bool AreKnown(const Math& math) const {
    return std::ranges::all_of(math.mentions, [&](int place) {
      const Mention& mention = sentence().mentions[place];
      return IsKnown(FieldName(mention.name)) && !mention.is_ordinal;
    });
  }

  // In "an array a of length n", the count stands after the name, which is at `name`.
  bool AddLengthOfList(size_t name) {
    const std::vector<Piece>& pieces = sentence().pieces;
    if (name == 0 || name + 3 >= pieces.size() || AreKnown(pieces[name].math) ||
        !IsOneOf(pieces[name - 1].text, Words("array permutation")) ||
        !IsOneOf(WordsAfter(sentence(), name), std::array{"of length ", "of size "}))
      return false;
    const Math& length = pieces[name + 3].math;
    if (pieces[name + 3].kind != Piece::kMath || length.kind != Math::kTerms || !AreKnown(length))
      return false;
    cues_.list.push_back({.kind = Cue::kCount,
                          .sentence = place_,
                          .count = length.chain.terms[0][0],
                          .counted = Cue::kItems});
    return true;
  }

  void AddSentence() {
    for (const Mention& mention : sentence().mentions) {
      if (mention.is_ordinal && !known_.contains(mention.name)) indexes_.insert(mention.name);
      for (const char letter :
           mention.has_running_index() && !mention.is_in_list ? mention.index : "")
        indexes_.insert(std::string(1, letter));
    }
    bool was_announced = false;
    for (size_t i = 0; i < sentence().pieces.size(); ++i) {
      const Math& math = sentence().pieces[i].math;
      if (sentence().pieces[i].kind != Piece::kMath) continue;
      const bool is_one = math.kind == Math::kTerms && math.chain.terms[0].size() == 1 &&
                          (!math.mentions.empty() || math.chain.terms[0][0].number >=
                                                         (IsSideOfGrid(i) ? 2 : kLeastFixedCount));
      const bool is_list = AddLengthOfList(i);
      if (const auto counted =
              is_one && AreKnown(math) ? CountedBy(WordsAfter(sentence(), i)) : std::nullopt)
        cues_.list.push_back({.kind = Cue::kCount,
                              .sentence = place_,
                              .count = math.chain.terms[0][0],
                              .counted = *counted,
                              .counts_blocks = *counted == Cue::kUnknown && CountsBlocks(i)});
      const bool is_string =
          i > 0 && IsOneOf(sentence().pieces[i - 1].text,
                           Words("string strings word sträng chaîne строка строку"));
      const auto before = std::span(sentence().pieces).first(i).last(std::min<size_t>(i, 3));
      const bool is_in_gloss = std::ranges::any_of(
          before, [](const Piece& piece) { return piece.text == "of" || piece.text == "in"; });
      // "The last line has an integer u" brings in a new u, whatever had that name before.
      const bool is_announced =
          math.kind == Math::kTerms && i > 0 && !is_in_gloss &&
          (IsOneOf(sentence().pieces[i - 1].text,
                   Words("integer integers number numbers string strings")) ||
           (was_announced && IsOneOf(sentence().pieces[i - 1].text, Words("and ,")))) &&
          !(i > 1 && IsOneOf(sentence().pieces[i - 2].text, Words("each every all any some"))) &&
          Says("line lines contains rows");
      was_announced = is_announced;
      for (const int place : math.mentions) {
        Mention mention = sentence().mentions[place];
        mention.is_in_list |= is_list;
        AddMention(mention, is_string, is_announced, is_in_gloss);
      }
    }
  }

  void AddMention(const Mention& mention, bool is_string, bool is_announced, bool is_in_gloss) {
    const std::string base = FieldName(mention.name);
    if (mention.is_ordinal ||
        (!is_announced &&
         (in_queries_.contains(base) || (indexes_.contains(base) && mention.index.empty()))))
      return;
    // a_{i,1} is a1 in each item.
    const bool is_in_item = mention.index.size() == 3 &&
                            Mention{"", mention.index.substr(0, 1)}.has_running_index() &&
                            mention.index[2] <= '9';
    // After m and l, t_m and t_l are two values.
    const bool is_any = mention.is_in_list ||
                        (mention.has_running_index() &&
                         !(is_announced && mention.index > "j" && known_.contains(mention.index)));
    const bool is_indexed = is_any || is_in_item;
    const std::string name =
        is_any ? base : FieldName(mention.name, mention.index.substr(is_in_item ? 2 : 0));
    // "The length of the array a" came before its place.
    if (is_announced && std::erase_if(cues_.list, [&](const Cue& cue) {
                          return cue.name == name && cue.sentence != place_ &&
                                 only_named_.contains(name);
                        }) > 0)
      known_.erase(name);
    // After x_1 and x_2, x_i stands for both.
    const bool is_reused =
        IsKnown(base) || known_.contains(name) || (is_any && families_.contains(base));
    if (is_reused && (!is_announced || std::ranges::any_of(cues_.list, [&](const Cue& cue) {
          return cue.name == name && cue.sentence == place_;
        })))
      return;
    known_.insert(name);
    only_named_.erase(name);
    if (is_in_gloss && !is_indexed && !(cues_.list.empty() && CountsCases()))
      only_named_.insert(name);
    if (name != base) families_.insert(base);
    if (int first = 0; mention.is_in_list && absl::SimpleAtoi(mention.index, &first))
      cues_.first_indexes[name] = first;
    cues_.list.push_back({Cue::kName, place_, name, is_indexed, is_string,
                          cues_.list.empty() && CountsCases(),
                          is_reused || Says("guaranteed assume")});
  }

  void AddBounds(const Sentence& one, const inputs::Chain& chain) {
    if (std::ranges::any_of(
            chain.links, [](auto link) { return link.op > Formula::kAtMost || link.reversed; }) ||
        chain.terms.front().empty() || chain.terms.back().empty())
      return;
    for (const std::vector<Formula>& terms : chain.terms) {
      for (const Formula& term : terms) {
        if (term.op != Formula::kField) continue;
        const Mention& mention = one.mentions[term.field];
        for (Cue& cue : cues_.list) {
          if (cue.name != FieldName(mention.name) &&
              cue.name != FieldName(mention.name, mention.index))
            continue;
          if (cue.sentence > static_cast<size_t>(&one - sentences_.data())
                  ? cue.is_doubtful
                  : cue.bounds.high < inputs::Interval::kOpen)
            continue;
          cue.is_indexed |= mention.has_running_index() && cue.name == FieldName(mention.name);
          if (chain.terms.front()[0].is_number()) cue.bounds.low = chain.terms.front()[0].number;
          if (chain.terms.back()[0].is_number()) cue.bounds.high = chain.terms.back()[0].number;
        }
      }
    }
  }

  const std::vector<Sentence>& sentences_;
  size_t place_ = 0;
  std::set<std::string> known_;
  std::set<std::string> only_named_;
  std::set<std::string> in_queries_;
  std::set<std::string> indexes_;
  std::set<std::string> families_;
  Cues cues_;
};

}  // namespace

std::optional<Formula> Cue::CountBy(const std::vector<Sentence>& sentences,
                                    const std::function<int(const std::string&)>& field_of) const {
  const std::function<bool(Formula&)> bind = [&](Formula& formula) {
    if (formula.op != Formula::kField) return std::ranges::all_of(formula.parts, bind);
    formula.field = field_of(FieldName(sentences[sentence].mentions[formula.field].name));
    return formula.field != kNone;
  };
  Formula bound = count;
  return bind(bound) ? std::optional(bound) : std::nullopt;
}

Cues CuesIn(const std::vector<Sentence>& sentences, const std::vector<QueryKind>& queries) {
  return CueFinder(sentences, queries).Run();
}

}  // namespace crosscheck::statement
