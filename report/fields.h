// The name of each JSON field, once, for both writing and reading. `visit(name, member, added)` is
// called for each. A field added after the first release may be missing from a stored report.
#pragma once

#include "report/wording.h"
#include "results/results.h"

namespace crosscheck {

#define FIELD(name) visit(#name, value.name, false)
#define ADDED(name) visit(#name, value.name, true)

void Fields(Counterexample& value, auto visit) {
  FIELD(input), FIELD(expected), FIELD(actual), FIELD(position), FIELD(diagram), FIELD(reason);
  ADDED(validated), ADDED(test), ADDED(expected_near), ADDED(actual_near), ADDED(cut),
      ADDED(shrunk_from);
  ADDED(validated_by), ADDED(verdict), ADDED(recipe), ADDED(has_answer), ADDED(dialogue);
  // A stored report may have only the older field.
  if (!value.validated) value.validated_by.reset();
}

void Fields(Finding& value, auto visit) { FIELD(summary), FIELD(counterexample), FIELD(reproduce); }

void Fields(ProblemCheck& value, auto visit) {
  FIELD(problem), FIELD(cases), FIELD(mismatches), FIELD(exhaustive), FIELD(proved);
  FIELD(domain_size), FIELD(corpus_cases), FIELD(damaged_inputs), FIELD(solvers), FIELD(findings),
      FIELD(error);
  ADDED(is_package), ADDED(time_limit_ms), ADDED(validations), ADDED(submissions), ADDED(skipped),
      ADDED(test_files), ADDED(validators_not_run), ADDED(reused);
}

void Fields(VerifyResult& value, auto visit) { FIELD(problems); }

void Fields(TestFileRemark& value, auto visit) { FIELD(path), FIELD(message), FIELD(fatal); }

void Fields(LineEdit& value, auto visit) { FIELD(line), FIELD(before), FIELD(after); }

void Fields(Suggestion& value, auto visit) { FIELD(source), FIELD(edits); }

void Fields(LineHint& value, auto visit) { FIELD(line), FIELD(text); }

void Fields(Reached& value, auto visit) {
  FIELD(name), FIELD(low), FIELD(high), FIELD(tried_low), FIELD(tried_high);
}

void Fields(SlowestInput& value, auto visit) { FIELD(time_ms), FIELD(bytes), FIELD(recipe); }

void Fields(Timing& value, auto visit) { FIELD(size), FIELD(bytes), FIELD(time_ms); }

void Fields(Growth& value, auto visit) { FIELD(name), FIELD(power), FIELD(timings); }

void Fields(Graded& value, auto visit) {
  Wording& words = value.stored_wording.emplace(WordingOf(value));
  FIELD(path), FIELD(language), FIELD(verdict), FIELD(cases), FIELD(wrong), FIELD(exhaustive);
  FIELD(time_ms), FIELD(memory_kib), FIELD(counterexample), FIELD(diagnosis);
  visit("message", words.message, false), visit("summary", words.summary, false);
  FIELD(details), FIELD(reruns), FIELD(reruns_failed);
  ADDED(dialect), ADDED(score), ADDED(expected), visit("mismatch", words.mismatch, true);
  ADDED(screened), ADDED(input_format), ADDED(unread), ADDED(reached), ADDED(largest_input_bytes);
  ADDED(answers_digest), ADDED(suggestion), ADDED(hints), ADDED(edits_tried);
  visit("suggestion_note", words.suggestion_note, true), ADDED(source);
  ADDED(tests), ADDED(tests_passed), ADDED(smaller_suspect);
  ADDED(unchecked), ADDED(time_limit_ms), ADDED(slowest), ADDED(growth), ADDED(timings);
  ADDED(output_fault), ADDED(suggestion_is_secret);
}

void Fields(Skipped& value, auto visit) { FIELD(path), FIELD(reason), FIELD(suspect); }

void Fields(JudgeResult& value, auto visit) {
  FIELD(problem), FIELD(expected), FIELD(sandboxed), FIELD(submissions), FIELD(skipped),
      FIELD(empty_paths), FIELD(test_files);
  ADDED(jury_tests), ADDED(warnings), ADDED(unjudged);
}

void Fields(ContestProblem& value, auto visit) { FIELD(label), FIELD(name), FIELD(worth); }

void Fields(Mark& value, auto visit) {
  FIELD(label), FIELD(verdict), FIELD(score), FIELD(path), FIELD(submission);
  FIELD(other_attempts), FIELD(source_digest), FIELD(secret);
}

void Fields(Entrant& value, auto visit) {
  FIELD(name), FIELD(total), FIELD(on_roster), FIELD(problems), ADDED(roster_cells);
}

void Fields(Unassigned& value, auto visit) { FIELD(path), FIELD(reason), FIELD(entrant); }

void Fields(ContestResult& value, auto visit) {
  FIELD(problems), FIELD(entrants), FIELD(unassigned), FIELD(skipped), FIELD(test_files);
  FIELD(warnings), FIELD(sandboxed), ADDED(roster_columns);
}

void Fields(FuzzFinding& value, auto visit) {
  FIELD(signature), FIELD(target), FIELD(kind), FIELD(key), FIELD(solver), FIELD(summary);
  FIELD(reproducible), FIELD(fixed), FIELD(counterexample), FIELD(path), FIELD(replay);
}

void Fields(TargetResult& value, auto visit) {
  FIELD(target), FIELD(executions), FIELD(comparisons), FIELD(corpus_files), FIELD(findings);
  FIELD(fixed), FIELD(executions_per_second), FIELD(error);
}

void Fields(FuzzResult& value, auto visit) { FIELD(targets); }

void Fields(LayerScore& value, auto visit) { FIELD(layer), FIELD(caught), FIELD(cases); }

void Fields(MutantScore& value, auto visit) {
  FIELD(problem), FIELD(id), FIELD(equivalent), FIELD(caught_by), FIELD(layers);
  FIELD(uniform_cases), FIELD(uniform_wrong), FIELD(witness), FIELD(failure), FIELD(error);
  ADDED(family);
}

void Fields(EditScore& value, auto visit) {
  FIELD(line), FIELD(before), FIELD(after), FIELD(status), FIELD(counterexample);
  visit("summary", value.stored_summary.emplace(SummaryOf(value)), false);
  FIELD(equivalent), FIELD(number);
}

void Fields(MutantsResult& value, auto visit) {
  FIELD(mutants), FIELD(test_files);
  ADDED(problem), ADDED(path), ADDED(source), ADDED(tests), ADDED(edits), ADDED(saved),
      ADDED(warnings);
}

void Fields(AuditFinding& value, auto visit) {
  FIELD(kind), FIELD(certain), FIELD(message), FIELD(input), FIELD(output), FIELD(answer),
      FIELD(cut);
  FIELD(test), FIELD(statement), FIELD(command), FIELD(check), FIELD(saved);
}

void Fields(AuditCheck& value, auto visit) {
  FIELD(name), FIELD(done), FIELD(left_out), FIELD(was_hindered);
}

void Fields(GroupRanges& value, auto visit) { FIELD(group), FIELD(tests), FIELD(values); }

void Fields(SolutionTime& value, auto visit) {
  FIELD(path), FIELD(meant_to_be_slow), FIELD(time_ms), FIELD(was_stopped), FIELD(slowest);
}

void Fields(ProblemAudit& value, auto visit) {
  FIELD(name), FIELD(number), FIELD(findings), FIELD(not_run), FIELD(checks), FIELD(ranges);
  FIELD(time_limit_ms), FIELD(times), FIELD(save_error);
}

void Fields(AuditResult& value, auto visit) { FIELD(problems); }

void Fields(Shard& value, auto visit) { FIELD(index), FIELD(count); }

// The body's fields stand beside these.
void Fields(Results& value, auto visit) {
  FIELD(command), FIELD(seed), FIELD(shard), FIELD(run), FIELD(interrupted);
}

#undef FIELD
#undef ADDED

}  // namespace crosscheck
