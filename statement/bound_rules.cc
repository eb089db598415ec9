#include "statement/prose_rules.h"
#include "statement/relations.h"

namespace crosscheck::statement {
namespace {

using Link = inputs::Chain::Link;

bool IsString(const inputs::Field& field) { return field.kind == inputs::Field::kString; }

bool IsAboutTheAnswer(const Prose::Match& match) {
  static const Pattern answer = ProsePattern("answers?|results?|output");
  return answer.Search(match.before).has_value();
}

std::vector<int> StringsOf(const Prose& prose, const Prose::Match& match) {
  const std::vector<int> strings = prose.SubjectsOf(match, IsString);
  return strings.empty() && prose.reading.Values(IsString).size() == 1
             ? prose.reading.Values(IsString)
             : strings;
}

std::vector<Formula> LengthsOf(const Prose& prose, const std::vector<int>& strings) {
  const inputs::Format& format = prose.reading.format();
  return Mapped(strings,
                [&](int string) { return format.FormulaOf(format.PartOf(string).length()); });
}

// Two words of two letters do not show that n words have n letters, if the length has a bound of
// its own.
void UntieIfByChance(int string, Interpretation& reading) {
  const int count = reading.format().PartOf(string).parts[0].tie.field;
  if (count == kNone || reading.shown().fields[count].least != reading.shown().fields[count].most)
    return;
  reading.Try([&](inputs::Format& format) {
    format.PartOf(string).parts[0].tie = {};
    format.Link();
    return absl::OkStatus();
  });
}

// What a bound in words is about. Empty if it counts something else, as "at most one edge" does.
std::vector<Formula> BoundedBy(const Prose& prose, const Prose::Match& match) {
  static const Pattern letters = ProsePattern(
      "^(?:and (?:{MOST}|{LEAST}) {NUM} )?(?:(?:[a-z_]+ ){0,3}|(?:[a-z]*case |and |or |english "
      "|latin )+)(?:characters?|letters?|digits|symbols|tecken|caractères|zeichen|символов)");
  static const Pattern length = ProsePattern("lengths?|longer");
  static const Pattern clause_end = ProsePattern(
      R"(^(?:$|[,;:()—-]|and|inclusive|inclusively|in absolute|by absolute|each|separated|which|that|where|[a-z]+ing|qui|pour|_+))");
  static const Pattern every = ProsePattern(
      "(?:all|each|every)(?: [a-z_]+){0,4}? (?:numbers|integers|values|coordinates?|_+)|^all "
      "[a-z]+s are");
  static const Pattern named =
      ProsePattern(R"(V\d+(?: (?:is|are|will|be|both|all|each|an?|integers?|lies?|must))*$)");
  Interpretation& reading = prose.reading;
  const std::string after(Trim(match.after));
  if (IsAboutTheAnswer(match)) return {};
  if (letters.Search(after) ||
      (length.Search(match.before + match["0"]) && !StringsOf(prose, match).empty())) {
    for (const int string : StringsOf(prose, match)) UntieIfByChance(string, reading);
    return LengthsOf(prose, StringsOf(prose, match));
  }
  if (!after.empty() && !clause_end.Search(after)) return {};
  std::vector<int> fields = prose.SubjectsOf({{}, match.before, ""}, IsNumber);
  const auto is_open = [&](const inputs::Field& field) {
    return IsNumber(field) && field.guessed_most;
  };
  if (!named.Search(Trim(match.before))) {
    const bool is_for_all = every.Search(match.before) && prose.introduction.fields.empty();
    if (is_for_all || fields.empty()) fields = reading.Values(is_open);
    // "All real numbers", whose words have been used.
    const auto is_whole = [&](int one) { return reading.field(one).decimals == 0; };
    if (is_for_all && Contains(match.before, "_") && !std::ranges::all_of(fields, is_whole))
      std::erase_if(fields, is_whole);
    if (std::ranges::any_of(fields, [&](int one) { return is_open(reading.field(one)); }))
      std::erase_if(fields, [&](int one) { return !is_open(reading.field(one)); });
  }
  return Mapped(fields, [&](int field) { return reading.format().FormulaOf(field); });
}

bool Compare(Prose& prose, const std::vector<Formula>& subjects, Link link,
             const std::optional<Formula>& bound) {
  return bound && !subjects.empty() && prose.reading.TryChain({{subjects, {*bound}}, {link}});
}

void ReadSums(Prose& prose) {
  static const Pattern sum = ProsePattern(
      R"((?<neither>neither the )?(?:sums?|total) (?<what>(?:(?:[VE]\d+|sums?|nor|of|the|all|values?|lengths?|numbers?|sizes?|strings?|words|characters|elements|and|,|over|across|for|in|among|on|)"
      R"(every|each|a|single|one|tests?|cases?|testcases?|queries|sets|data|input|file|given|these|is|are|will|be|guaranteed|to|both|also|respectively) )+?))"
      R"((?:{MOST}|(?(<neither>)exceeds?|(*FAIL))|(?<strict>less than|<)|(?<equal>equals?(?: to)?|exactly|=)) (?<bound>{NUM})(?: each)?)");
  static const Pattern whole = ProsePattern("tests?|cases|testcases|sets|input|file");
  static const Pattern within_one = ProsePattern("(?:each|every|single|one) (?:test ?)?case");
  static const Pattern formulas = ProsePattern(R"([VE]\d+)");
  prose.Apply(sum, [&](const Prose::Match& match) {
    const std::string what = match["what"];
    const bool of_lengths = Contains(what, "length") || Contains(what, "characters");
    const inputs::Format& format = prose.reading.format();
    std::vector<Formula> summands;
    bool are_known = !IsAboutTheAnswer(match);
    formulas.ForEach(what, [&](Pattern::Groups& found, Pattern::Span /*span*/) {
      for (const Formula& term : prose.PieceOf(found["0"]).math.chain.terms[0]) {
        const std::optional<Formula> summand = WithFields(prose.sentence, term, prose.reading);
        are_known &= summand.has_value();
        if (!summand) continue;
        const bool is_string =
            summand->op == Formula::kField && IsString(format.fields[summand->field]);
        // The t of "all t test cases" is not summed.
        if (summand->op != Formula::kField || format.fields[summand->field].repeat != kNone)
          summands.push_back(is_string ? LengthsOf(prose, {summand->field})[0] : *summand);
      }
    });
    if (summands.empty() && of_lengths) summands = LengthsOf(prose, prose.reading.Values(IsString));
    if (of_lengths && summands.size() == 2) summands = {Formula::Of(Formula::kAdd, summands)};
    const Formula::Op scope =
        whole.Search(what) && !within_one.Search(what) ? Formula::kTotal : Formula::kSum;
    const Formula::Op op = !match["strict"].empty()  ? Formula::kLess
                           : !match["equal"].empty() ? Formula::kEqual
                                                     : Formula::kAtMost;
    return are_known &&
           Compare(prose,
                   Mapped(summands, [&](const Formula& one) { return Formula::Of(scope, {one}); }),
                   {op}, prose.ValueOf(match["bound"]));
  });
}

// "The sum of all weights is at most 100".
void ReadSumsOfNouns(Prose& prose) {
  static const Pattern sum = ProsePattern(
      "(?:sum of(?: all| the)+|total) (?:[a-z]+ ){0,1}?(?<noun>[a-z]+)(?: of(?: all| the)+ "
      "[a-z]+)?(?: "
      "is| will be)? {MOST} (?<bound>{NUM})");
  prose.Apply(sum, [&](const Prose::Match& match) {
    const std::optional<int> field = prose.FieldCalled(match["noun"]);
    return field && IsNumber(prose.reading.field(*field)) && !IsAboutTheAnswer(match) &&
           Compare(prose, {Formula::Of(Formula::kSum, {prose.reading.format().FormulaOf(*field)})},
                   {Formula::kAtMost}, prose.ValueOf(match["bound"]));
  });
}

void ReadRanges(Prose& prose) {
  static const Pattern range = ProsePattern(
      "(?<!numbered |indexed |labeled |labelled |enumerated "
      ")(?:between|entre|mellan|zwischen|from|от|in (?:the )?range(?: of| from)?|ranging from) "
      "(?<least>{NUM}) (?:and|et|och|und|y|to|through|до) (?<most>{NUM})(?: ,? ?\\(? "
      "?inclusive(?:ly)?(?: \\))?)?");
  static const Pattern bound = ProsePattern(
      "(?:(?<most>{MOST})|(?<least>{LEAST})|(?:strictly )?(?:(?<below>(?:less|smaller|fewer) "
      "than|below)|(?:greater|larger|more) than|above)) (?<bound>{NUM})"
      "(?<absolute> (?:in|by) (?:their )?absolute values?)?");
  prose.Apply(range, [&](const Prose::Match& match) {
    const std::optional<Formula> least = prose.ValueOf(match["least"]);
    const std::optional<Formula> most = prose.ValueOf(match["most"]);
    const std::vector<Formula> subjects = BoundedBy(prose, match);
    // An edge goes "from u to v".
    if (!least || !most || !least->Fields().empty() || subjects.empty()) return false;
    return prose.reading.TryChain(
        {{{*least}, subjects, {*most}}, {{Formula::kAtMost}, {Formula::kAtMost}}});
  });
  prose.Apply(bound, [&](const Prose::Match& match) {
    const std::optional<Formula> limit = prose.ValueOf(match["bound"]);
    const std::vector<Formula> subjects = BoundedBy(prose, match);
    const bool is_upper = !match["most"].empty() || !match["below"].empty();
    const Formula::Op op =
        match["most"].empty() && match["least"].empty() ? Formula::kLess : Formula::kAtMost;
    if (match["absolute"].empty() && !Contains(match.before, "absolute value"))
      return Compare(prose, subjects, {op, !is_upper}, limit);
    return limit && is_upper && !subjects.empty() &&
           prose.reading.TryChain(
               {{{Formula::Of(Formula::kMultiply, {Formula::Of(-1), *limit})}, subjects, {*limit}},
                {{op}, {op}}});
  });
}

void ReadLengths(Prose& prose) {
  static const Pattern exact = ProsePattern(
      "of (?:the same |equal )?(?:length|size) (?:exactly )?(?<length>{NUM})|lengths? (?:of "
      "(?:\\S+ ){1,3})?(?:is|are|equals?) (?:exactly |equal to )?(?<length>{NUM})|(?:exactly "
      ")?(?<length>{NUM})(?= (?:[a-z_]+ ){0,3}(?:characters|letters|digits|symbols)(?!\\S))");
  static const Pattern empty =
      ProsePattern("(?<not>non ?empty|not empty)|(?:may|can|might) be empty|possibly empty");
  Interpretation& reading = prose.reading;
  prose.Apply(exact, [&](const Prose::Match& match) {
    const std::optional<Formula> length = prose.ValueOf(match["length"]);
    const std::vector<int> strings = StringsOf(prose, match);
    // A list has its length from the examples, or from a count in the sentence.
    if (strings.empty()) return length && !length->is_number();
    return length && std::ranges::all_of(strings, [&](int string) {
             return reading.Try([&](inputs::Format& format) {
               return inputs::SetLength(format, format.PartOf(string).length(), *length);
             });
           });
  });
  static const Pattern alike = ProsePattern(
      "(?:the same|equal) lengths?(?! {NUM})|lengths? (?:of (?:\\S+ ){1,4})?are (?:the "
      "same|equal)(?! to)");
  prose.Apply(alike, [&](const Prose::Match& /*match*/) {
    const std::vector<Formula> lengths = LengthsOf(prose, reading.Values(IsString));
    return lengths.size() == 2 && reading.Try([&](inputs::Format& format) {
      return inputs::SetLength(format, lengths[1].field, lengths[0]);
    });
  });
  prose.Apply(empty, [&](const Prose::Match& match) {
    const std::vector<Formula> lengths = LengthsOf(prose, StringsOf(prose, match));
    return lengths.empty() || Compare(prose, lengths, {Formula::kAtMost, true},
                                      Formula::Of(match["not"].empty() ? 0 : 1));
  });
}

void ReadKindsOfNumbers(Prose& prose) {
  static const Pattern kinds = ProsePattern(
      "(?<!if |number of |sum of |not )(?:positive|natural|non ?negative|non "
      "?zero|primes?|even|odd|(?:an? )?(?:divisible by|multiples? of) (?<divisor>{NUM}))");
  static const Pattern either =
      ProsePattern(R"((?:either )?(?<list>[EQ]\d+(?: , [EQ]\d+)*(?: ,)? or [EQ]\d+))");
  Interpretation& reading = prose.reading;
  prose.Apply(kinds, [&](const Prose::Match& match) {
    const std::string word = match["0"];
    const std::optional<Formula> divisor = prose.ValueOf(match["divisor"]);
    const std::vector<int> fields = prose.SubjectsOf(match, IsNumber);
    if (IsAboutTheAnswer(match) || Contains(" " + match.before, " sum of ") || fields.empty() ||
        (!match["divisor"].empty() && !divisor))
      return false;
    // In "n, m and p, the prime modulus", only one of them is.
    static const Pattern plural =
        ProsePattern("^(?:[a-z_]+ ){0,3}(?:integers|numbers|values|V\\d+)");
    static const Pattern are = ProsePattern("(?:are|be|all|both|and|or V\\d+(?: is)?)$");
    if (fields.size() > 1 && !plural.Search(Trim(match.after)) && !are.Search(Trim(match.before)))
      return false;
    // In "m or n is even", neither need be.
    if (static const Pattern one_of_two = ProsePattern(R"((?<a>V\d+) or (?<b>V\d+)(?: is)?$)");
        one_of_two.Search(Trim(match.before))) {
      const std::vector<int> both =
          prose.FieldsIn(match.before.substr(match.before.rfind(" or V") - 3));
      const int rest = word == "odd" ? 1 : 0;
      return both.size() == 2 && (word == "even" || word == "odd") &&
             reading.TryNote(Cat("x0 % 2 = ", rest, " or x1 % 2 = ", rest), both);
    }
    return std::ranges::all_of(fields, [&](int field) {
      if (divisor)
        return reading.TryChain(
            {{{Formula::Of(Formula::kRemainder, {reading.format().FormulaOf(field), *divisor})},
              {Formula::Of(0)}},
             {{Formula::kEqual}}});
      return reading.TryNote(word.ends_with("negative")        ? "x0 >= 0"
                             : word.ends_with("zero")          ? "x0 != 0"
                             : word.starts_with("prime")       ? "x0 prime"
                             : word == "even" || word == "odd" ? "x0 " + word
                                                               : "x0 > 0",
                             {field});
    });
  });
  prose.Apply(either, [&](const Prose::Match& match) {
    const std::string list = match["list"];
    std::string note = "x0 one of";
    for (const std::string_view word : Words(list)) {
      const std::optional<Formula> value = word[0] == 'E' ? prose.ValueOf(word) : std::nullopt;
      if (word[0] == 'E' || word[0] == 'Q')
        Append(note, " ",
               value && value->is_number() ? Cat(static_cast<double>(value->number))
                                           : prose.PieceOf(word).text);
    }
    if (note.find_first_not_of("-0123456789 ", 9) != std::string::npos ||
        !prose.SubjectsOf(match, IsText).empty())
      return false;
    const std::vector<int> fields = prose.SubjectsOf(match, IsNumber);
    return !fields.empty() &&
           std::ranges::all_of(fields, [&](int field) { return reading.TryNote(note, {field}); });
  });
}

}  // namespace

void ReadBounds(Prose& prose) {
  ReadSums(prose);
  ReadSumsOfNouns(prose);
  ReadRanges(prose);
  ReadLengths(prose);
  ReadKindsOfNumbers(prose);
}

}  // namespace crosscheck::statement
