#include "report/contest_html.h"

#include "report/html_parts.h"
#include "report/mark_sheet.h"
#include "report/markup.h"

namespace crosscheck {
namespace {

std::string CardId(size_t entrant, size_t problem) { return Cat("e", entrant, "p", problem); }

std::string Cell(const Mark& mark, const std::string& id) {
  if (!mark.submission) return Element("td", MarkText(mark));
  return Cat("<td><a href=#", id, ">", Badge(mark.submission->verdict), " ", Points(mark.score),
             "</a>");
}

std::string Sheet(const ContestResult& result) {
  const std::vector<std::string> remarks = RemarksOn(result, false);
  std::string html = "<div class=sheet id=sheet><table><tr><th>Entrant<th>Total";
  for (size_t i = 0; i < result.problems.size(); ++i)
    Append(html, "<th><a href=#p", i, ">", Escaped(result.problems[i].label), "</a>");
  if (!Join(remarks, "").empty()) html += "<th>Remarks";
  for (size_t i = 0; i < result.entrants.size(); ++i) {
    const Entrant& entrant = result.entrants[i];
    Append(html, "\n<tr><th scope=row>", Escaped(entrant.name), "<td>",
           Element("b", Points(entrant.total)));
    for (size_t problem = 0; problem < entrant.problems.size(); ++problem)
      html += Cell(entrant.problems[problem], CardId(i, problem));
    if (!remarks[i].empty()) Append(html, "<td class=remarks>", Element("small", remarks[i]));
  }
  return html + "</table></div>\n";
}

std::string SameSourcesHtml(const ContestResult& result, size_t problem) {
  std::string html;
  for (const std::vector<size_t>& set : SameSources(result, problem)) {
    const auto links = Mapped(set, [&](size_t i) {
      return Cat("<a href=#", CardId(i, problem), ">", Escaped(result.entrants[i].name), "</a>");
    });
    Append(html, "<p>The same source but for spacing and comments: ", ListInWords(links),
           ".</p>\n");
  }
  return html;
}

std::string ProblemSection(const ContestResult& result, size_t place) {
  std::vector<Graded> by_name;
  std::vector<size_t> owners;
  std::vector<size_t> accepted;
  for (size_t i = 0; i < result.entrants.size(); ++i) {
    const std::optional<Graded>& graded = result.entrants[i].problems[place].submission;
    if (!graded) continue;
    if (graded->verdict == Verdict::kAC) accepted.push_back(by_name.size());
    by_name.push_back(*graded);
    by_name.back().path = result.entrants[i].name;
    owners.push_back(i);
  }
  std::vector<MistakeGroup> groups = GroupByMistake(by_name);
  if (!accepted.empty()) groups.emplace_back("accepted", accepted);

  const ContestProblem& problem = result.problems[place];
  const std::string id = Cat("p", place);
  const std::string heading =
      Cat("<h2 id=", id, ">", Escaped(problem.label), " ",
          Element("small", Cat(problem.name, ", ", Count(by_name.size(), "submission"),
                               problem.worth ? ", worth " : "", Points(problem.worth))),
          "</h2>\n");
  const auto card = [&](size_t number) {
    const Mark& mark = result.entrants[owners[number]].problems[place];
    const std::string others = mark.other_attempts.empty() ? ""
                                                           : Cat(". It counts in place of ",
                                                                 ListInWords(mark.other_attempts));
    return Card(
        by_name[number], CardId(owners[number], place),
        Cat("<p class=name>", Element("small", Cat(mark.path.value_or(""), others)), "</p>"));
  };
  return Cat(heading, GroupLinks(groups, id + "g"), SameSourcesHtml(result, place),
             GroupSections(groups, id + "g", "h3", card));
}

}  // namespace

std::string ContestHtml(const ContestResult& result) {
  std::string html;
  if (!result.unassigned.empty()) {
    Append(html, "<p><a href=#unassigned><b>Not marked: ", Count(result.unassigned.size(), "file"),
           ".</b></a></p>\n");
  }
  for (const std::string& warning : result.warnings) html += Element("p", warning + ".");
  for (const TestFileRemark& remark : result.test_files) html += Element("p", remark.message + ".");
  html += Sheet(result);
  if (!result.unassigned.empty())
    Append(html, "<h2 id=unassigned>Not marked</h2><ul>", FileItems(UnassignedFiles(result)),
           "</ul>\n");
  for (size_t i = 0; i < result.problems.size(); ++i) html += ProblemSection(result, i);
  if (!result.skipped.empty())
    Append(html, "<h2>Other files</h2><ul>", FileItems(result.skipped), "</ul>\n");
  return html;
}

}  // namespace crosscheck
