#include "inputs/describe.h"
#include "statement/prose_rules.h"

namespace crosscheck::statement {
namespace {

// The number of a test case is repeated too, but is no item of a list.
bool IsListed(const inputs::Field& field) { return IsRepeated(field) && IsNumber(field); }

bool MakeDiffer(Interpretation& reading, const std::vector<int>& fields) {
  for (size_t i = 0; i < fields.size(); ++i) {
    for (size_t j = 0; j < i; ++j) {
      if (!reading.TryNote("x0 != x1", {fields[i], fields[j]})) return false;
    }
  }
  return true;
}

void ReadPermutations(Prose& prose) {
  static const Pattern permutation = ProsePattern(
      R"(permutations?(?: V\d+)?(?: of(?: the| all| first| integers| numbers| length| size| from)* (?:\( )?{NUM}(?: (?:to|through|\.\.\.|,|{NUM}))*(?: \))?(?: elements| integers| numbers)?)?)");
  Interpretation& reading = prose.reading;
  prose.Apply(permutation, [&](const Prose::Match& match) {
    // "The length of the permutation" leaves the rule to the sentence that has its elements.
    static const Pattern size = ProsePattern(
        "(?:lengths?|sizes?|number of [a-z]+) (?:of|in)(?: the| an?| each)?(?: [a-z]+)?$");
    if (size.Search(Trim(match.before))) return true;
    std::vector<int> fields = prose.FieldsIn(match["0"]);
    std::erase_if(fields, [&](int field) { return !IsListed(reading.field(field)); });
    if (fields.empty()) fields = prose.SubjectsOf(match, IsListed);
    if (fields.empty() && reading.Values(IsListed).size() == 1) fields = reading.Values(IsListed);
    return !fields.empty() && std::ranges::all_of(fields, [&](int field) {
      const Formula value = reading.format().FormulaOf(field);
      const Formula length = reading.LengthOf(reading.field(field).repeat);
      const auto is_from = [&](int first, Formula::Op last) {
        return reading.Try([&](inputs::Format& format) {
          inputs::AddRule(format, {inputs::Rule::kDistinct, field});
          return inputs::AddChain(
              format, {{{Formula::Of(first)}, {value}, {length}}, {{Formula::kAtMost}, {last}}});
        });
      };
      return (reading.field(field).least != 0 && is_from(1, Formula::kAtMost)) ||
             is_from(0, Formula::kLess);
    });
  });
}

// "All names are distinct", where a line has a name and a number. Otherwise it gives `fields`.
std::vector<int> NamedByNoun(const Prose& prose, const Prose::Match& match,
                             const std::vector<int>& fields) {
  static const Pattern text = ProsePattern(
      "(?:names|words|strings)(?: of the [a-z]+| in the input)?(?: are| will be)(?: all)? "
      "*$|(?:same|distinct|different|unique) names?");
  const std::vector<int> strings = prose.reading.Values([](const inputs::Field& field) {
    return IsRepeated(field) && field.kind == inputs::Field::kString;
  });
  const bool is_text = text.Search(match.before) || text.Search(match["0"] + match.after);
  return strings.size() == 1 && is_text ? strings : fields;
}

void ReadDistinct(Prose& prose) {
  static const Pattern distinct = ProsePattern(
      "(?<!number of |not |necessarily |be |the | a )(?:pairwise |mutually |all "
      ")?(?:distinct|different|unique)(?! from| than| ways)(?: from each other)?|(?<=will be |must "
      "be |to be )(?:pairwise )?(?:distinct|different|unique)|no two (?:[a-zV0-9]+ "
      "){1,4}?(?:(?:are|will be) (?:the same|equal|identical)|coincide|(?:have|share|occupy|will "
      "have|[a-z]+ (?:at|in|on)) (?:exactly )?the same(?: [a-z]+){1,2})|(?:no|without) "
      "duplicates|no [a-z]+ (?:appears|occurs|is listed) (?:more than "
      "once|twice)|(?:appears?|occurs?|(?:is|are) (?:listed|given|mentioned)) {MOST} once");
  static const Pattern together = ProsePattern(
      "points?|pairs?|pixels?|coordinates|positions?|cells?|squares?|locations?|spots?|places?|"
      "segments|intervals|edges");
  static const Pattern few = ProsePattern("(?:two|three|four)$");
  Interpretation& reading = prose.reading;
  prose.Apply(distinct, [&](const Prose::Match& match) {
    std::vector<int> fields =
        prose.SubjectsOf(match, [](const inputs::Field& /*any*/) { return true; });
    const bool are_few = fields.size() > 1 && (few.Search(Trim(match.before)) ||
                                               reading.field(fields[0]).repeat == kNone);
    // In "u, v and w, two distinct towns and a cost", the first two differ.
    if (are_few && Trim(match.before).ends_with("two")) fields.resize(2);
    if (are_few) {
      // The values of the sentence before are meant only by "they" and its like.
      static const Pattern these = ProsePattern("they|these|all|both|numbers|integers");
      return (!prose.introduction.fields.empty() ||
              !prose.FieldsIn(match.before + match.after).empty() || these.Search(match.before)) &&
             MakeDiffer(reading, fields);
    }
    fields = prose.SubjectsOf(match, IsRepeated);
    if (fields.size() != 1) fields = NamedByNoun(prose, match, fields);
    if (fields.size() == 1 &&
        (match.after.starts_with(" letters") || match.after.starts_with(" characters")))
      return reading.TryNote("x0 distinct letters", fields);
    if (fields.size() == 1) return reading.TryNote("x0 distinct", fields);
    if (fields.size() < 2 || !together.Search(match.before + match["0"] + match.after))
      return false;
    // A third value is more often a weight than a coordinate.
    return reading.TryNote(fields.size() > 2 && Lower(reading.field(fields[2]).name) == "z"
                               ? "(x0, x1, x2) distinct"
                               : "(x0, x1) distinct",
                           fields);
  });
}

void ReadSorted(Prose& prose) {
  static const Pattern sorted = ProsePattern(
      "(?<!not |necessarily |longest )(?:(?:sorted |ordered |given |listed )?(?:in )?(?:an? "
      ")?(?<strict>strictly )?(?<non>non "
      "?)?(?:increasing|ascending|(?<down>decreasing|descending))(?: order)?|sorted(?! by| in| "
      "lexico))");
  prose.Apply(sorted, [&](const Prose::Match& match) {
    const std::vector<int> fields = prose.SubjectsOf(match, IsListed);
    if (fields.size() != 1) return false;
    const bool is_weak = !match["non"].empty();
    const std::string order =
        Cat("x0 sorted", match["down"].empty() == is_weak ? " downwards" : "");
    // "Increasing" may or may not allow ties.
    const char* ties = !match["strict"].empty()                    ? ", distinct"
                       : is_weak || Contains(match["0"], "sorted") ? ""
                                                                   : ", distinct?";
    const bool shows_ties =
        !IsOneOf(inputs::Rule{inputs::Rule::kDistinct, fields[0]}, prose.reading.shown().rules);
    return prose.reading.TryNote(Cat(order, shows_ties && match["strict"].empty() ? "" : ties),
                                 fields);
  });
}

void ReadSingleLetters(Prose& prose) {
  static const Pattern once = ProsePattern(
      R"((?:exactly|precisely) one (?:[a-z]+ ){0,4}(?<letters>[QV]\d+(?:(?: ,| and| , and) (?:exactly )?one (?:[a-z]+ ){0,3}[QV]\d+)*)|)"
      R"((?<letters>[QV]\d+(?: and [QV]\d+)?) (?:each |will )?(?:appears?|occurs?) exactly once(?: each)?)");
  static const Pattern quoted = ProsePattern(R"([QV]\d+)");
  Interpretation& reading = prose.reading;
  prose.Apply(once, [&](const Prose::Match& match) {
    const std::vector<int> texts = reading.Values(IsText);
    bool is_used = texts.size() == 1;
    quoted.ForEach(match["letters"], [&](Pattern::Groups& found, Pattern::Span /*span*/) {
      const std::string note = "x0 one " + inputs::QuotedWord(prose.PieceOf(found["0"]).text);
      is_used =
          is_used && (reading.TryNote(note + " in all", texts) || reading.TryNote(note, texts));
    });
    return is_used;
  });
}

}  // namespace

void ReadListRules(Prose& prose) {
  ReadPermutations(prose);
  ReadDistinct(prose);
  ReadSorted(prose);
  ReadSingleLetters(prose);
}

}  // namespace crosscheck::statement
