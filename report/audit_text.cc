#include "report/audit_text.h"

#include "absl/strings/str_replace.h"
#include "base/display.h"
#include "base/strings.h"
#include "report/hunt_text.h"

namespace crosscheck {
namespace {

using Rows = std::vector<std::vector<std::string>>;

std::string Shown(const std::string& text) {
  if (text.empty()) return "(nothing)";
  const bool is_plain = text.ends_with('\n') && !text.ends_with("\n\n") && !text.starts_with(' ') &&
                        !Contains(text, " \n") && !Contains(text, "\n ") && !Contains(text, "\t") &&
                        !Contains(text, "  ");
  const std::string start = Head(text, 8, 300);
  return is_plain ? std::string(Trim(start))
                  : Cat("\"", absl::StrReplaceAll(start, {{"\n", "\\n"}, {"\t", "\\t"}}), "\"");
}

std::string ProblemText(const ProblemAudit& problem) {
  std::string text;
  for (const AuditFinding& finding : problem.findings) {
    if (!finding.certain)
      Append(text, "look at ", finding.kind, "  ", finding.message, "\n\n",
             Indent(FindingText(finding), 2), "\n");
  }
  for (const Rows& rows : {RangeTable(problem), TimeTable(problem)}) {
    if (!rows.empty()) Append(text, Table(rows), "\n");
  }
  Rows rows;
  for (const AuditCheck& check : problem.checks) {
    if (!check.done.empty()) rows.push_back({check.name, Join(check.done, "; ")});
  }
  if (!rows.empty()) text += Table(rows);
  for (const std::string& part : problem.not_run) Append(text, "not run  ", part, "\n");
  return Cat(problem.name, "\n\n", Indent(text, 2), "\n");
}

}  // namespace

size_t CountFindings(const AuditResult& result, bool certain) {
  size_t count = 0;
  for (const ProblemAudit& problem : result.problems)
    count += std::ranges::count(problem.findings, certain, &AuditFinding::certain);
  return count;
}

size_t CountFindings(const ProblemAudit& problem, const AuditCheck& check, bool certain) {
  return std::ranges::count_if(problem.findings, [&](const AuditFinding& one) {
    return one.check == check.name && one.certain == certain;
  });
}

std::vector<std::pair<std::string, std::string>> EvidenceOf(const AuditFinding& finding) {
  std::vector<std::pair<std::string, std::string>> rows = {
      {"statement", Head(finding.statement, 1, 400)}, {"test", finding.test}};
  for (const auto& [label, text] : {std::pair{"input", &finding.input},
                                    {"output", &finding.output},
                                    {"answer", &finding.answer}}) {
    if (*text) rows.emplace_back(label, Shown(**text));
  }
  Extend(rows, {{"saved as", finding.saved}, {"repeat", finding.command}});
  std::erase_if(rows, [](const auto& row) { return row.second.empty(); });
  return rows;
}

std::string FindingText(const AuditFinding& finding) {
  constexpr size_t kLabelWidth = 11;
  std::string text;
  for (const auto& [label, lines] : EvidenceOf(finding))
    text += Indent(lines, kLabelWidth).replace(0, label.size(), label);
  return text;
}

std::string StateText(const ProblemAudit& problem, const AuditCheck& check) {
  if (const size_t faults = CountFindings(problem, check, true); faults > 0)
    return Count(faults, "fault");
  if (const size_t doubts = CountFindings(problem, check, false); doubts > 0)
    return Cat(doubts, " to look at");
  return check.done.empty() ? "not run" : check.left_out.empty() ? "ok" : "partly";
}

Rows RangeTable(const ProblemAudit& problem) {
  Rows rows = {{"group", "value", "in the tests", "bounds"}};
  for (const GroupRanges& group : problem.ranges) {
    for (const Reached& value : group.values) {
      rows.push_back({&value == group.values.data() ? group.group : "", value.name,
                      value.tried_low ? RangeText(value.tried_low, value.tried_high) : "never",
                      value.low || value.high ? RangeText(value.low, value.high) : "unknown"});
    }
  }
  return rows.size() > 1 ? rows : Rows();
}

Rows TimeTable(const ProblemAudit& problem) {
  Rows rows = {
      {"solution", "meant to be", "slowest test", "of the limit", "slowest made-up input"}};
  std::vector<SolutionTime> times = problem.times;
  SortBy(times,
         [](const SolutionTime& one) { return std::pair(one.meant_to_be_slow, one.time_ms); });
  for (const SolutionTime& one : times) {
    const char* over = one.was_stopped ? "over " : "";
    rows.push_back(
        {std::filesystem::path(one.path).filename(), one.meant_to_be_slow ? "too slow" : "accepted",
         Cat(over, WithCommas(one.time_ms), " ms"),
         Cat(over, 100 * one.time_ms / std::max<int64_t>(1, problem.time_limit_ms), "%"),
         one.slowest
             ? Cat(WithCommas(one.slowest->time_ms), " ms: ", Head(one.slowest->recipe, 1, 80))
             : ""});
  }
  return rows.size() > 1 ? rows : Rows();
}

std::string AuditOverview(const AuditResult& result) {
  if (result.problems.empty()) return "";
  std::string text;
  Rows rows = {{"problem"}};
  Extend(rows[0], Mapped(result.problems[0].checks, &AuditCheck::name));
  for (const ProblemAudit& problem : result.problems) {
    text += ProblemText(problem);
    rows.push_back({problem.name});
    for (const AuditCheck& check : problem.checks) rows.back().push_back(StateText(problem, check));
  }
  return Cat(text, Table(rows), "\n");
}

std::string AuditSummary(const AuditResult& result) {
  size_t not_run = 0;
  for (const ProblemAudit& problem : result.problems) not_run += problem.not_run.size();
  const size_t faults = CountFindings(result, true);
  const size_t doubts = CountFindings(result, false);
  if (faults + doubts + not_run == 0 && !result.problems.empty()) return "Everything held.";
  std::vector<std::string> parts = {faults == 0 ? "No certain fault"
                                                : Count(faults, "certain fault")};
  if (doubts > 0) parts.push_back(Cat(Count(doubts, "finding"), " to look at"));
  if (not_run > 0) parts.push_back(Cat(Count(not_run, "part"), " not run"));
  return Join(parts, "; ") + ".";
}

}  // namespace crosscheck
