#include <map>

#include "base/embedded.h"
#include "board/square.h"
#include "report/checks.h"
#include "report/failure_text.h"
#include "report/families.h"
#include "report/formats.h"
#include "report/lines_text.h"
#include "report/markup.h"
#include "report/source_html.h"

namespace crosscheck {

// Built from page.css.
std::span<const EmbeddedFile> PageStyle();

namespace {

std::string Badge(Verdict verdict) {
  return Cat("<span class=\"badge ", NameOf(verdict), "\">", NameOf(verdict), "</span>");
}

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
  const std::string input = "<dt>Input</dt>" + Folded(InputStart(example.input), example.input);
  if (example.test.empty()) {
    return Cat("<dl>", input, "<dt>Expected</dt>", Element("dd", OneLine(example.expected, 200)),
               "<dt>Got</dt>", Element("dd", OneLine(example.actual, 200)), "</dl>",
               Element("p", example.reason));
  }
  return Cat(
      "<dl><dt>Test</dt>", Element("dd", TestText(example)), input, "<dt>Expected</dt>",
      Folded(example.expected_near, example.expected), "<dt>Got</dt>",
      Folded(example.actual_near, example.actual),
      example.reason.empty() ? "" : "<dt>Checker</dt>" + Element("dd", example.reason), "</dl>",
      example.cut ? "<p>This test is too large for the page. --save DIR writes it whole.</p>" : "");
}

std::string Card(const Graded& graded, size_t number) {
  std::string html =
      Cat("<article id=s", number, "><h3>", Badge(graded.verdict), " ", Escaped(graded.path), " ",
          Element("small", graded.summary), "</h3><div class=case>");
  if (graded.counterexample) html += Board(*graded.counterexample);
  Append(html, "<div class=facts>", Element("p", graded.message));
  if (graded.counterexample) html += Facts(*graded.counterexample);
  return Cat(html, graded.details.empty() ? "" : Element("pre", graded.details), "</div></div>",
             AdviceHtml(graded), "</article>\n");
}

using Group = std::pair<std::string, std::vector<size_t>>;

// The commonest mistake first.
std::vector<Group> GroupByMistake(const JudgeResult& result) {
  std::map<std::string, std::vector<size_t>> by_title;
  std::vector<bool> is_grouped(result.submissions.size());
  for (const std::vector<size_t>& set : SameWrongAnswers(result.submissions)) {
    by_title[Cat("the same wrong answers as ", result.submissions[set.front()].path)] = set;
    for (const size_t i : set) is_grouped[i] = true;
  }
  for (size_t i = 0; i < result.submissions.size(); ++i) {
    const Graded& graded = result.submissions[i];
    if (graded.verdict == Verdict::kAC || is_grouped[i]) continue;
    const bool on_a_test = graded.counterexample && !graded.counterexample->test.empty();
    const std::string title = graded.verdict == Verdict::kWA && !on_a_test
                                  ? "other wrong answers"
                                  : graded.summary.substr(0, graded.summary.find("; score"));
    by_title[graded.diagnosis.value_or(title)].push_back(i);
  }
  std::vector<Group> groups(by_title.begin(), by_title.end());
  std::ranges::sort(groups, [](const Group& a, const Group& b) {
    return std::pair(b.second.size(), a.first) < std::pair(a.second.size(), b.first);
  });
  return groups;
}

std::string Glance(const JudgeResult& result, const std::vector<Group>& groups) {
  std::map<Verdict, size_t> counts;
  for (const Graded& graded : result.submissions) ++counts[graded.verdict];
  std::string html = "<div class=bar>";
  for (const auto& [verdict, count] : counts)
    Append(html, "<span class=", NameOf(verdict), " style=\"flex-grow:", count, "\">", count, " ",
           NameOf(verdict), "</span>");
  const std::vector<Skipped> skipped = WorkWithoutVerdict(result);
  if (!skipped.empty()) {
    Append(html, "<span class=skipped style=\"flex-grow:", skipped.size(), "\">", skipped.size(),
           " skipped</span>");
  }
  html += "</div><nav>";
  for (size_t i = 0; i < groups.size(); ++i)
    Append(html, "<a href=#g", i, ">", Escaped(groups[i].first), " <b>", groups[i].second.size(),
           "</b></a>");
  html +=
      "</nav>\n<table><tr><th>Verdict<th>Submission<th>Result<th class=wide>Language<th "
      "class=wide>Time<th class=wide>Memory";
  for (size_t i = 0; i < result.submissions.size(); ++i) {
    const Graded& g = result.submissions[i];
    const std::string name = g.verdict == Verdict::kAC
                                 ? Escaped(g.path)
                                 : Cat("<a href=#s", i, ">", Escaped(g.path), "</a>");
    Append(html, "\n<tr><td>", Badge(g.verdict), "<td class=name>", name, Element("td", g.summary),
           "<td class=wide>", Escaped(LanguageText(g)), "<td class=wide>",
           g.cases > 0 ? Cat(g.time_ms, " ms") : "", "<td class=wide>",
           g.cases > 0 ? Cat((g.memory_kib + 1023) / 1024, " MiB") : "");
  }
  for (const Skipped& file : skipped) {
    Append(html, "\n<tr><td><span class=\"badge skipped\">skipped</span><td class=name>",
           Escaped(file.path), Element("td", file.reason), "<td class=wide colspan=3>");
  }
  Append(html, "</table>\n");
  for (const Graded& graded : result.submissions) {
    if (!graded.input_format.empty())
      Append(html, Element("p", kFormatTitle), Element("pre", graded.input_format));
  }
  if (result.jury_tests > 0)
    html += Element("p", Cat("The inputs include ", Count(result.jury_tests, "jury test"), "."));
  for (const std::string& warning : result.warnings) html += Element("p", warning + ".");
  return html;
}

std::string ClassPage(const JudgeResult& result) {
  const std::vector<Group> groups = GroupByMistake(result);
  std::string html = Glance(result, groups);
  for (size_t i = 0; i < groups.size(); ++i) {
    Append(html, "<h2 id=g", i, ">", Escaped(groups[i].first), " ",
           Element("small", Count(groups[i].second.size(), "submission")), "</h2>\n");
    for (const size_t number : groups[i].second) html += Card(result.submissions[number], number);
  }
  std::string notes;
  for (const std::string& path : result.empty_paths)
    notes += Element("li", Cat(path, " holds no submission"));
  for (const Skipped& file : result.skipped) {
    if (!file.suspect) notes += Element("li", Cat(file.path, ": ", file.reason));
  }
  for (const TestFileRemark& remark : result.test_files) notes += Element("li", remark.message);
  return notes.empty() ? html : Cat(html, "<h2>Other files</h2><ul>", notes, "</ul>\n");
}

std::string TableOf(const std::vector<std::vector<std::string>>& rows) {
  std::string html;
  for (const std::vector<std::string>& row : rows) {
    html += "<tr>";
    for (const std::string& cell : row) html += Element(&row == rows.data() ? "th" : "td", cell);
  }
  return html.empty() ? "" : Cat("<table>", html, "</table>\n");
}

std::string ChecksPage(const Results& results) {
  std::string table = "<table><tr><th>Outcome<th>Check<th>Result";
  std::string failures;
  for (const Check& check : ChecksOf(results)) {
    Append(table, "\n<tr>", Element("td", NameOf(check.outcome)),
           Element("td", Cat(check.group, " ", check.name)), Element("td", check.summary));
    if (!check.details.empty())
      Append(failures, Element("h2", check.name), Element("pre", check.details));
  }
  const auto* scored = std::get_if<MutantsResult>(&results.body);
  if (scored == nullptr) return Cat(table, "</table>\n", failures);
  if (scored->path.empty())
    return Cat(TableOf(FamilyTable(*scored)), table, "</table>\n", failures);
  return Cat(EditsHtml(*scored), failures, Element("h2", "Every edit"), table, "</table>\n");
}

}  // namespace

std::string ToHtml(const Results& results) {
  const auto* judged = std::get_if<JudgeResult>(&results.body);
  const std::string title =
      judged != nullptr ? Cat(judged->problem, ": ", HowManyJudged(*judged)) : results.command;
  return Cat(
      "<!DOCTYPE html>\n<html lang=en><meta charset=utf-8><meta name=viewport "
      "content=\"width=device-width,initial-scale=1\">\n"
      "<meta http-equiv=Content-Security-Policy content=\"default-src 'none'; style-src "
      "'unsafe-inline'\">\n",
      Element("title", Cat("crosscheck ", title)), "\n<style>\n", PageStyle().front().text,
      "</style>\n<main><h1>", Escaped(title), " ",
      Element("small", Cat("crosscheck, seed ", results.seed)), "</h1>\n",
      results.interrupted
          ? "<p><b>The run was interrupted, so these results are not complete.</b></p>\n"
          : "",
      judged != nullptr ? ClassPage(*judged) : ChecksPage(results), "</main></html>\n");
}

}  // namespace crosscheck
