#include "statement/prose.h"

#include "statement/relations.h"

namespace crosscheck::statement {
namespace {

constexpr std::string_view kNumberWords =
    "zero one two three four five six seven eight nine ten eleven twelve";

char LetterFor(const Piece& piece) {
  if (piece.kind == Piece::kQuoted) return 'Q';
  if (piece.math.kind != Math::kTerms) return 'R';
  return std::ranges::all_of(piece.math.chain.terms[0],
                             [](const Formula& term) { return term.op == Formula::kField; })
             ? 'V'
             : 'E';
}

}  // namespace

Pattern ProsePattern(std::string_view words) {
  std::string pattern(words);
  for (const auto& [name, meaning] : std::vector<std::pair<std::string_view, std::string>>{
           {"{NUM}", Cat(R"([EV]\d+|)", Join(Words(kNumberWords), "|"))},
           {"{NAMES}", R"([VR]\d+(?:(?: ,| and| , and)? [VR]\d+)*)"},
           {"{MOST}",
            "(?:(?:does|do|will|shall|must) not|doesnt|dont|wont|cannot|(?:will )?never|not) "
            "exceed(?:s|ing)?|at most|up to|"
            "(?:(?:will |must )?not be|no|not|never) (?:more|greater|larger|longer|bigger|higher) "
            "than|"
            "(?:less|smaller) than or equal to|bounded by|an? maximum(?: length| value)? of|<="},
           {"{LEAST}",
            "at least|(?:no|not) (?:less|fewer|smaller|shorter) than|(?:greater|larger) than or "
            "equal to|>="}})
    pattern = ReplaceAll(pattern, name, Cat("(?:", meaning, ")"));
  return *Pattern::Compile(Cat(R"((?<!\S)(?:)", pattern, R"()(?!\S))"));
}

Prose::Prose(const Sentence& sentence, Introduction introduction, std::vector<int> earlier,
             Interpretation& reading)
    : sentence(sentence),
      introduction(std::move(introduction)),
      reading(reading),
      earlier_(std::move(earlier)) {
  std::vector<std::string> words;
  for (size_t i = 0; i < sentence.pieces.size(); ++i) {
    const Piece& piece = sentence.pieces[i];
    if (piece.kind == Piece::kMath || piece.kind == Piece::kQuoted) {
      words.push_back(Cat(std::string(1, LetterFor(piece)), i));
    } else if (piece.kind == Piece::kWord ||
               !IsOneOf(piece.text, Words(". ! { } _ * \\{ \\} \\ ' ’ \""))) {
      words.push_back(piece.text);
    }
  }
  static const Pattern aside =
      *Pattern::Compile(R"( ?\( (?:(?:R\d+|[,;]|and|for|all|each|every) )+\))");
  static const Pattern hyphen = *Pattern::Compile(
      R"((?<=[a-z]) - (?=separated|negative|decreasing|increasing|empty|zero|case|loops?|point|edges|way|based|indexed))");
  text_ = hyphen.Replace(aside.Replace(Join(words, " "), ""), " ");
  static const Pattern called = ProsePattern(R"((?<noun>[a-z]{4,}) (?<name>V\d+))");
  called.ForEach(text_, [&](Pattern::Groups& found, Pattern::Span /*span*/) {
    for (const int field : FieldsIn(found["name"])) reading.nouns[found["noun"]].insert(field);
  });
}

void Prose::Apply(const Pattern& pattern, const std::function<bool(const Match&)>& rule) {
  const std::string text = text_;
  pattern.ForEach(text, [&](Pattern::Groups& groups, Pattern::Span span) {
    if (!rule({groups, text.substr(0, span.begin), text.substr(span.end)})) return;
    std::replace_if(
        text_.begin() + static_cast<ptrdiff_t>(span.begin),
        text_.begin() + static_cast<ptrdiff_t>(span.end), [](char letter) { return letter != ' '; },
        '_');
  });
}

const Piece& Prose::PieceOf(std::string_view word) const {
  return sentence.pieces[std::stoul(std::string(word.substr(1)))];
}

std::vector<int> Prose::FieldsIn(std::string_view words) const {
  static const Pattern names = ProsePattern(R"([VR]\d+)");
  std::vector<int> fields;
  names.ForEach(words, [&](Pattern::Groups& found, Pattern::Span /*span*/) {
    for (const int place : PieceOf(found["0"]).math.mentions) {
      if (introduction.counts.contains(place) || sentence.mentions[place].is_ordinal) continue;
      for (const int field : reading.FieldsOf(sentence.mentions[place])) {
        if (!IsOneOf(field, fields) &&
            (found["0"][0] == 'V' || IsOneOf(field, introduction.fields)))
          fields.push_back(field);
      }
    }
  });
  return fields;
}

std::optional<int> Prose::FieldCalled(std::string_view words) const {
  std::set<int> fields;
  for (const std::string_view word : Words(words)) {
    const auto found = reading.nouns.find(
        std::string(word.substr(0, word.size() - (word.ends_with('s') ? 1 : 0))));
    if (found != reading.nouns.end()) fields.insert(found->second.begin(), found->second.end());
  }
  return fields.size() == 1 ? std::optional(*fields.begin()) : std::nullopt;
}

std::vector<int> Prose::Subjects() const {
  std::vector<int> fields = introduction.fields;
  for (const Mention& mention : sentence.mentions) {
    for (const int field : reading.FieldsOf(mention)) {
      if (!IsOneOf(field, fields) && (introduction.fields.empty() || !reading.field(field).counts))
        fields.push_back(field);
    }
  }
  return fields.empty() ? earlier_ : fields;
}

std::vector<int> Prose::SubjectsOf(const Match& match, const FieldTest& wanted) const {
  static const Pattern following = ProsePattern(
      "^(?:(?:_+|space|separated|positive|non|negative|distinct|different|whole|real|integers?|"
      "numbers?|values?|elements?|strings?|array|sequence|[,:]) )*(?<names>{NAMES})");
  static const Pattern names = ProsePattern("{NAMES}");
  std::vector<std::vector<int>> candidates;
  if (auto found = following.Search(Trim(match.after)))
    candidates.push_back(FieldsIn((*found)["names"]));
  const auto named_before = std::ssize(candidates);
  names.ForEach(match.before, [&](Pattern::Groups& found, Pattern::Span /*span*/) {
    candidates.insert(candidates.begin() + named_before, FieldsIn(found["0"]));
  });
  candidates.push_back(introduction.fields);
  if (introduction.fields.empty()) candidates.push_back(earlier_);
  for (std::vector<int>& fields : candidates) {
    std::erase_if(fields, [&](int field) { return !wanted(reading.field(field)); });
    if (!fields.empty()) return fields;
  }
  return {};
}

std::optional<Formula> Prose::ValueOf(std::string_view word) const {
  const std::vector<std::string_view> words = Words(kNumberWords);
  if (const auto number = std::ranges::find(words, word); number != words.end())
    return Formula::Of(static_cast<inputs::Real>(number - words.begin()));
  if (word.empty() || PieceOf(word).math.chain.terms[0].size() != 1) return std::nullopt;
  return WithFields(sentence, PieceOf(word).math.chain.terms[0][0], reading);
}

}  // namespace crosscheck::statement
