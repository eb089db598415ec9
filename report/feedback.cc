#include "report/feedback.h"

#include "base/sha256.h"
#include "report/html_parts.h"
#include "report/mark_sheet.h"
#include "report/markup.h"
#include "report/output_fault_text.h"
#include "report/wording.h"

namespace crosscheck {
namespace {

// The folders above a file may name other people.
std::string OwnName(const std::string& path) { return std::filesystem::path(path).filename(); }

Graded ForEntrant(Graded graded, bool secret) {
  graded.path = OwnName(graded.path);
  if (graded.verdict == Verdict::kError) {
    return {
        .path = graded.path,
        .stored_wording = {{.message = "It could not be judged yet, through no fault of its own."}},
        .source = graded.source};
  }
  Wording& words = graded.stored_wording.emplace(WordingOf(graded));
  // Why there is no fix may quote an input that a hunt made from the secret tests.
  if (!graded.suggestion && !words.suggestion_note.empty())
    words.suggestion_note = "No fix was found.";
  if (graded.suggestion && graded.suggestion_is_secret) {
    for (const LineEdit& edit : graded.suggestion->edits)
      graded.hints.push_back({edit.line, "Look at this line."});
    graded.suggestion.reset();
    words.suggestion_note = "A fix was found, but it would show a part of a secret test's answer.";
  }
  if (!secret) return graded;
  // A program may echo its input in any of these.
  graded.counterexample.reset();
  graded.smaller_suspect.reset();
  words.summary.clear();
  graded.details.clear();
  words.message = "It fails on a secret test, which is not shown.";
  if (graded.output_fault) Append(words.message, " ", OutputFaultAdvice(graded));
  for (LineHint& hint : graded.hints) hint.text = "Look at this line.";
  return graded;
}

}  // namespace

bool IsFeedbackPage(std::string_view start) {
  return Contains(start, "<title>crosscheck ") && Contains(start, " <small>total ");
}

std::string FeedbackFileName(const std::string& entrant) {
  std::string name = Head(entrant, 1, 150);
  std::ranges::replace_if(name, [](char c) { return Contains(R"(/\:*?"<>|)", {&c, 1}); }, '_');
  if (name.starts_with('.') || name.starts_with('-')) name[0] = '_';
  return Cat(name, name == entrant ? "" : "-" + Sha256(entrant).substr(0, 8), ".html");
}

std::string FeedbackPage(const ContestResult& result, const Entrant& entrant) {
  std::vector<std::vector<std::string>> rows = {{"Problem", "Mark", "Worth"}};
  std::string cards;
  for (size_t i = 0; i < entrant.problems.size(); ++i) {
    const Mark& mark = entrant.problems[i];
    const std::string title = Cat(mark.label, ": ", result.problems[i].name);
    rows.push_back({title, mark.path ? MarkText(mark) : "nothing was handed in",
                    Points(result.problems[i].worth)});
    if (mark.submission)
      Append(cards, Element("h2", title),
             Card(ForEntrant(*mark.submission, mark.secret), Cat("p", i)));
  }
  std::vector<Skipped> unmarked;
  for (const Unassigned& file : result.unassigned) {
    if (file.entrant == entrant.name) unmarked.push_back({OwnName(file.path), file.reason});
  }
  return Page(
      entrant.name, Cat("total ", Points(entrant.total)),
      Cat(TableOf(rows),
          unmarked.empty() ? "" : Cat("<h2>Not marked</h2><ul>", FileItems(unmarked), "</ul>\n"),
          cards));
}

}  // namespace crosscheck
