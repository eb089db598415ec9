#include "report/failure_text.h"

#include "base/display.h"
#include "base/strings.h"
#include "chess/board/diagram.h"
#include "report/hunt_text.h"
#include "report/lines_text.h"
#include "report/wording.h"

namespace crosscheck {
namespace {

constexpr size_t kPageWidth = 96;
constexpr size_t kBoardWidth = 22;
constexpr size_t kValueWidth = 60;
constexpr size_t kMostInputLines = 12;
constexpr size_t kMostInputBytes = 600;
constexpr std::string_view kHowToSave =
    "With --save DIR, judge and stress write this test whole.\n";

std::string Wrap(std::string_view text, size_t width) {
  std::string wrapped;
  size_t column = 0;
  for (const std::string_view word : Words(text)) {
    if (column > 0) wrapped += column + 1 + word.size() > width ? '\n' : ' ';
    column = (wrapped.ends_with('\n') || column == 0 ? 0 : column + 1) + word.size();
    wrapped += word;
  }
  return wrapped.empty() ? "" : wrapped + "\n";
}

void AddField(std::string_view label, std::string_view value, std::vector<std::string>& lines) {
  for (const std::string_view line : Lines(value)) {
    lines.push_back(Cat(label, std::string(10 - label.size(), ' '), line));
    label = "";
  }
}

// The input stands line for line as it ran, since a program may depend on that.
std::vector<std::string> Fields(const Counterexample& example) {
  std::vector<std::string> lines;
  AddField("test", TestText(example), lines);
  AddField("recipe", Wrap(example.recipe, kPageWidth - 10), lines);
  AddField("input", example.input.empty() ? "(nothing)" : InputStart(example), lines);
  if (InputStart(example) != example.input && !example.cut)
    AddField("", Cat("(", Count(Lines(example.input).size(), "line"), " in all)"), lines);
  if (example.dialogue) {
    AddField("dialogue", DialogueEnd(example), lines);
    AddField("jury", example.reason, lines);
  }
  if (!example.shows_outputs()) return lines;
  if (!example.test.empty()) {
    AddField("expected", example.expected_near.empty() ? "(nothing)" : example.expected_near,
             lines);
    AddField("got", example.actual_near.empty() ? "(nothing)" : example.actual_near, lines);
    AddField("checker", example.reason, lines);
    return lines;
  }
  if (Words(example.input).size() > Words(example.position).size() + 1)
    AddField("board", Wrap(example.position, kValueWidth), lines);
  if (example.expected.empty()) return lines;
  AddField("expected", Wrap(OneLine(example.expected, 2 * kValueWidth), kValueWidth), lines);
  AddField("got", Wrap(OneLine(example.actual, 2 * kValueWidth), kValueWidth), lines);
  return lines;
}

}  // namespace

std::string OneLine(std::string_view text, size_t bytes) {
  return Trim(text).empty() ? "(nothing)" : Head(Join(Words(text), " "), 1, bytes);
}

std::string InputStart(const Counterexample& example) {
  // A recipe says more than the start of a large input does.
  const size_t part = !example.recipe.empty() && example.input.size() > kMostInputBytes ? 6 : 1;
  return Head(example.input, std::max<size_t>(4, kMostInputLines / part), kMostInputBytes / part);
}

std::string DialogueEnd(const Counterexample& example) {
  return Tail(example.dialogue.value_or(""), kMostInputLines, 2 * kMostInputBytes);
}

std::string TestText(const Counterexample& example) {
  return example.shrunk_from == 0
             ? example.test
             : Cat(example.test, ", shrunk from ", Count(example.shrunk_from, "byte"));
}

std::string CounterexampleText(const Counterexample& example) {
  const std::string board = DrawDiagram(example.diagram);
  const std::vector<std::string_view> left = Lines(board);
  const std::vector<std::string> right = Fields(example);
  std::string text;
  for (size_t i = 0; i < std::max(left.size(), right.size()); ++i) {
    std::string line(i < left.size() ? left[i] : "");
    if (i < right.size()) {
      line.resize(left.empty() ? 0 : kBoardWidth, ' ');
      line += right[i];
    }
    Append(text, line, "\n");
  }
  return example.test.empty() ? text + Wrap(example.reason, kPageWidth) : text;
}

std::string FindingText(const Finding& finding) {
  return Cat(CounterexampleText(finding.counterexample), Wrap(finding.summary, kPageWidth),
             "Reproduce: ", finding.reproduce, "\n");
}

std::string FindingText(const FuzzFinding& finding) {
  return Cat(finding.signature, finding.reproducible ? "" : " (did not reproduce)", "\n",
             FindingText({finding.summary, finding.counterexample, finding.replay}));
}

std::string LanguageText(const Graded& graded) {
  const bool plain = graded.dialect.empty() || Lower(graded.dialect) == graded.language;
  return plain ? graded.language : Cat(graded.language, " (", graded.dialect, ")");
}

std::string GradedText(const Graded& graded) {
  std::string text = graded.counterexample ? CounterexampleText(*graded.counterexample) : "";
  const Wording words = WordingOf(graded);
  text += Wrap(words.message, kPageWidth);
  if (const std::optional<Counterexample>& example = graded.counterexample;
      example && (example->cut || InputStart(*example) != example->input))
    text += kHowToSave;
  if (const TitledText unread = UnreadText(graded.unread);
      !unread.lines.empty() && graded.verdict == Verdict::kSuspect)
    Append(text, unread.title, "\n", Indent(unread.lines, 2));
  if (graded.smaller_suspect)
    Append(text, Wrap(kSmallerSuspectTitle, kPageWidth),
           CounterexampleText(*graded.smaller_suspect));
  if (graded.diagnosis) Append(text, "Diagnosis: ", *graded.diagnosis, "\n");
  for (const std::string_view line : Lines(graded.details)) Append(text, "| ", line, "\n");
  return words.suggestion_note.empty() && graded.hints.empty()
             ? text
             : Cat(text, "\n", AdviceText(graded), Wrap(words.suggestion_note, kPageWidth));
}

}  // namespace crosscheck
