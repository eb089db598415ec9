#include "report/html_parts.h"

#include <map>

#include "base/embedded.h"
#include "chess/board/square.h"
#include "report/checks.h"
#include "report/failure_text.h"
#include "report/lines_text.h"
#include "report/markup.h"
#include "report/outcome_wording.h"
#include "report/output_fault_text.h"
#include "report/source_html.h"
#include "report/wording.h"

namespace crosscheck {

// Built from page.css.
std::span<const EmbeddedFile> PageStyle();

namespace {

std::string Glyph(char cell) {
  switch (cell) {
    case 'K': return "<i class=white>♚</i>";
    case 'Q': return "<i class=white>♛</i>";
    case 'R': return "<i class=white>♜</i>";
    case 'k': return "<i>♚</i>";
    case 'p': return "<i>♟&#xFE0E;</i>";
    case 'x': return "<i class=marked>♟&#xFE0E;</i>";
    case '*': return "<i class=marked></i>";
    case '?': return "<i class=wrong>?</i>";
    case '!': return "<i class=wrong>!</i>";
    case '.': return "";
    default: return Element("i", {&cell, 1});
  }
}

std::string Board(const Counterexample& example) {
  if (example.diagram.size() != kSquareCount) return "";
  std::string html =
      Cat("<div class=board role=img aria-label=\"", Escaped(example.position), "\">");
  for (int rank = 7; rank >= 0; --rank) {
    Append(html, "<small>", rank + 1, "</small>");
    for (int file = 0; file < 8; ++file) {
      Append(html, (file + rank) % 2 == 0 ? "<b class=dark>" : "<b>",
             Glyph(example.diagram[Square(file, rank).index()]), "</b>");
    }
  }
  for (const std::string_view file : {"", "a", "b", "c", "d", "e", "f", "g", "h"})
    html += Element("small", file);
  return html + "</div>";
}

// `start` stands on the page, and the reader can unfold `whole`.
std::string Folded(std::string_view start, std::string_view whole) {
  if (start == whole) return Element("dd", whole.empty() ? "(nothing)" : whole);
  return Cat("<dd>", Escaped(start), "<details>",
             Element("summary", Cat("Show ", Count(Lines(whole).size(), "line"))), Escaped(whole),
             "</details></dd>");
}

std::string Facts(const Counterexample& example) {
  const std::string input = "<dt>Input</dt>" + Folded(InputStart(example), example.input);
  if (example.test.empty()) {
    return Cat("<dl>", input, "<dt>Expected</dt>", Element("dd", OneLine(example.expected, 200)),
               "<dt>Got</dt>", Element("dd", OneLine(example.actual, 200)), "</dl>",
               Element("p", example.reason));
  }
  const std::string outputs =
      Cat("<dt>Expected</dt>", Folded(example.expected_near, example.expected), "<dt>Got</dt>",
          Folded(example.actual_near, example.actual));
  return Cat(
      "<dl><dt>Test</dt>", Element("dd", TestText(example)),
      example.recipe.empty() ? "" : "<dt>Recipe</dt>" + Element("dd", example.recipe), input,
      example.shows_outputs() ? outputs : "",
      DialogueEnd(example).empty()
          ? ""
          : "<dt>Dialogue</dt>" + Folded(DialogueEnd(example), example.dialogue.value_or("")),
      example.reason.empty() ? "" : "<dt>Checker</dt>" + Element("dd", example.reason), "</dl>",
      example.cut ? "<p>This test is too large for the page. --save DIR writes it whole.</p>" : "");
}

}  // namespace

std::string Page(std::string_view title, std::string_view subtitle, std::string_view body) {
  return Cat(
      "<!DOCTYPE html>\n<html lang=en><meta charset=utf-8><meta name=viewport "
      "content=\"width=device-width,initial-scale=1\">\n"
      "<meta http-equiv=Content-Security-Policy content=\"default-src 'none'; style-src "
      "'unsafe-inline'\">\n",
      Element("title", Cat("crosscheck ", title)), "\n<style>\n", PageStyle().front().text,
      "</style>\n<main><h1>", Escaped(title), " ", Element("small", subtitle), "</h1>\n", body,
      "</main></html>\n");
}

std::string Badge(Verdict verdict) {
  return Cat("<span class=\"badge ", NameOf(verdict), "\">", NameOf(verdict), "</span>");
}

std::string TableOf(const std::vector<std::vector<std::string>>& rows) {
  std::string html;
  for (const std::vector<std::string>& row : rows) {
    html += "<tr>";
    for (const std::string& cell : row) html += Element(&row == rows.data() ? "th" : "td", cell);
  }
  return html.empty() ? "" : Cat("<table>", html, "</table>\n");
}

std::string FileItems(const std::vector<Skipped>& files) {
  std::string html;
  for (const Skipped& file : Summarised(files))
    html += Element("li", Cat(file.path, ": ", file.reason));
  return html;
}

std::string Card(const Graded& graded, std::string_view id, std::string_view note) {
  const Wording words = WordingOf(graded);
  std::string html =
      Cat("<article id=", id, "><h3>", Badge(graded.verdict), " ", Escaped(graded.path), " ",
          Element("small", words.summary), "</h3>", note, "<div class=case>");
  if (graded.counterexample) html += Board(*graded.counterexample);
  Append(html, "<div class=facts>", Element("p", words.message));
  if (graded.counterexample) html += Facts(*graded.counterexample);
  if (graded.smaller_suspect)
    Append(html, Element("p", kSmallerSuspectTitle), Facts(*graded.smaller_suspect));
  return Cat(html, graded.details.empty() ? "" : Element("pre", graded.details), "</div></div>",
             AdviceHtml(graded), "</article>\n");
}

std::vector<MistakeGroup> GroupByMistake(const std::vector<Graded>& submissions) {
  std::map<std::string, std::vector<size_t>> by_title;
  std::vector<bool> is_grouped(submissions.size());
  for (const std::vector<size_t>& set : SameWrongAnswers(submissions)) {
    by_title[Cat("the same wrong answers as ", submissions[set.front()].path)] = set;
    for (const size_t i : set) is_grouped[i] = true;
  }
  for (size_t i = 0; i < submissions.size(); ++i) {
    const Graded& graded = submissions[i];
    if (graded.verdict == Verdict::kAC || is_grouped[i]) continue;
    const bool on_a_test = graded.counterexample && !graded.counterexample->test.empty();
    std::string title = WordingOf(graded).summary;
    if (graded.verdict == Verdict::kWA && !on_a_test) title = "other wrong answers";
    // Different scores do not make different mistakes.
    if (graded.score && on_a_test) title = FailureOnTest(graded);
    if (graded.output_fault) title = OutputFaultTitle(graded);
    by_title[graded.diagnosis.value_or(title)].push_back(i);
  }
  std::vector<MistakeGroup> groups(by_title.begin(), by_title.end());
  std::ranges::sort(groups, [](const MistakeGroup& a, const MistakeGroup& b) {
    return std::pair(b.second.size(), a.first) < std::pair(a.second.size(), b.first);
  });
  return groups;
}

std::string GroupLinks(const std::vector<MistakeGroup>& groups, std::string_view prefix) {
  std::string html = "<nav>";
  for (size_t i = 0; i < groups.size(); ++i)
    Append(html, "<a href=#", prefix, i, ">", Escaped(groups[i].first), " <b>",
           groups[i].second.size(), "</b></a>");
  return html + "</nav>\n";
}

std::string GroupSections(const std::vector<MistakeGroup>& groups, std::string_view prefix,
                          std::string_view heading_tag,
                          const std::function<std::string(size_t)>& card) {
  std::string html;
  for (size_t i = 0; i < groups.size(); ++i) {
    Append(html, "<", heading_tag, " id=", prefix, i, ">", Escaped(groups[i].first), " ",
           Element("small", Count(groups[i].second.size(), "submission")), "</", heading_tag,
           ">\n");
    for (const size_t number : groups[i].second) html += card(number);
  }
  return html;
}

}  // namespace crosscheck
