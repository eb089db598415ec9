#include <map>

#include "absl/strings/str_format.h"
#include "base/display.h"
#include "base/strings.h"
#include "report/audit_text.h"
#include "report/checks.h"
#include "report/failure_text.h"
#include "report/families.h"
#include "report/formats.h"
#include "report/hunt_text.h"
#include "report/lines_text.h"
#include "report/mark_sheet.h"
#include "report/output_fault_text.h"
#include "report/wording.h"

namespace crosscheck {
namespace {

using Rows = std::vector<std::vector<std::string>>;

std::string Basis(const ProblemCheck& problem) {
  if (problem.exhaustive) return "every position";
  return Cat(problem.domain_size > 0 ? "part of the domain" : "generated",
             problem.proved ? "; kernel proved for every position" : "");
}

std::string WarningLines(const std::vector<std::string>& warnings) {
  std::string text;
  for (const std::string& warning : warnings) Append(text, "warning: ", warning, "\n");
  return text;
}

std::string FileWarnings(const std::vector<TestFileRemark>& remarks) {
  std::string text;
  for (const TestFileRemark& remark : remarks) {
    if (!remark.fatal) Append(text, "warning: ", remark.message, "\n");
  }
  return text;
}

std::string FileLines(std::string_view label, const std::vector<Skipped>& files) {
  std::string text;
  for (const Skipped& file : Summarised(files))
    Append(text, label, "  ", file.path, ": ", file.reason, "\n");
  return text;
}

std::string SubmissionTable(const std::vector<Graded>& submissions,
                            const std::vector<Skipped>& skipped) {
  Rows rows = {{"verdict", "submission", "language", "time", "memory", "result"}};
  for (const Graded& g : submissions) {
    const bool ran = g.cases > 0;
    const Wording words = WordingOf(g);
    rows.push_back({std::string(NameOf(g.verdict)), g.path, LanguageText(g),
                    ran ? Cat(g.time_ms, " ms") : "",
                    ran ? Cat((g.memory_kib + 1023) / 1024, " MiB") : "",
                    Cat(words.mismatch.empty() ? "" : "MISMATCH: ", words.summary,
                        g.diagnosis ? ": " : "", g.diagnosis.value_or(""),
                        g.output_fault && !g.diagnosis ? ": " + OutputFaultTitle(g) : "",
                        g.suggestion ? "; a fix for " + FixedLines(*g.suggestion) : "")});
  }
  return Cat(submissions.empty() ? "" : Table(rows), FileLines("skipped", skipped));
}

std::string PackageOverview(const ProblemCheck& package) {
  return Cat(SubmissionTable(package.submissions, package.skipped),
             FileWarnings(package.test_files), package.problem, ": ", Count(package.cases, "test"),
             ", ", Count(package.validations, "validator run"), "; ",
             package.submissions.size() - package.mismatches -
                 std::ranges::count(package.submissions, Verdict::kError, &Graded::verdict),
             " of ", Count(package.submissions.size(), "submission"), " as expected",
             package.time_limit_ms == 0
                 ? ""
                 : Cat(" at ", static_cast<double>(package.time_limit_ms) / 1000, " s"),
             package.skipped.empty() ? "" : Cat(", and ", package.skipped.size(), " not run"),
             "\n\n");
}

std::string Overview(const VerifyResult& result) {
  std::string packages;
  Rows rows = {{"problem", "cases", "corpus", "mismatches", "solvers", "basis"}};
  for (const ProblemCheck& p : result.problems) {
    if (p.is_package) {
      packages += PackageOverview(p);
      continue;
    }
    rows.push_back({p.problem, WithCommas(p.cases), WithCommas(p.corpus_cases),
                    WithCommas(p.mismatches), Join(p.solvers, ","), Basis(p)});
  }
  return rows.size() == 1 ? packages : packages + Table(rows);
}

std::string Overview(const JudgeResult& result) {
  std::map<Verdict, int> counts;
  for (const Graded& graded : result.submissions) ++counts[graded.verdict];
  std::string text;
  for (const Graded& graded : result.submissions) {
    std::vector<TitledText> parts = FormatAndReach(graded);
    // A suspect's stand beside its failure.
    if (!graded.unread.empty() && graded.verdict != Verdict::kSuspect)
      parts.push_back(UnreadText(graded.unread));
    for (const auto& [title, lines] : parts) Append(text, title, "\n", Indent(lines, 2), "\n");
  }
  text += SubmissionTable(result.submissions, result.skipped);
  std::map<std::string, std::vector<std::string>> by_fault;
  for (const Graded& graded : result.submissions) {
    if (graded.output_fault) by_fault[OutputFaultTitle(graded)].push_back(graded.path);
  }
  for (const auto& [title, paths] : by_fault) {
    if (paths.size() > 1) Append(text, title, ": ", ListInWords(paths), "\n");
  }
  for (const std::vector<size_t>& set : SameWrongAnswers(result.submissions)) {
    const auto paths = Mapped(set, [&](size_t i) { return result.submissions[i].path; });
    Append(text, "the same wrong answers: ", ListInWords(paths), "\n");
  }
  text += WarningLines(result.warnings);
  const auto totals =
      Mapped(counts, [](const auto& one) { return Cat(one.second, " ", NameOf(one.first)); });
  return Cat(
      text, FileWarnings(result.test_files), "\n", HowManyJudged(result),
      totals.empty() ? "" : ": ", Join(totals, ", "),
      result.skipped.empty() ? "" : Cat("; ", Count(result.skipped.size(), "file"), " skipped"),
      result.jury_tests == 0 ? ""
                             : Cat("; the inputs include ", Count(result.jury_tests, "jury test")),
      result.sandboxed ? "" : " (run without a sandbox)", "\n");
}

std::string SameSourceLines(const ContestResult& result) {
  std::string text;
  for (size_t problem = 0; problem < result.problems.size(); ++problem) {
    for (const std::vector<size_t>& set : SameSources(result, problem)) {
      const auto names = Mapped(set, [&](size_t i) { return result.entrants[i].name; });
      Append(text, "the same source for ", result.problems[problem].label, ": ",
             Head(ListInWords(names), 1, 200), "\n");
    }
  }
  return text;
}

std::string OutputFaultLines(const ContestResult& result) {
  std::map<std::string, std::vector<std::string>> by_fault;
  for (const Entrant& entrant : result.entrants) {
    for (const Mark& mark : entrant.problems) {
      if (mark.submission && mark.submission->output_fault)
        by_fault[Cat(OutputFaultTitle(*mark.submission), " in ", mark.label)].push_back(
            entrant.name);
    }
  }
  std::string text;
  for (const auto& [title, names] : by_fault)
    Append(text, title, ": ", Head(ListInWords(names), 1, 200), "\n");
  return text;
}

std::string Overview(const ContestResult& result) {
  const std::vector<std::string> remarks = RemarksOn(result, false);
  Rows rows = {{"entrant"}};
  for (const ContestProblem& problem : result.problems) rows[0].push_back(problem.label);
  rows[0].emplace_back("total");
  if (!Join(remarks, "").empty()) rows[0].emplace_back("remarks");
  for (size_t i = 0; i < result.entrants.size(); ++i) {
    rows.push_back({result.entrants[i].name});
    for (const Mark& mark : result.entrants[i].problems) rows.back().push_back(MarkText(mark));
    rows.back().push_back(Points(result.entrants[i].total));
    if (!remarks[i].empty()) rows.back().push_back(remarks[i]);
  }
  std::string text =
      Cat(Table(rows), OutputFaultLines(result), SameSourceLines(result),
          FileLines("skipped", result.skipped), FileLines("not marked", UnassignedFiles(result)));
  text += WarningLines(result.warnings);
  // Fatal ones too, since a contest's failed checks are not printed.
  text += WarningLines(Mapped(result.test_files, &TestFileRemark::message));
  return Cat(text, "\n", ContestSize(result),
             result.unassigned.empty()
                 ? ""
                 : Cat("; ", Count(result.unassigned.size(), "file"), " not marked"),
             result.sandboxed ? "" : " (run without a sandbox)", "\n");
}

std::string Overview(const FuzzResult& result) {
  Rows rows = {{"target", "executions", "comparisons", "per second", "corpus", "findings"}};
  for (const TargetResult& t : result.targets) {
    rows.push_back(
        {t.target, WithCommas(t.executions), WithCommas(t.comparisons),
         t.executions_per_second > 0 ? WithCommas(t.executions_per_second) : "-",
         WithCommas(t.corpus_files),
         Cat(t.findings.size(), t.fixed.empty() ? "" : Cat(" (and ", t.fixed.size(), " fixed)"))});
  }
  return Table(rows);
}

std::string EditsOverview(const MutantsResult& result) {
  std::map<int, std::vector<const EditScore*>> by_line;
  for (const EditScore& edit : result.edits) by_line[edit.line].push_back(&edit);
  Rows rows = {{"line", "killed", "missed", "survived", "source"}};
  for (const auto& [line, edits] : by_line) {
    const auto count = [&](std::string_view status) {
      return std::ranges::count(edits, status, &EditScore::status);
    };
    const auto missed = count(kMissed) + count(kSuspect);
    if (missed + count(kSurvived) == 0) continue;
    rows.push_back({Cat(line), Cat(count(kKilled)), Cat(missed), Cat(count(kSurvived)),
                    Printable(Head(Trim(edits.front()->before), 1, 64))});
  }
  std::string text = Cat(rows.size() > 1 ? Table(rows) : "", FileWarnings(result.test_files));
  text += WarningLines(result.warnings);
  for (const std::string& path : result.saved) Append(text, "saved  ", path, "\n");
  return Cat(text, "\n", result.path, ": ", ScoreText(result), "\n");
}

constexpr std::string_view kJudgeColumn =
    "The judge column compares answers on the judge's inputs in this process; it runs no "
    "program.\n";

std::string Overview(const MutantsResult& result) {
  if (!result.path.empty()) return EditsOverview(result);
  if (const Rows families = FamilyTable(result); !families.empty())
    return Cat(Table(families), FileWarnings(result.test_files),
               "\nEach number is the mistakes that a layer catches.\n", kJudgeColumn);
  Rows rows = {{"problem", "mistake", "wrong on"}};
  for (const MutantScore& m : result.mutants) {
    const double percent = 100.0 * static_cast<double>(m.uniform_wrong) /
                           static_cast<double>(std::max<uint64_t>(1, m.uniform_cases));
    rows.push_back(
        {m.problem, m.id, m.equivalent ? "equivalent" : absl::StrFormat("%.3g%%", percent)});
    for (const LayerScore& layer : m.layers) {
      if (rows.front().size() == rows.back().size()) rows.front().push_back(layer.layer);
      rows.back().push_back(layer.caught ? WithCommas(layer.cases) : "-");
    }
  }
  return Cat(Table(rows), FileWarnings(result.test_files),
             "\n\"wrong on\" is the share of uniform cases. A number is the cases that a layer "
             "needed (for fuzz, the runs); - is a miss.\n",
             kJudgeColumn);
}

std::string Overview(const AuditResult& result) { return AuditOverview(result); }

std::string SuccessLine(const Results& results) {
  uint64_t not_run = 0;
  if (const auto* verified = std::get_if<VerifyResult>(&results.body)) {
    for (const ProblemCheck& problem : verified->problems)
      not_run += problem.skipped.size() + problem.validators_not_run;
  }
  return not_run == 0 ? "Everything held."
                      : Cat("What ran held, but ", Count(not_run, "program"), " did not run.");
}

std::string ReuseLine(const Results& results) {
  uint64_t reused = 0;
  if (const auto* verified = std::get_if<VerifyResult>(&results.body)) {
    for (const ProblemCheck& problem : verified->problems) reused += problem.reused;
  }
  return reused == 0
             ? ""
             : Cat("An earlier run gave the results of ", Count(reused, "unchanged submission"),
                   ". --rerun runs everything again.\n");
}

std::string Paint(std::string_view text, bool good, bool colour) {
  return colour ? Cat(good ? "\x1b[1;32m" : "\x1b[1;31m", text, "\x1b[0m") : std::string(text);
}

}  // namespace

// The overview comes last, where it stays on the screen.
std::string ToTerminal(const Results& results, bool colour) {
  std::string text;
  size_t failed = 0;
  // A contest's failures would bury its table, and the page has them.
  const bool is_contest = std::holds_alternative<ContestResult>(results.body);
  for (const Check& check : ChecksOf(results)) {
    if (check.outcome < (is_contest ? Outcome::kBadInput : Outcome::kFailed)) continue;
    ++failed;
    // A remark on a file starts with the file's name.
    const bool named = check.summary.starts_with(check.name + ":");
    Append(text, Paint(Cat(named ? "" : check.name + "  ", check.summary), false, colour), "\n\n",
           Indent(check.details, 2), check.details.empty() ? "" : "\n");
  }
  text += std::visit([](const auto& body) { return Overview(body); }, results.body);
  text += ReuseLine(results);
  if (results.shard.count > 1)
    Append(text, "Shard ", results.shard.index, " of ", results.shard.count, ".\n");
  if (const auto* audited = std::get_if<AuditResult>(&results.body)) {
    Append(text, Paint(AuditSummary(*audited), failed == 0, colour), "\n");
  } else if (!is_contest && !std::holds_alternative<JudgeResult>(results.body)) {
    Append(text,
           Paint(failed == 0 ? SuccessLine(results) : Cat(Count(failed, "check"), " failed."),
                 failed == 0, colour),
           "\n");
  }
  return text;
}

}  // namespace crosscheck
