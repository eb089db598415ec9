#include "absl/strings/str_split.h"
#include "chess/board/notation.h"
#include "chess/harness/catalogue.h"
#include "chess/problems/checker.h"
#include "chess/problems/reader.h"
#include "fuzz/targets/runtime.h"
#include "fuzz/targets/targets.h"

namespace crosscheck {
namespace {

bool ModelAccepts(std::string_view output, std::string_view expected, bool ignore_case) {
  if (output.starts_with(kUtf8Bom)) output.remove_prefix(kUtf8Bom.size());
  const auto tokens = [&](std::string_view text) -> std::vector<std::string> {
    return absl::StrSplit(ignore_case ? Lower(text) : std::string(text),
                          absl::ByAnyChar(" \t\n\v\f\r"), absl::SkipEmpty());
  };
  return std::ranges::is_permutation(tokens(output), tokens(expected));
}

}  // namespace

void FuzzOutput(std::string_view text) {
  const size_t space = text.find(' ');
  const size_t newline = text.find('\n');
  if (newline == std::string_view::npos || space > newline) return;
  const absl::StatusOr<const Subject*> subject = FindSubject(text.substr(0, space));
  if (!subject.ok()) return;
  Lexer squares("position", text.substr(space, newline - space), Lexer::Source::kPerson);
  const absl::StatusOr<Position> position = ReadLoneCase(**subject, squares);
  if (!position.ok()) return;

  CountComparison();
  const std::string expected = (*subject)->reference.Answer(*position);
  const std::string_view output = text.substr(newline + 1);
  for (const bool ignore_case : {false, true}) {
    Lexer lexer("output", output, Lexer::Source::kProgram);
    OutputChecker checker(**subject, lexer, ignore_case);
    const bool accepts =
        checker.Next(expected).fault == Fault::kNone && checker.Finish().fault == Fault::kNone;
    if (accepts != ModelAccepts(output, expected, ignore_case))
      ReportMismatch("checker", "The checker and the model give different verdicts");
  }
}

std::string ValidOutput(Choices& choices) {
  const Subject& subject = *choices.Pick(AllSubjects());
  const Position position = subject.generate(choices);
  return Cat(subject.name, " ", NamesOf(position), "\n",
             choices.Pick(subject.mistakes).solver.Answer(position));
}

}  // namespace crosscheck
