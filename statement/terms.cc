#include "statement/terms.h"

#include <cmath>

#include "base/pattern.h"

namespace crosscheck::statement {
namespace {

double NumberIn(const std::string& text) {
  return std::strtod(ReplaceAll(text, ",", ".").c_str(), nullptr);
}

std::string TextOf(const Document& document, std::initializer_list<Section::Role> roles) {
  return Join(Mapped(document.ParagraphsOf(roles), &Paragraph::text), "\n");
}

void ReadLimits(const std::string& text, JudgingTerms& terms) {
  static const Pattern time = *Pattern::Compile(
      R"((?i)(?:time limit|ограничение по времени|実行時間制限)\D{0,30}?(?<number>[0-9]{1,5}(?:[.,][0-9]{1,3})?)[\s$]*(?:(?<milli>ms|milli|мс)|s|сек))");
  static const Pattern memory = *Pattern::Compile(
      R"((?i)(?:memory limit|ограничение по памяти|メモリ制限)\D{0,30}?(?<number>[0-9]{1,5})[\s$]*(?:(?<giga>g|г)|m|м))");
  if (auto found = time.Search(text))
    terms.time_ms =
        std::llround(NumberIn((*found)["number"]) * (found->contains("milli") ? 1 : 1000));
  if (auto found = memory.Search(text))
    terms.memory_mib = std::llround(NumberIn((*found)["number"]))
                       << (found->contains("giga") ? 10 : 0);
}

void ReadTolerance(const std::string& text, JudgingTerms& terms) {
  static const Pattern sentence = *Pattern::Compile(
      R"((?i)(?:[^.\n]|\.\d){0,300}\b(?:error|precision|toleran|accura|differen|within|relative)(?:[^.\n]|\.\d){0,300})");
  static const Pattern any_sign = *Pattern::Compile("(?i)absolute|relative|error|within");
  static const Pattern of_no_kind =
      *Pattern::Compile(R"((?i)\berror\b|\b(?:answer|output|result)\b.*\bwithin\b)");
  static const Pattern small = *Pattern::Compile(
      R"((?:10\s*\^?\s*[{(]?\s*|1[eE])[-−]\s*(?<exponent>1[0-5]|[1-9])|(?<number>0\.0*[1-9]))");
  if (!any_sign.Search(text)) return;
  sentence.ForEach(text, [&](Pattern::Groups& words, Pattern::Span /*span*/) {
    auto found = small.Search(words["0"]);
    if (!found || terms.absolute_tolerance || terms.relative_tolerance) return;
    const double tolerance =
        NumberIn(found->contains("number") ? (*found)["number"] : "1e-" + (*found)["exponent"]);
    const bool is_relative = Contains(Lower(words["0"]), "relative");
    if (Contains(Lower(words["0"]), "absolute") || (!is_relative && of_no_kind.Search(words["0"])))
      terms.absolute_tolerance = tolerance;
    if (is_relative) terms.relative_tolerance = tolerance;
    if (terms.absolute_tolerance || is_relative) terms.tolerance_sentence = Trim(words["0"]);
  });
}

}  // namespace

JudgingTerms JudgingTermsOf(const Document& document) {
  static const Pattern any_case = *Pattern::Compile(
      R"((?i)\bin (?:any|either) (?:letter |register )?case\b|case[- ]insensitive|в любом регистре)");
  static const Pattern any_answer = *Pattern::Compile(
      R"((?i)\b(?:print|output|find|give|return|report) any(?: one)?\b(?! (?:letter|extra|leading|trailing|other|more))(?: of them| \w+)?|)"
      R"(\bany (?:one )?of them\b|\bany (?:\w+ ){1,3}(?:will be|is) (?:accepted|considered correct)|\bin any order\b|выведите люб\w+)");
  static const Pattern interactive = *Pattern::Compile(
      R"((?i)this (?:is an interactive (?:problem|task)|(?:problem|task) is interactive))");
  static const Pattern loose_spacing = *Pattern::Compile(
      R"((?i)(?:or more|any number of|arbitrary|several|extra|additional|trailing|multiple) (?:white ?)?spaces?|(?:may|can|might) be (?:empty|blank)|(?:empty|blank) lines)");
  static const Pattern leading_zeros =
      *Pattern::Compile(R"((?i)(?:may|can|might|possibly) (?:\w+ ){1,2}leading zero)");
  JudgingTerms terms;
  const std::string all = TextOf(document, {Section::kStory, Section::kInput, Section::kConstraints,
                                            Section::kOutput, Section::kNote});
  const std::string output = TextOf(document, {Section::kOutput});
  ReadLimits(all, terms);
  ReadTolerance(TextOf(document, {Section::kOutput, Section::kConstraints, Section::kScoring}),
                terms);
  terms.ignores_case = any_case.Search(output).has_value();
  if (Pattern::Span span; any_answer.Search(output, &span))
    terms.several_answers = output.substr(span.begin, span.end - span.begin);
  terms.is_interactive =
      interactive.Search(all) || !document.ParagraphsOf({Section::kInteraction}).empty();
  const std::string input = TextOf(document, {Section::kInput, Section::kConstraints});
  terms.allows_loose_spacing = loose_spacing.Search(input).has_value();
  terms.allows_leading_zeros = leading_zeros.Search(input).has_value();
  terms.on_output = output;
  return terms;
}

}  // namespace crosscheck::statement
