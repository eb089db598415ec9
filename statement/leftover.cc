#include "statement/prose_rules.h"

namespace crosscheck::statement {
namespace {

// A rule may name its subject in a few words that no list has, such as "all the heights".
constexpr size_t kMostStrangeWords = 3;

// These sound like rules, and are none.
std::string WithoutHarmlessWords(const std::string& text) {
  static const Pattern harmless = ProsePattern(
      "(?:first and |one and )?only (?:input )?line|(?:either|only)(?= "
      "(?:(?:of|the|characters?|letters?) )*_)|(?:may|might|need) not "
      "(?:be|correspond|have)[^,;]*|only(?= (?:of |contains? |one |a |an |the "
      ")*(?:_|integer|number|string|line))|multiple (?:independent )?(?:test "
      "?cases|tests|lines|queries|sets|cases)|(?:the )?(?:maximum|minimum|total|largest|smallest) "
      "(?:[a-z]+ )?(?:number|amount|length|time|weight|cost) of|number of "
      "(?:distinct|different|unique)|(?:exactly )?(?:one|two|three|four|five|six|E\\d+)(?= "
      "(?:[a-z_]+ ){0,3}(?:lines?|integers?|numbers?|strings?|_+)(?!\\S))|exactly(?= "
      "V\\d+)|(?:no|without|without any) (?:white ?)?spaces?(?: in between| between them)?|the "
      "same line|type [EQ]\\d+|(?:if|when) R\\d+$|(?:one|two) way|(?:[a-z]+ ){1,2}[EV]\\d+ is "
      "(?:the|your) [^,;]*|has (?:the )?number E\\d+|for each [a-z]+ E\\d+(?: "
      "(?:\\.\\.\\.|,|[EV]\\d+))*|exactly one space|(?:(?:given|listed) )?(?:clockwise )?in "
      "(?:the|that|this|any|arbitrary) order[^,;]*|(?:are |is )?not necessarily [^,;)]*|it is "
      "allowed [^,;]*|(?:(?:note|it is possible) that )?(?:[^,;]* )?(?:may|might|can|could) "
      "(?:also )?(?:be|contain|have|appear|occur|exist|coincide|overlap|repeat|include|intersect)"
      "(?! only| at | no | reach| assumed| shown| prove)(?![^,;]*(?:only|at most|at least| not "
      "))[^,;]*|(?:numbered|indexed|labell?ed)(?: [a-z]+){0,4}? E\\d+(?: "
      "(?:(?:to|through|and|\\.\\.\\.|,) )*[EV]\\d+)*|(?:for|where(?= R)) (?:all |each |every |any "
      ")?(?:[VR]\\d+(?: (?:,|and|such that|with|\\.\\.\\.|E\\d+))*? ?)+|all (?:[a-z]+ "
      "){0,5}(?:are|is) (?:an )?integers?|between (?:the )?(?:[a-z]+ )?V\\d+ and (?:the "
      ")?(?:[a-z]+ )?V\\d+|between them|(?:we )?always (?:have|holds?)(?: that)?(?= "
      "R)|(?:in)?directly or (?:in)?directly");
  static const Pattern remark = ProsePattern(
      "in (?:either|both) directions?|the random number|, where an? [a-z]+ is [^,;]*$|"
      "(?<=_ ), meaning(?: that| it is| always)*(?= _)|(?:[a-z]+ ){1,4}wants to know "
      "(?:if|whether) .*|"
      "^(?:and )?(?:(?!guaranteed|assume|no |not |only|all )[a-z]+ ){1,7}(?:is|are) (?:located "
      "|rooted |stationed )?(?:at|in) (?:[a-z]+ ){1,3}E\\d+$|"
      "(?<=~ )and the tree is rooted at [a-z]+ E\\d+|^these are the [a-z]+ of the [a-z]+$|"
      "^note that (?:(?!only|no |not |never)[a-z_]+ )+(?:are allowed$|(?:may|can|might) "
      "(?!only|not)(?![^,;]*(?:only|at most|at least| not ))[^,;]*$)|"
      "(?:you (?:may|can) assume|^note) that it takes [^,;]*$");
  return remark.Replace(harmless.Replace(text, "~"), "~");
}

// "n, the number of towns" says what n means, and any word may serve for that.
std::string WithoutGlosses(const std::string& text) {
  static const Pattern gloss = ProsePattern(
      "(?:V\\d+ (?:(?:is|are) )?the|^this is the|—|-|:|\\(|[,(] (?:the|an?|its|their)|where (?:the "
      "[^,;]*?)?V\\d+ (?:is|are) "
      "(?:the|an?)|(?:denot|represent|describ|indicat|giv|specify|specifi|correspond|tell|show)(?:"
      "e|es|s|ing)?|mean(?:s|ing)"
      "?|stands? for)"
      "(?<![:(-]) [^,;)]*|[:(-] (?:the|an?) [^,;)]*");
  static const Pattern after_dash = ProsePattern("[—-] the [^;(]*");
  return gloss.Replace(after_dash.Replace(text, "~"), "~");
}

size_t StrangeWordsIn(std::string_view text) {
  static const std::vector<std::string_view> usual = Words(
      "a all also an and any are array as assume assumed at be both by can case cases consist "
      "consisting consists contain containing contains each edges element elements every for form "
      "forms from furthermore given graph guarantee guaranteed has have here hold holds in input "
      "integer integers is it its line lines long made may moreover note number numbers of on or "
      "other over satisfies satisfy sequence string strings test tests that the them there these "
      "they this those to undirected up value values we which will with written you additionally "
      "characters character letters letter length described");
  return std::ranges::count_if(Words(text), [](std::string_view word) {
    return word[0] >= 'a' && word[0] <= 'z' && !IsOneOf(word, usual);
  });
}

// In "a bitonic array" or "n lucky numbers", one word may be the whole rule.
bool HasStrangeAdjective(const std::string& text) {
  static const Pattern described = ProsePattern(
      "(?:an?|[EV]\\d+|two|three)(?: _+)* (?<word>[a-z]+)(?: _+)* "
      "(?:strings?|sequences?|arrays?|integers|numbers|matrix)");
  static const std::vector<std::string_view> harmless = Words(
      "single separated spaced more further new whole initial original input decimal signed real "
      "text hidden target arbitrary lines rows two three four five letter digit bit additional");
  bool is_strange = false;
  described.ForEach(text, [&](Pattern::Groups& found, Pattern::Span /*span*/) {
    is_strange |= StrangeWordsIn(found["word"]) > 0 && !IsOneOf(found["word"], harmless);
  });
  return is_strange;
}

}  // namespace

bool IsUnderstood(const Prose& prose) {
  static const Pattern rule_word = ProsePattern(
      "distinct|unique|pairwise|permutations?|sorted|(?:in|de)creasing|(?:a|de)scending|"
      "chronological(?:ly)?|lexicographic(?:al|ally)?|alphabetical(?:ly)?|tree|forest|acyclic|"
      "cycles?|convex|polygons?|primes?|coprime|divisible|palindromes?|balanced|(?:is|are|be|forms?"
      ") (?:an? "
      ")?(?:valid|correct)|random(?:ly)?|collinear|intersects?|overlaps?|coincides?|duplicates?|"
      "symmetric|bipartite|palindromic|disjoint|nested|composite|planar|monoton[a-z]+|powers? of "
      "(?:two|E\\d+)|perfect squares?|(?:brackets?|parenthes[ie]s) "
      "(?:sequences?|strings?)|parents?|(?<!each "
      ")boss|superior|supervisor|(?:starts?|begins?|ends?) with (?:an? )?_+|terminated|ordered by");
  static const Pattern limiting_word = ProsePattern(
      "never|always|must|valid|correct(?:ly)?|leading|no|not|none|neither|nor|cannot|doesnt|dont|"
      "wont|only|exactly|least|most|less|greater|more|fewer|larger|smaller|between "
      "(?:[EV_]\\S*|zero|one|two)|positive|negative|even|odd|multiple|same|equal|equals|different|"
      "once|twice|sums?|total|products?|differences?|xors?|adjacent|consecutive|neighbou?r[a-z]*|"
      "prefix(?:es)?|suffix(?:es)?|exceeds?|within|if|unless|otherwise|either|connected|such "
      "that|fits?|[<>=!]=?|Q\\d+");
  static const Pattern promise = ProsePattern(
      "(?:guarantees?|guaranteed|assumed?|ensured?|promised?|constraints?)(?<rest>(?: .*)?)");
  static const Pattern layout = ProsePattern(
      "lines?|follows?|followed|following|format|test ?cases?|quer(?:y|ies)|input "
      "(?:consists|contains|is given|starts|begins)");
  // In "they are sorted by speed, that is, t_1 <= t_2", the formula says it all.
  static const Pattern restated = ProsePattern(
      "^(?:(?!and |lines? )[a-z_]+ )+, (?:that is|i e|in other words|formally)(?: ,)?(?= R\\d+(?: "
      "and R\\d+)?(?: for all R\\d+)?$)");
  const std::string text = WithoutHarmlessWords(restated.Replace(prose.text(), ""));
  const std::string outside = WithoutGlosses(text);
  // "If the cell is a wall, its character is #" says what a value means.
  static const Pattern explanation = ProsePattern(
      "^(?!.* (?:lines?|follows?|integers?|guaranteed|assume|least|most|only|must|no|not|never)(?: "
      "|$))(?=.*[_R])(?!.*R.*R)(?:.* )?if");
  static const Pattern meaning = ProsePattern(
      "^(?:if [^,]* , (?:it|this|that)|an? line (?:containing|with) Q\\d+) (?:means|indicates) "
      "that");
  if (!rule_word.Search(text) &&
      (explanation.Search(prose.text()) || (meaning.Search(prose.text()) && !promise.Search(text))))
    return true;
  // "1 x: add x to the set" says what a query does.
  static const Pattern query =
      ProsePattern("^[EQ]\\d+(?: [VE]\\d+)*(?: [:—-]|$)|(?:either|:) Q\\d+ (?:or|,) Q\\d+");
  if (query.Search(prose.text()) &&
      std::ranges::count(prose.reading.format().fields, inputs::Field::kVariant,
                         &inputs::Field::kind) > 0)
    return !promise.Search(text);
  if (rule_word.Search(text) || limiting_word.Search(outside) || HasStrangeAdjective(text))
    return false;
  const auto has_rule = [&](std::string_view words) {
    return Contains(words, "_") || Contains(words, "R") || Contains(words, "~");
  };
  if (auto found = promise.Search(text))
    return (has_rule((*found)["rest"]) || !prose.sentence.text.ends_with('.') ||
            !prose.sentence.mentions.empty()) &&
           StrangeWordsIn((*found)["rest"]) <= (has_rule((*found)["rest"]) ? kMostStrangeWords : 0);
  // A number that no rule has used is a limit of some kind.
  static const Pattern numbers = ProsePattern("E\\d+");
  bool has_number = false;
  numbers.ForEach(outside, [&](Pattern::Groups& found, Pattern::Span /*span*/) {
    has_number |= prose.PieceOf(found["0"]).math.mentions.empty();
  });
  if (has_number) return false;
  if (!prose.introduction.fields.empty() ||
      (prose.sentence.role == Section::kInput && layout.Search(prose.text())))
    return true;
  // What leads up to a bound, as in "we study only the games in which", can make it no stricter.
  static const Pattern lead_in = ProsePattern("^[^R_]* (?:in which|where|with)(?= R)");
  return StrangeWordsIn(lead_in.Replace(outside, "")) <=
         (has_rule(outside) ? kMostStrangeWords : 0);
}

}  // namespace crosscheck::statement
