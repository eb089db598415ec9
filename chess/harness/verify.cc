#include "chess/harness/verify.h"

#include <future>

#include "base/display.h"
#include "base/helpers.h"
#include "base/process.h"
#include "chess/harness/finding.h"
#include "chess/problems/reader.h"

namespace crosscheck {
namespace {

const Solver& Named(std::span<const Solver> solvers, const std::string& name) {
  return *std::ranges::find(solvers, name, &Solver::name);
}

std::string RerunCommand(const Subject& subject, const SweepOptions& options) {
  return Cat("crosscheck verify ", subject.name, " --seed ", options.seed, " --cases ",
             options.generated_cases, " --shard ", options.shard.index, "/", options.shard.count);
}

void CheckStatedAnswer(const CorpusEntry& entry, ProblemCheck& check) {
  const Subject& subject = *entry.subject;
  if (SameAnswer(entry.answer, subject.reference.Answer(entry.position))) return;
  ++check.mismatches;
  const Counterexample example = MakeCounterexample(subject, {&entry.position, 1}, entry.answer, 0);
  check.findings.push_back({Cat(entry.origin, ": the answer in the corpus entry ",
                                Quoted(entry.name), " is not the reference's."),
                            example,
                            Cat("crosscheck explain ", subject.name, " ", example.position)});
}

// Returns the first mismatch, with the entry that shows it.
std::optional<Finding> CheckCorpus(const Subject& subject, std::span<const Solver> solvers,
                                   const Corpus& corpus, const SweepOptions& options,
                                   ProblemCheck& check) {
  std::optional<Finding> first;
  uint64_t number = 0;
  for (const CorpusEntry& entry : corpus) {
    if (entry.subject != &subject || !options.shard.Owns(number++)) continue;
    ++check.corpus_cases;
    CheckStatedAnswer(entry, check);
    const std::optional<Mismatch> mismatch = CrossCheckOne(subject, solvers, entry.position);
    if (!mismatch) continue;
    // The sweep counts every position of an enumerable problem, this one too.
    if (!subject.enumerable()) ++check.mismatches;
    if (first) continue;
    first = MakeFinding(subject, Named(solvers, mismatch->solver), *mismatch,
                        RerunCommand(subject, options));
    Append(first->summary, " It fails the corpus entry ", Quoted(entry.name), " (", entry.origin,
           ").");
  }
  return first;
}

// The helper prints "proved", or "counterexample" and a position. Anything else is no proof.
absl::StatusOr<std::optional<Position>> RunProof(const Subject& subject) {
  ASSIGN_OR_RETURN(const fs::path helper, FindHelper(Cat("chess/proof/", subject.name)));
  ASSIGN_OR_RETURN(const Finished run, RunToEnd({.argv = {helper}}, absl::Minutes(10)));
  if (run.exit_code == 0 && run.output == "proved\n") return std::nullopt;
  constexpr std::string_view kRefuted = "counterexample ";
  if (!run.output.starts_with(kRefuted)) {
    return CannotWork("the proof, which needs the package libz3-4, did not finish: ",
                      Printable(Trim(Cat(run.output, run.errors))));
  }
  Lexer squares("the proof", std::string_view(run.output).substr(kRefuted.size()),
                Lexer::Source::kProgram);
  return ReadLoneCase(subject, squares);
}

void RecordProof(const Subject& subject, const absl::StatusOr<std::optional<Position>>& outcome,
                 ProblemCheck& check) {
  if (!outcome.ok()) {
    check.error = MessageOf(outcome.status());
  } else if (const std::optional<Position>& board = *outcome) {
    ++check.mismatches;
    check.findings.push_back(
        {"The proof found a board on which the kernel attacks the wrong pawns.",
         MakeCounterexample(subject, {&*board, 1}, subject.backends.front().Answer(*board), 0),
         Cat("crosscheck verify ", subject.name)});
  } else {
    check.proved = true;
  }
}

}  // namespace

ProblemCheck Verify(const Subject& subject, std::span<const Solver> solvers, const Corpus& corpus,
                    const SweepOptions& options) {
  ProblemCheck check = {.problem = std::string(subject.name),
                        .domain_size = DomainSize(subject, Domain::kWithImpossible)};
  for (const Solver& solver : solvers) check.solvers.push_back(solver.name);

  // Z3 uses one core, so it runs beside the sweep when there is more than one job.
  std::future<absl::StatusOr<std::optional<Position>>> proof;
  const bool own_backend =
      std::ranges::count(subject.backends, solvers.front().name, &Solver::name) > 0;
  if (subject.has_proof && own_backend) {
    proof = std::async(options.jobs > 1 ? std::launch::async : std::launch::deferred, RunProof,
                       std::cref(subject));
  }

  std::optional<Finding> finding = CheckCorpus(subject, solvers, corpus, options, check);
  const SweepResult sweep = Sweep(subject, solvers, options);
  check.cases = sweep.cases;
  check.mismatches += sweep.mismatches;
  check.exhaustive = subject.enumerable() && check.cases == check.domain_size;
  const std::string rerun = RerunCommand(subject, options);
  if (!finding && sweep.simplest)
    finding = MakeFinding(subject, Named(solvers, sweep.simplest->solver), *sweep.simplest, rerun);

  DamageResult damage = SweepDamagedText(subject, solvers, options);
  check.damaged_inputs = damage.inputs;
  if (!finding && damage.finding) {
    finding = std::move(damage.finding);
    finding->reproduce = rerun;
  }
  if (finding) {
    check.findings.push_back(*finding);
    check.mismatches = std::max<uint64_t>(check.mismatches, 1);
  }
  if (proof.valid()) RecordProof(subject, proof.get(), check);
  return check;
}

}  // namespace crosscheck
