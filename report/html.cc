#include <map>

#include "report/audit_html.h"
#include "report/checks.h"
#include "report/contest_html.h"
#include "report/failure_text.h"
#include "report/families.h"
#include "report/formats.h"
#include "report/html_parts.h"
#include "report/hunt_text.h"
#include "report/mark_sheet.h"
#include "report/markup.h"
#include "report/source_html.h"
#include "report/time_plot.h"
#include "report/wording.h"

namespace crosscheck {

namespace {

std::string Glance(const JudgeResult& result, const std::vector<MistakeGroup>& groups) {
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
  Append(html, "</div>", GroupLinks(groups, "g"));
  html +=
      "<table><tr><th>Verdict<th>Submission<th>Result<th class=wide>Language<th "
      "class=wide>Time<th class=wide>Memory";
  for (size_t i = 0; i < result.submissions.size(); ++i) {
    const Graded& g = result.submissions[i];
    const std::string name = g.verdict == Verdict::kAC
                                 ? Escaped(g.path)
                                 : Cat("<a href=#s", i, ">", Escaped(g.path), "</a>");
    Append(html, "\n<tr><td>", Badge(g.verdict), "<td class=name>", name,
           Element("td", WordingOf(g).summary), "<td class=wide>", Escaped(LanguageText(g)),
           "<td class=wide>", g.cases > 0 ? Cat(g.time_ms, " ms") : "", "<td class=wide>",
           g.cases > 0 ? Cat((g.memory_kib + 1023) / 1024, " MiB") : "");
  }
  for (const Skipped& file : Summarised(skipped)) {
    Append(html, "\n<tr><td><span class=\"badge skipped\">skipped</span><td class=name>",
           Escaped(file.path), Element("td", file.reason), "<td class=wide colspan=3>");
  }
  Append(html, "</table>\n");
  for (const Graded& graded : result.submissions) {
    std::vector<TitledText> parts = FormatAndReach(graded);
    if (!graded.unread.empty()) parts.insert(parts.begin(), UnreadText(graded.unread));
    for (const auto& [title, lines] : parts)
      Append(html, Element("p", title), Element("pre", lines));
    html += TimePlot(graded);
  }
  if (result.jury_tests > 0)
    html += Element("p", Cat("The inputs include ", Count(result.jury_tests, "jury test"), "."));
  for (const std::string& warning : result.warnings) html += Element("p", warning + ".");
  return html;
}

std::string ClassPage(const JudgeResult& result) {
  const std::vector<MistakeGroup> groups = GroupByMistake(result.submissions);
  const auto card = [&](size_t number) {
    return Card(result.submissions[number], Cat("s", number));
  };
  const std::string html = Glance(result, groups) + GroupSections(groups, "g", "h2", card);
  std::string notes;
  for (const std::string& path : result.empty_paths)
    notes += Element("li", Cat(path, " holds no submission"));
  std::vector<Skipped> harmless = result.skipped;
  std::erase_if(harmless, [](const Skipped& file) { return file.suspect; });
  notes += FileItems(harmless);
  for (const TestFileRemark& remark : result.test_files) notes += Element("li", remark.message);
  return notes.empty() ? html : Cat(html, "<h2>Other files</h2><ul>", notes, "</ul>\n");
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
  const auto page = [&](const std::string& title, const std::string& body) {
    return Page(
        title, Cat("crosscheck, seed ", results.seed),
        Cat(results.interrupted
                ? "<p><b>The run was interrupted, so these results are not complete.</b></p>\n"
                : "",
            body));
  };
  if (const auto* judged = std::get_if<JudgeResult>(&results.body))
    return page(Cat(judged->problem, ": ", HowManyJudged(*judged)), ClassPage(*judged));
  if (const auto* marked = std::get_if<ContestResult>(&results.body))
    return page(ContestSize(*marked), ContestHtml(*marked));
  if (const auto* audited = std::get_if<AuditResult>(&results.body))
    return page(Cat("Audit of ", Count(audited->problems.size(), "problem")), AuditHtml(*audited));
  return page(results.command, ChecksPage(results));
}

}  // namespace crosscheck
