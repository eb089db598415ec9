#include "report/audit_html.h"

#include "report/audit_text.h"
#include "report/html_parts.h"
#include "report/hunt_text.h"
#include "report/markup.h"
#include "report/plot_parts.h"

namespace crosscheck {
namespace {

constexpr int kRowHeight = 22;
constexpr int kLabelsWidth = 190;
constexpr size_t kLongestLabel = 24;

std::string Label(int y, std::string_view text) {
  return Caption(kLabelsWidth - 10, y + 4, "end", Head(text, 1, kLongestLabel));
}

std::string Dot(std::string_view kind, int x, int y, std::string_view title) {
  return Cat("<circle class=", kind, " r=5 cx=", x, " cy=", y, ">", Element("title", title),
             "</circle>");
}

std::string TimesPlot(const ProblemAudit& problem) {
  if (problem.times.empty()) return "";
  const auto limit = static_cast<double>(problem.time_limit_ms);
  std::vector<double> values = {limit / 10, 1.3 * limit};
  for (const SolutionTime& one : problem.times)
    Extend(values, {static_cast<double>(one.time_ms),
                    static_cast<double>(one.slowest ? one.slowest->time_ms : one.time_ms)});
  const Axis x = Axis::Over(values, kLabelsWidth, kPlotWidth - 30);
  const int bottom = kRowHeight * static_cast<int>(problem.times.size() + 1);
  std::string svg;
  for (int exponent = x.first; exponent <= x.last; ++exponent) {
    const int at = x.At(std::pow(10, exponent));
    Append(svg, Stroke("grid", at, 16, at, bottom),
           Caption(at, bottom + 16, "middle", PowerText(exponent, Words("ms s"))));
  }
  Append(svg, Stroke("limit", x.At(limit), 16, x.At(limit), bottom),
         Caption(x.At(limit), 11, "middle", "time limit"));
  int y = 8;
  for (const SolutionTime& one : problem.times) {
    y += kRowHeight;
    svg += Label(y, std::filesystem::path(one.path).filename().native());
    if (one.slowest)
      svg += Dot("found", x.At(static_cast<double>(one.slowest->time_ms)), y,
                 Cat(one.slowest->time_ms, " ms: ", one.slowest->recipe));
    svg += Dot(one.meant_to_be_slow ? "slow" : "accepted", x.At(static_cast<double>(one.time_ms)),
               y, Cat(one.was_stopped ? "over " : "", one.time_ms, " ms"));
  }
  return Figure("Times against the limit", bottom + 22, svg,
                "Each solution's slowest test: green if it is accepted, and red if it is meant to "
                "be too slow. A ring is the slowest input that was made up for it.");
}

std::string BoundsPlot(const ProblemAudit& problem) {
  constexpr int kLength = 300;
  std::string svg;
  int y = -10;
  for (const GroupRanges& group : problem.ranges) {
    for (const Reached& value : group.values) {
      if (!value.low || !value.high || !value.tried_low || !value.tried_high ||
          *value.low >= *value.high)
        continue;
      const auto at = [&](long double number) {
        return kLabelsWidth + static_cast<int>(kLength * std::clamp((number - *value.low) /
                                                                        (*value.high - *value.low),
                                                                    0.0L, 1.0L));
      };
      y += kRowHeight;
      Append(
          svg, Label(y, Cat(value.name, " in ", std::filesystem::path(group.group).filename())),
          Stroke("bounds", kLabelsWidth, y, kLabelsWidth + kLength, y),
          Stroke("reached", at(*value.tried_low), y, at(*value.tried_high), y),
          Caption(kLabelsWidth + kLength + 12, y + 4, "start", RangeText(value.low, value.high)));
    }
  }
  return svg.empty() ? ""
                     : Figure("Ranges against the bounds", y + 12, svg,
                              "The part of each value's bounds that the tests span.");
}

std::string FindingCard(const AuditFinding& finding) {
  std::string html =
      Cat("<article><h3><span class=\"badge ", finding.certain ? "WA\">fault" : "SUSPECT\">look at",
          "</span> ", Escaped(finding.kind), "</h3>", Element("p", finding.message), "<dl>");
  for (const auto& [label, text] : EvidenceOf(finding))
    Append(html, Element("dt", label), Element("dd", text));
  return html + "</dl></article>\n";
}

std::string ProblemSection(const ProblemAudit& problem) {
  std::string html = Cat("<h2 id=p", problem.number, ">", Escaped(problem.name), "</h2>\n");
  for (const AuditFinding& finding : problem.findings) html += FindingCard(finding);
  std::vector<std::vector<std::string>> rows = {{"check", "done", "not run"}};
  for (const AuditCheck& check : problem.checks)
    rows.push_back({check.name, Join(check.done, "; "), Join(check.left_out, "; ")});
  return Cat(html, TableOf(rows), TimesPlot(problem), TableOf(TimeTable(problem)),
             BoundsPlot(problem), TableOf(RangeTable(problem)));
}

std::string_view StyleOf(const ProblemAudit& problem, const AuditCheck& check) {
  if (CountFindings(problem, check, true) > 0) return "WA";
  if (CountFindings(problem, check, false) > 0) return "SUSPECT";
  return !check.done.empty() && check.left_out.empty() ? "AC" : "skipped";
}

}  // namespace

std::string AuditHtml(const AuditResult& result) {
  if (result.problems.empty()) return "";
  std::string table =
      Cat(Element("p", AuditSummary(result)), "<div class=sheet><table><tr><th>problem");
  for (const AuditCheck& check : result.problems[0].checks) table += Element("th", check.name);
  std::string sections;
  for (const ProblemAudit& problem : result.problems) {
    Append(table, "\n<tr><th scope=row><a href=#p", problem.number, ">", Escaped(problem.name),
           "</a>");
    for (const AuditCheck& check : problem.checks)
      Append(table, "<td><span class=\"badge ", StyleOf(problem, check), "\">",
             StateText(problem, check), "</span>");
    sections += ProblemSection(problem);
  }
  return Cat(table, "</table></div>\n", sections);
}

}  // namespace crosscheck
