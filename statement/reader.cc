#include "statement/reader.h"

#include "inputs/describe.h"
#include "inputs/format_file.h"
#include "inputs/parse.h"
#include "statement/gaps.h"
#include "statement/prose_rules.h"
#include "statement/relations.h"

namespace crosscheck::statement {
namespace {

constexpr size_t kMostSentences = 150;
constexpr size_t kMostAnswerLines = 12;

Notation NotationOf(const Document& document) {
  return Notation::Of(
      Join(Mapped(document.ParagraphsOf({Section::kStory, Section::kInput, Section::kConstraints}),
                  &Paragraph::text),
           "\n"));
}

bool IsEnglish(const std::vector<Sentence>& sentences) {
  static const std::vector<std::string_view> common =
      Words("the of and is are line lines contains each integer integers that with");
  size_t words = 0;
  size_t english = 0;
  for (const Sentence& sentence : sentences) {
    for (const Piece& piece : sentence.pieces) {
      if (piece.kind != Piece::kWord ||
          (sentence.role != Section::kInput && sentence.role != Section::kConstraints))
        continue;
      ++words;
      english += IsOneOf(piece.text, common) ? 1 : 0;
    }
  }
  return 10 * english >= words;
}

class StatementReader {
 public:
  StatementReader(std::vector<Sentence> sentences, NamedFormat named,
                  std::span<const std::string> examples)
      : sentences_(std::move(sentences)),
        reading_(std::move(named), examples),
        is_english_(IsEnglish(sentences_)) {}

  absl::StatusOr<StatedFormat> Run(bool has_input_section) {
    SortSentences();
    if (rules_.size() > kMostSentences)
      return BadInput("it has more than the limit of ", kMostSentences,
                      " sentences about the input");
    std::vector<Prose> all = rules_;
    for (const Prose& prose : story_) all.push_back(prose);
    const GraphContext graph = GraphContext::Of(all);
    ForEachRule(ReadKinds);
    ForEachRule([&](Prose& prose) { ReadRelations(prose); });
    ForEachRule([&](Prose& prose) {
      if (is_english_) ReadGraphRules(prose, graph);
      if (is_english_) ReadListRules(prose);
      ReadBounds(prose);
    });
    const std::vector<std::string> before = Mapped(rules_, &Prose::text);
    ReadAlphabets(rules_);
    std::vector<std::string> on_letters;
    for (size_t i = 0; i < rules_.size(); ++i) {
      if (rules_[i].text() != before[i]) on_letters.push_back(rules_[i].sentence.text);
    }
    CreditNewConstraints(Join(on_letters, " "));
    for (Prose& prose : story_) ReadStory(prose, graph);
    CompleteGraph(graph, reading_);
    CreditNewConstraints("");
    StatedFormat stated;
    if (!has_input_section) {
      stated.unread.push_back({Unread::kNoInputSection});
      GuessRulesFromExamples(reading_.Values(), "", reading_);
    }
    ListUnread(stated.unread);
    if (!reading_.has_examples()) stated.unread.push_back({Unread::kNoSample});
    const std::vector<int> unbounded = GuessMissingBounds(sentences_, reading_);
    stated.format = inputs::WithNames(reading_.format());
    const std::vector<inputs::Constraint> kept = inputs::ConstraintsOf(stated.format);
    for (StatedConstraint& one : constraints_) {
      if (one.constraint.rule ? IsOneOf(*one.constraint.rule, stated.format.rules)
                              : IsOneOf(one.constraint, kept))
        stated.constraints.push_back(std::move(one));
    }
    for (const int field : unbounded)
      stated.unread.push_back({Unread::kNoBound, stated.format.fields[field].name});
    // Examples would have shown which rule was misread.
    if (!reading_.has_examples() && !inputs::ReadFormat(inputs::Describe(stated.format)).ok())
      return BadInput(
          "no sample was found in it, and its rules contradict each other as they were read");
    return stated;
  }

 private:
  // A promise about the input may stand anywhere.
  void SortSentences() {
    static const Pattern promise = ProsePattern(
        "^no two|^there (?:is|are|will be) (?:always )?(?:exactly|{LEAST}|{MOST}) "
        "{NUM}|(?:is|are|its|we) (?:also )?guaranteed?|(?:may|can) (?:safely "
        ")?assume|garanti\\w*|garanter\\w*|гарантир\\w*");
    static const Pattern about_judging = ProsePattern(
        "^(?:your|the) (?:output|answer|solution) (?:is|will be) "
        "(?:accepted|considered|tested|judged)|^(?:time|memory) limit|^for "
        "hacks|specifi(?:er|cator)|cin");
    std::vector<int> earlier;
    for (size_t i = 0; i < sentences_.size(); ++i) {
      const Section::Role role = sentences_[i].role;
      const bool is_rule = role == Section::kInput || role == Section::kConstraints;
      if (role == Section::kNote || role == Section::kScoring ||
          (!is_rule && story_.size() >= kMostSentences))
        continue;
      const Prose prose(sentences_[i], reading_.introductions[i],
                        is_rule ? earlier : std::vector<int>(), reading_);
      if (about_judging.Search(prose.text())) continue;
      if (is_rule) earlier = prose.Subjects();
      (is_rule || promise.Search(prose.text()) ? rules_ : story_).push_back(prose);
      if (rules_.size() > kMostSentences) return;
    }
  }

  // With no sentence, each goes to the one that brings its value in.
  void CreditNewConstraints(const std::string& sentence) {
    for (const inputs::Constraint& constraint : inputs::ConstraintsOf(reading_.format())) {
      if (std::ranges::count(constraints_, constraint, &StatedConstraint::constraint) > 0) continue;
      const auto first = std::ranges::find_if(rules_, [&](const Prose& prose) {
        return IsOneOf(constraint.field, prose.introduction.fields);
      });
      constraints_.push_back({constraint, sentence.empty() && first != rules_.end()
                                              ? first->sentence.text
                                              : sentence});
    }
  }

  void ForEachRule(const std::function<void(Prose&)>& read) {
    for (Prose& prose : rules_) {
      reading_.example_broke_rule = false;
      reading_.preferred = prose.introduction.fields;
      read(prose);
      if (reading_.example_broke_rule) broken_.insert(&prose);
      CreditNewConstraints(prose.sentence.text);
    }
    reading_.preferred.clear();
  }

  void ReadRelations(const Prose& prose) {
    static const Pattern condition =
        ProsePattern("(?<!only |and only )if|in (?:this|that) case|means|denotes");
    for (const Piece& piece : prose.sentence.pieces) {
      if (piece.kind != Piece::kMath || piece.math.kind == Math::kTerms) continue;
      // "r = 0 means a locked door" explains a value, and "if t = 1, then x <= 9" holds only then.
      const inputs::Chain& chain = piece.math.chain;
      if (chain.links.size() == 1 && chain.links[0].op == Formula::kEqual &&
          condition.Search(prose.text()))
        continue;
      if (prose.text().starts_with("if ") || !ApplyRelation(prose.sentence, piece.math, reading_))
        has_unused_formula_.insert(&prose);
    }
  }

  // The story may speak of the input or of anything else, so its rules are only guesses.
  void ReadStory(Prose& prose, const GraphContext& graph) {
    static const Pattern given =
        ProsePattern("given|there (?:is|are)|you have|has an?|consists|can reach|possible to");
    static const Pattern listed = ProsePattern("permutations?|distinct|sorted");
    if (prose.sentence.role != Section::kStory || !given.Search(prose.text())) return;
    ReadGraphRules(prose, graph, true);
    if (!listed.Search(prose.text())) return;
    Interpretation trial = reading_;
    Prose copy(prose.sentence, {}, trial.Values(IsRepeated), trial);
    ReadListRules(copy);
    for (inputs::Rule rule : trial.format().rules) {
      if (!IsOneOf(rule, reading_.format().rules))
        inputs::AddRule(reading_.Edit(), (rule.guessed = true, rule));
    }
  }

  void ListUnread(std::vector<Unread>& unread) {
    for (const Prose& prose : rules_) {
      const Sentence& sentence = prose.sentence;
      if (!has_unused_formula_.contains(&prose) && !prose.introduction.has_stray_count &&
          (is_english_ ? IsUnderstood(prose) : !sentence.has_words())) {
        if (!sentence.doubts.empty())
          unread.push_back({Unread::kDoubtful, sentence.text, Join(sentence.doubts, ", ")});
        continue;
      }
      unread.push_back(
          {broken_.contains(&prose) ? Unread::kBrokenByExample : Unread::kNotUnderstood,
           sentence.text});
      // In another language, a sentence that does not give the layout most likely gives a rule.
      const bool has_hint = HintsAtRule(prose.text());
      const size_t known_rules = reading_.format().rules.size();
      if (has_hint || (!is_english_ && prose.introduction.fields.empty()))
        GuessRulesFromExamples(
            has_hint && sentence.mentions.empty() ? reading_.Values() : prose.Subjects(),
            prose.text(), reading_);
      for (const inputs::Rule& rule : std::span(reading_.format().rules).subspan(known_rules)) {
        if (has_hint) constraints_.push_back({{.field = rule.field, .rule = rule}, sentence.text});
      }
    }
  }

  const std::vector<Sentence> sentences_;
  Interpretation reading_;
  bool is_english_;
  std::vector<Prose> rules_;  // The sentences about the input.
  std::vector<Prose> story_;
  std::set<const Prose*> has_unused_formula_;
  std::set<const Prose*> broken_;
  std::vector<StatedConstraint> constraints_;  // Some may have been replaced since.
};

Sample PartedAfter(const Sample& joined, size_t lines) {
  size_t end = 0;
  for (; lines > 0 && end < joined.input.size(); --lines) end = joined.input.find('\n', end) + 1;
  return {joined.input.substr(0, end), joined.input.substr(end)};
}

// The shape that agrees best with the statement, of those that the starts of the sample have.
std::optional<inputs::Format> ShapeOfJoined(const Document& document, const Sample& joined) {
  const Notation notation = NotationOf(document);
  const std::vector<Sentence> sentences = SentencesOf(document, notation);
  const size_t lines = Lines(joined.input).size();
  std::optional<NamedFormat> best;
  for (size_t answer = 1; answer < lines && answer <= kMostAnswerLines; ++answer) {
    const std::string input = PartedAfter(joined, lines - answer).input;
    std::optional<NamedFormat> named = NameTheValues(document, sentences, notation, {&input, 1});
    if (named && (!best || named->score > best->score)) best = std::move(named);
  }
  return best ? std::optional(best->format) : std::nullopt;
}

}  // namespace

absl::StatusOr<StatedFormat> ReadInputFormat(const Document& document,
                                             std::span<const std::string> examples) {
  const Notation notation = NotationOf(document);
  std::vector<Sentence> sentences = SentencesOf(document, notation);
  std::optional<NamedFormat> named = NameTheValues(document, sentences, notation, examples);
  if (!named)
    return BadInput(
        "no sample was found in it, and its words do not show how the input is laid out");
  return StatementReader(std::move(sentences), *std::move(named), examples)
      .Run(!document.ParagraphsOf({Section::kInput}).empty());
}

std::vector<Sample> SamplesOf(const Document& document) {
  std::vector<Sample> samples;
  std::optional<inputs::Format> shape;
  for (const Sample& sample : document.samples) {
    if (!sample.is_joined) {
      samples.push_back(sample);
      continue;
    }
    const std::vector<std::string_view> lines = Lines(sample.input);
    std::optional<inputs::Reading> reading;
    for (const bool anew : {false, true}) {
      uint64_t steps = 0;
      if (anew && !reading) shape = ShapeOfJoined(document, sample);
      if (shape && !reading) reading = inputs::ReadStart(*shape, lines, 0, steps);
    }
    samples.push_back(reading && reading->lines < lines.size()
                          ? PartedAfter(sample, reading->lines)
                          : PartedAfter(sample, lines.size() - 1));
  }
  return samples;
}

}  // namespace crosscheck::statement
