#include "absl/strings/ascii.h"
#include "inputs/describe.h"
#include "statement/prose_rules.h"

namespace crosscheck::statement {
namespace {

using Match = Prose::Match;

bool HasDecimals(const inputs::Field& field) { return IsNumber(field) && field.decimals > 0; }
bool MayBeText(const inputs::Field& field) {
  return IsText(field) || (IsNumber(field) && !field.counts && field.decimals == 0);
}

// Those that the words speak of, or else the only one that there is.
std::vector<int> TextsOf(const Prose& prose, const Match& match) {
  const std::vector<int> texts = prose.SubjectsOf(match, IsText);
  std::vector<int> all = prose.reading.Values(IsText);
  static const Pattern every =
      ProsePattern("(?:both|all)(?: the| of the| given)? (?:strings|words)");
  if (every.Search(match.before)) return all;
  return !texts.empty() || (all.size() > 1 && !prose.introduction.fields.empty()) ? texts : all;
}

void ReadDecimals(Prose& prose) {
  static const Pattern real = ProsePattern(
      "(?:real|floating point|floating|decimal)(?: valued)? "
      "(?:numbers?|values?)|reals?|floats?|réels?|decimaltal|flyttal|reell[ae]n?|вещественн\\w+|"
      "действительн\\w+");
  static const Pattern decimals = ProsePattern(
      "(?:(?<most>{MOST})|exactly)? ?(?<count>{NUM}) (?:(?:decimal )?(?:digits?|places?|decimals?) "
      "(?:after|past|following|to the right of) the (?:decimal |radix "
      ")?(?:point|dot|separator)|decimals?(?: places?| digits?)?)");
  Interpretation& reading = prose.reading;
  std::vector<int> reals;
  prose.Apply(real, [&](const Match& match) {
    const std::vector<int> subjects = prose.SubjectsOf(
        match, [](const inputs::Field& field) { return IsNumber(field) && !field.counts; });
    if (!Contains(match.before, "all ")) Extend(reals, subjects);
    // How many decimals there are may follow.
    for (const int field : reals)
      std::ignore = HasDecimals(reading.field(field)) || reading.TryNote("x0 1 decimal?", {field});
    return true;
  });
  prose.Apply(decimals, [&](const Match& match) {
    const std::optional<Formula> count = prose.ValueOf(match["count"]);
    std::vector<int> fields = Contains(" " + match.before, " all ")
                                  ? std::vector<int>()
                                  : prose.SubjectsOf(match, HasDecimals);
    if (fields.empty()) fields = reading.Values(HasDecimals);
    return count && count->is_number() && !fields.empty() &&
           std::ranges::all_of(fields, [&](int field) {
             const bool exactly = match["most"].empty() && reading.field(field).keeps_zeros;
             return reading.TryNote(Cat("x0 ", exactly ? "exactly " : "",
                                        inputs::RealText(count->number), " decimals"),
                                    {field});
           });
  });
}

void ReadStrings(Prose& prose) {
  static const Pattern named = ProsePattern(
      "strings? (?:, )?(?<names>{NAMES})|(?<names>{NAMES}) (?:is an?|are) (?:[a-z]+ "
      "){0,2}strings?");
  static const Pattern unnamed = ProsePattern("strings?|characters|{NUM} digits");
  static const Pattern length_name = ProsePattern(
      R"(of length (?<name>[VR]\d+)|(?<name>[VR]\d+) (?:[a-z]+ ){0,3}(?:letters|characters))");
  Interpretation& reading = prose.reading;
  prose.Apply(named, [&](const Match& match) {
    std::vector<int> fields = prose.FieldsIn(match["names"]);
    // "Two integers and a string: n, m, s".
    if (fields.size() > 1 && !Contains(match["0"], "strings"))
      fields.erase(fields.begin() + (Contains(match.before, "integer") ? 0 : 1),
                   fields.end() - (Contains(match.before, "integer") ? 1 : 0));
    for (const int field : fields) reading.TryString(field);
    return false;
  });
  prose.Apply(unnamed, [&](const Match& match) {
    const std::vector<int>& own = prose.introduction.fields;
    // Letters on a line of their own are a list, and not a string.
    if (own.size() == 1 && MayBeText(reading.field(own[0])) && !match.before.ends_with("of the ") &&
        (!match.before.ends_with(" of ") || match["0"].ends_with("digits")) &&
        !Contains(prose.text(), "integer") &&
        (reading.field(own[0]).repeat == kNone ||
         reading.format().PartOf(reading.field(own[0]).repeat).parts[0].field != own[0]))
      reading.TryString(own[0]);
    return false;
  });
  prose.Apply(length_name, [&](const Match& match) {
    const std::vector<int>& mentions = prose.PieceOf(match["name"]).math.mentions;
    const std::vector<int> strings = TextsOf(prose, match);
    if (mentions.size() != 1 || strings.size() != 1) return false;
    const Mention& name = prose.sentence.mentions[mentions[0]];
    if (!reading.FieldsOf(name).empty() || !reading.TryString(strings[0])) return false;
    reading.length_names[name.name] = strings[0];
    return match["0"].starts_with("of length");
  });
}

std::string LettersFrom(char first, char last) {
  std::string letters;
  for (char letter = first; letter <= last && letter > 0 && letter < 127; ++letter)
    letters += letter;
  return letters;
}

// What the sentences say of one string.
struct Spelling {
  std::set<char> letters;
  std::set<std::string> words;
  bool has_class = false;  // Such as "lower-case letters", which an example must keep to.
};

class AlphabetReader {
 public:
  // With `is_known`, it uses up the words that speak of strings whose alphabet has been set.
  void Read(Prose& prose, bool is_known) {
    static const Pattern classes = ProsePattern(
        "(?:only )?(?:(?:(?:lower ?case|upper "
        "?case|small|capital|big|english|latin|alphabetic|lower|upper|-|and|or|/) )+(?:alphabet "
        ")?(?:letters?|characters?|alphabets?)|(?<!of )letters(?= (?:of|from) the)|(?<=of "
        ")letters|alphanumeric(?: characters)?)"
        "(?: (?:of|from|in) the (?:english|latin) alphabet)?(?: only)?");
    static const Pattern runs = ProsePattern(
        R"((?:from |between )?(?<first>[QEV]\d+) (?:to|through|(?<=between [QE]\d |between [QE]\d\d )and|-|—|\.\.\.|, \.\.\. ,) (?<last>[QEV]\d+))");
    static const Pattern named = ProsePattern(
        "(?:only )?(?:(?<![EV]\\d |[EV]\\d\\d |of the )digits|(?<=and |or |, )spaces|binary(?= "
        "strings?)|zero(?:e)?s and ones|(?:dots?|periods?)(?! product)|question "
        "marks?|asterisks?|underscores?)");
    static const Pattern listed = ProsePattern(
        R"((?:(?:being|is|are|either|characters?|letters?|digits|of|only) )+(?<list>[QVE]\d+(?:(?: ,| , or| or| , and| and) [QVE]\d+)+)|(?:only |either )*(?<list>Q\d+))");
    const auto add = [&](const Match& match, const std::string& letters, bool is_class,
                         const std::string& word = "") {
      const std::vector<int> texts = TextsOf(prose, match);
      if (is_known)
        return !texts.empty() &&
               std::ranges::all_of(texts, [&](int field) { return known_.contains(field); });
      for (const int field : texts) {
        Spelling& spelling = spellings_[field];
        spelling.letters.insert(letters.begin(), letters.end());
        spelling.has_class |= is_class;
        if (!word.empty()) spelling.words.insert(word);
      }
      return false;
    };
    prose.Apply(classes, [&](const Match& match) {
      const std::string& words = match["0"];
      const bool lower = Contains(words, "lower") || Contains(words, "small");
      const bool upper =
          Contains(words, "upper") || Contains(words, "capital") || Contains(words, "big");
      // "The letters a, b and c" are only those.
      if (!lower && !upper &&
          (match.after.starts_with(" Q") || match.after.starts_with(" V") ||
           match.before.ends_with("number of ")))
        return false;
      return add(match,
                 Cat(lower || !upper ? LettersFrom('a', 'z') : "",
                     upper || !lower ? LettersFrom('A', 'Z') : "",
                     Contains(words, "numeric") ? LettersFrom('0', '9') : ""),
                 true);
    });
    prose.Apply(runs, [&](const Match& match) {
      const std::string& first = prose.PieceOf(match["first"]).text;
      const std::string& last = prose.PieceOf(match["last"]).text;
      return first.size() == 1 && last.size() == 1 &&
             (match["first"][0] == 'Q' || Contains(match.before, "digits") ||
              match.before.ends_with("characters ") || match.before.ends_with("letters ")) &&
             add(match, LettersFrom(first[0], last[0]), true);
    });
    prose.Apply(listed, [&](const Match& match) {
      const std::string list = match["list"];
      bool is_used = true;
      for (const std::string_view word : Words(list)) {
        if (!absl::ascii_isupper(word[0])) continue;
        const Piece& piece = prose.PieceOf(word);
        std::vector<std::string> texts = {piece.text};
        if (word[0] == 'V')
          texts = Mapped(piece.math.mentions,
                         [&](int place) { return prose.sentence.mentions[place].name; });
        if (word[0] != 'Q' &&
            (!prose.FieldsIn(word).empty() ||
             std::ranges::any_of(texts, [](const std::string& one) { return one.size() != 1; })))
          return false;
        for (const std::string& text : texts) {
          const bool is_run = text.size() == 3 && text[1] == '-';
          is_used &= add(match,
                         is_run             ? LettersFrom(text[0], text[2])
                         : text.size() == 1 ? text
                                            : "",
                         is_run, is_run ? "" : text);
        }
      }
      return is_used;
    });
    prose.Apply(named, [&](const Match& match) {
      const std::string& word = match["0"];
      const bool lists_them = match.after.starts_with(" Q") || match.after.starts_with(" E") ||
                              match.after.starts_with(" from") || match.after.starts_with(" _");
      return add(match,
                 word.ends_with("digits")   ? (lists_them ? "" : LettersFrom('0', '9'))
                 : word.ends_with("spaces") ? " "
                 : Contains(word, "binary") || Contains(word, "ones") ? "01"
                 : Contains(word, "question")                         ? "?"
                 : Contains(word, "asterisk")                         ? "*"
                 : Contains(word, "underscore")                       ? "_"
                                                                      : ".",
                 false);
    });
  }

  void Settle(Interpretation& reading) {
    for (auto& [field, spelling] : spellings_) {
      std::erase_if(spelling.words,
                    [](const std::string& word) { return word.empty() || Contains(word, " "); });
      const bool has_words = std::ranges::any_of(
          spelling.words, [](const std::string& word) { return word.size() > 1; });
      const std::string letters(spelling.letters.begin(), spelling.letters.end());
      const bool is_set =
          (has_words && !spelling.has_class &&
           reading.TryNote("x0 one of " + Join(Mapped(spelling.words, inputs::QuotedWord), " "),
                           {field})) ||
          (!letters.empty() && reading.TryNote("x0 " + inputs::AlphabetText(letters), {field}));
      // The statement may have explained only some letters, and the examples then give the rest.
      if (!is_set && !spelling.has_class && !has_words && !letters.empty())
        reading.TryNote(Cat("x0 ", inputs::AlphabetText(letters), "?"), {field});
      if (is_set || (!spelling.has_class && !has_words)) known_.insert(field);
    }
  }

 private:
  std::map<int, Spelling> spellings_;
  std::set<int> known_;
};

}  // namespace

void ReadKinds(Prose& prose) {
  ReadDecimals(prose);
  ReadStrings(prose);
}

void ReadAlphabets(std::span<Prose> sentences) {
  AlphabetReader reader;
  for (Prose& prose : sentences) reader.Read(prose, false);
  if (!sentences.empty()) reader.Settle(sentences[0].reading);
  static const Pattern no_zero = ProsePattern(
      "(?:(?:does not|doesnt|do not) (?:contain|have)|without|no)(?: any)? leading zeroe?s?");
  for (Prose& prose : sentences) {
    reader.Read(prose, true);
    // Only a string of digits could have one.
    prose.Apply(no_zero, [&](const Match& match) {
      return std::ranges::all_of(prose.SubjectsOf(match, IsText), [&](int field) {
        return prose.reading.TryNote("x0 a number", {field});
      });
    });
  }
}

}  // namespace crosscheck::statement
