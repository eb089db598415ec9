#include "chess/harness/check_output.h"

#include "chess/board/notation.h"
#include "chess/problems/reader.h"

namespace crosscheck {

absl::StatusOr<CheckedOutput> CheckOutput(const Subject& subject, Lexer& input, Lexer& output,
                                          Lexer* answer, bool ignore_case) {
  CaseReader reader(subject, input);
  OutputChecker contestant(subject, output, ignore_case);
  std::optional<OutputChecker> jury;
  if (answer != nullptr) jury.emplace(subject, *answer, true);
  const auto blame_jury = [&](const Remark& remark) {
    if (remark.fault == Fault::kNone) return answer->status();
    return answer->Error(remark.place,
                         Cat("the jury's answer disagrees with the reference: ", remark.text));
  };

  // The jury's files are read to the end even after a fault, since their faults come first.
  CheckedOutput result;
  for (Position position;;) {
    ASSIGN_OR_RETURN(const bool more, reader.Next(position));
    if (!more) break;
    const std::string expected = subject.reference.Answer(position);
    if (jury) RETURN_IF_ERROR(blame_jury(jury->Next(expected)));
    ++result.cases;
    if (!Outranks(Fault::kWrongValue, result.remark.fault)) continue;
    if (const Remark remark = contestant.Next(expected);
        Outranks(remark.fault, result.remark.fault)) {
      result.remark = {remark.fault,
                       Cat("case ", result.cases, " (", NamesOf(position), "): ", remark.text),
                       remark.place};
    }
  }
  if (result.cases == 0)
    return input.Error({}, "the input has no cases, so nothing would be checked");
  if (jury) RETURN_IF_ERROR(blame_jury(jury->Finish()));
  if (!Outranks(Fault::kTooMany, result.remark.fault)) return result;
  if (Remark last = contestant.Finish(); last.fault != Fault::kNone)
    result.remark = std::move(last);
  RETURN_IF_ERROR(output.status());
  return result;
}

}  // namespace crosscheck
