#include "report/source_html.h"

#include <map>

#include "report/lines_text.h"
#include "report/markup.h"
#include "report/wording.h"

namespace crosscheck {
namespace {

// A longer source is folded away, and its marked lines stand above it. So is one with no mark.
constexpr size_t kMostOpenLines = 60;

struct MarkedLine {
  bool is_faulty = false;
  std::string notes;  // In HTML, as is the next.
  std::string added_above;
};
using Marks = std::map<size_t, MarkedLine>;

std::string Note(std::string_view kind, std::string_view text) {
  return Cat("<div class=\"note ", kind, "\">", Escaped(text), "</div>");
}

std::string Listing(std::string_view source, const Marks& marks, bool only_marked) {
  std::string html = "<div class=source>";
  size_t number = 0;
  for (const std::string_view line : Lines(source)) {
    const auto mark = marks.find(++number);
    const bool is_marked = mark != marks.end();
    if (only_marked && !is_marked) continue;
    Append(html, is_marked ? mark->second.added_above : "", "<small>", number, "</small>",
           Element(is_marked && mark->second.is_faulty ? "mark" : "code", line),
           is_marked ? mark->second.notes : "", "\n");
  }
  const auto last = marks.find(number + 1);
  return Cat(html, last != marks.end() ? last->second.added_above : "", "</div>");
}

std::string SourceHtml(std::string_view source, const Marks& marks) {
  const size_t lines = Lines(source).size();
  if (lines <= kMostOpenLines && !marks.empty()) return Listing(source, marks, false);
  return Cat(marks.empty() ? "" : Listing(source, marks, true), "<details>",
             Element("summary", Cat("Show the source, ", Count(lines, "line"))),
             Listing(source, marks, false), "</details>");
}

}  // namespace

std::string AdviceHtml(const Graded& graded) {
  Marks marks;
  for (const LineHint& hint : graded.hints) {
    marks[hint.line].is_faulty = true;
    marks[hint.line].notes += Note("hint", hint.text);
  }
  for (const auto& [line, before, after] : graded.suggestion.value_or(Suggestion()).edits) {
    MarkedLine& marked = marks[line];
    if (before) {
      marked.is_faulty = true;
      marked.notes += after ? Note("fix", *after) : Note("drop", "this line");
    } else {
      marked.added_above += Note("add", after.value_or(""));
    }
  }
  const std::string lines =
      graded.source.empty() ? Element("pre", AdviceText(graded)) : SourceHtml(graded.source, marks);
  const std::string note = WordingOf(graded).suggestion_note;
  return Cat(marks.empty() && graded.source.empty() ? "" : lines,
             note.empty() ? "" : Element("p", note));
}

std::string EditsHtml(const MutantsResult& result) {
  Marks marks;
  for (const EditScore& edit : result.edits) {
    if (!edit.counterexample) continue;
    marks[edit.line].is_faulty = true;
    marks[edit.line].notes += Note("hole", edit.after);
  }
  return Cat(Element("h2", result.path), Element("p", ScoreText(result)),
             SourceHtml(result.source, marks));
}

}  // namespace crosscheck
