#include "base/display.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "report/checks.h"
#include "report/formats.h"
#include "report/lines_text.h"
#include "report/mark_sheet.h"
#include "report/wording.h"

namespace crosscheck {
namespace {

// Well below the 32,767 characters that a spreadsheet's cell holds.
constexpr size_t kCellBytes = 2000;

std::string Cell(std::string_view value) {
  std::string text = Printable(Head(value, kCellBytes, kCellBytes));
  // A spreadsheet would run it as a formula, and some start a new cell at every semicolon.
  for (size_t start = 0; start < text.size();
       start = std::min(text.find(';', start), text.size()) + 1) {
    const size_t first = text.find_first_not_of(" \"", start);
    if (first != std::string::npos && Contains("=+-@", text.substr(first, 1)))
      text.insert(start, "'");
  }
  return text.find_first_of("\",; ") == std::string::npos
             ? text
             : Cat("\"", ReplaceAll(text, "\"", "\"\""), "\"");
}

void AddRow(std::vector<std::string> cells, std::string& csv) {
  for (std::string& cell : cells) cell = Cell(cell);
  Append(csv, Join(cells, ","), "\r\n");
}

void AddNote(const std::string& path, const std::string& verdict, const std::string& message,
             std::string& csv) {
  AddRow({path, "", verdict, "", "", "", "", "", "", message, "",
          "",   "", "",      "", "", "", "", "", "", ""},
         csv);
}

void AddClass(const JudgeResult& result, std::string& csv) {
  AddRow({"path",       "language",   "verdict",     "cases",   "wrong",          "exhaustive",
          "time_ms",    "memory_kib", "diagnosis",   "message", "input",          "expected",
          "actual",     "dialect",    "score",       "test",    "answers_digest", "line",
          "suggestion", "hints",      "output_fault"},
         csv);
  for (const Graded& g : result.submissions) {
    const Counterexample example = g.counterexample.value_or(Counterexample());
    const auto flat = [](const std::string& text) { return Join(Words(text), " "); };
    const auto hints = Mapped(
        g.hints, [](const LineHint& hint) { return Cat("line ", hint.line, ": ", hint.text); });
    AddRow({g.path,
            g.language,
            std::string(NameOf(g.verdict)),
            Cat(g.cases),
            Cat(g.wrong),
            g.exhaustive ? "true" : "false",
            Cat(g.time_ms),
            Cat(g.memory_kib),
            g.diagnosis.value_or(""),
            WordingOf(g).message,
            example.input,
            flat(example.expected),
            flat(example.actual),
            g.dialect,
            Points(g.score),
            example.test,
            g.answers_digest,
            g.suggestion && !g.suggestion->edits.empty() ? Cat(g.suggestion->edits[0].line) : "",
            g.suggestion ? FixOnOneLine(*g.suggestion) : "",
            Join(hints, "; "),
            g.output_fault.value_or("")},
           csv);
  }
}

// What is nobody's mark comes last, with a remark and no name.
void AddMarkSheet(const ContestResult& result, bool interrupted, std::string& csv) {
  std::vector<std::string> heading = {"name"};
  for (const ContestProblem& problem : result.problems) heading.push_back(problem.label);
  heading.emplace_back("total");
  for (const ContestProblem& problem : result.problems)
    heading.push_back(problem.label + " verdict");
  const size_t remarks_column = heading.size();
  heading.emplace_back("remarks");
  for (const std::string& column : result.roster_columns) {
    const bool is_taken = std::ranges::count(heading, Lower(column), Lower) > 0;
    heading.push_back(is_taken ? "roster " + column : column);
  }
  AddRow(heading, csv);
  const std::vector<std::string> remarks = RemarksOn(result, true);
  for (size_t i = 0; i < result.entrants.size(); ++i) {
    const Entrant& entrant = result.entrants[i];
    std::vector<std::string> row = {entrant.name};
    for (const Mark& mark : entrant.problems) row.push_back(Points(mark.score));
    row.push_back(Points(entrant.total));
    for (const Mark& mark : entrant.problems)
      row.emplace_back(mark.verdict ? NameOf(*mark.verdict) : "");
    row.push_back(remarks[i]);
    Extend(row, entrant.roster_cells);
    row.resize(heading.size());
    AddRow(row, csv);
  }
  const auto add_remark = [&](const std::string& remark) {
    std::vector<std::string> row(heading.size());
    row[remarks_column] = remark;
    AddRow(row, csv);
  };
  for (const Skipped& file : Summarised(UnassignedFiles(result)))
    add_remark(Cat("not marked: ", file.path, ": ", file.reason));
  for (const TestFileRemark& remark : result.test_files) {
    if (remark.fatal) add_remark(remark.message);
  }
  if (interrupted) add_remark("The run was interrupted, so these results are not complete.");
}

}  // namespace

std::string ToCsv(const Results& results) {
  // Without a BOM, Excel reads names as the local code page.
  std::string csv(kUtf8Bom);
  if (const auto* marked = std::get_if<ContestResult>(&results.body)) {
    AddMarkSheet(*marked, results.interrupted, csv);
    return csv;
  }
  if (const auto* judged = std::get_if<JudgeResult>(&results.body)) {
    AddClass(*judged, csv);
    for (const Skipped& file : WorkWithoutVerdict(*judged))
      AddNote(file.path, "skipped", file.reason, csv);
    for (const TestFileRemark& remark : judged->test_files)
      AddNote(remark.path, remark.fatal ? "faulty test" : "warning", remark.message, csv);
    for (const std::string& warning : judged->warnings) AddNote("", "warning", warning, csv);
    if (results.interrupted) AddNote("", "interrupted", "These results are not complete.", csv);
    return csv;
  }
  AddRow({"group", "name", "outcome", "summary"}, csv);
  for (const Check& check : ChecksOf(results))
    AddRow({check.group, check.name, std::string(NameOf(check.outcome)), check.summary}, csv);
  if (const auto* scored = std::get_if<MutantsResult>(&results.body);
      scored != nullptr && !scored->path.empty())
    AddRow({scored->problem, scored->path, "score", ScoreText(*scored)}, csv);
  return csv;
}

}  // namespace crosscheck
