#include "packages/stated_files.h"

#include "base/display.h"
#include "statement/reader.h"
#include "statement/terms.h"

namespace crosscheck {

absl::Status AddStatedFiles(const StatedFiles& files, Problem& problem) {
  if (!files.input_format.empty()) {
    ASSIGN_OR_RETURN(problem.input_format, ReadFormatFile(files.input_format));
  }
  if (files.statement.empty()) return absl::OkStatus();
  problem.statement = {files.statement, Printable(files.statement),
                       problem.statement.value_or(StatementSource()).constants, true};
  ASSIGN_OR_RETURN(const statement::Document document, problem.statement->Read());
  const statement::JudgingTerms terms = statement::JudgingTermsOf(document);
  if (terms.is_interactive && !problem.checkers.interactor)
    return BadInput(Printable(files.statement),
                    ": this problem is interactive, so it needs --interactor FILE");
  // It says what the program reads, and not what a test holds.
  if (problem.checkers.interactor) problem.statement.reset();
  RunLimits& limits = problem.rules.limits;
  const bool is_package = !problem.data.tests.empty();
  if (terms.time_ms != 0 && (!is_package || limits.time_ms == 0)) limits.time_ms = terms.time_ms;
  if (is_package) return absl::OkStatus();
  if (terms.memory_mib != 0) limits.memory_mib = terms.memory_mib;
  if (problem.checkers.interactor) return absl::OkStatus();
  Comparison& comparison = problem.checkers.comparison;
  comparison.absolute_tolerance = terms.absolute_tolerance;
  comparison.relative_tolerance = terms.relative_tolerance;
  comparison.case_sensitive = !terms.ignores_case;
  problem.several_answers = Printable(terms.several_answers);
  TextTests samples = {files.statement};
  for (const statement::Sample& sample : statement::SamplesOf(document))
    samples.tests.push_back({sample.input, sample.answer});
  if (!samples.tests.empty()) problem.unchecked_samples.push_back(std::move(samples));
  return absl::OkStatus();
}

}  // namespace crosscheck
