#include "judge/judge.h"

#include "base/display.h"
#include "base/interrupt.h"
#include "base/parallel.h"
#include "base/progress.h"
#include "base/sha256.h"
#include "judge/diagnose.h"

namespace crosscheck {
namespace {

absl::StatusOr<const Language*> ForcedLanguage(const Languages& languages,
                                               const std::string& name) {
  if (name.empty()) return nullptr;
  std::vector<std::string> names;
  for (const Language& language : languages) {
    if (Lower(language.name) == Lower(name)) return &language;
    names.push_back(language.name);
  }
  return BadInput("unknown language ", Quoted(name), "; the languages are ", ListInWords(names));
}

std::string Roster(const std::vector<Submission>& submissions) {
  std::string all;
  for (const Submission& submission : submissions) {
    Append(all, submission.path, "\n", Sha256(ReadSource(submission.file).value_or("")));
    for (const auto& [name, file] : submission.beside) all += Sha256(ReadSource(file).value_or(""));
  }
  return Sha256(all);
}

class ClassRun {
 public:
  ClassRun(const Subject& subject, const Suite& suite, Builder& builder,
           const JudgeOptions& options, std::vector<Submission> submissions)
      : subject_(subject),
        suite_(suite),
        builder_(builder),
        options_(options),
        submissions_(std::move(submissions)),
        whole_domain_(subject.enumerable() &&
                      suite.distinct == DomainSize(subject, options.plan.domain)) {}

  void Run(JudgeResult& judged) {
    std::vector<std::optional<Graded>> results(submissions_.size());
    const int workers = static_cast<int>(std::min<size_t>(options_.jobs, submissions_.size()));
    spare_ = options_.jobs - workers;
    std::atomic<size_t> next = 0;
    OnThreads(workers, [&](int) {
      for (size_t i = next++; i < submissions_.size() && !Interrupted(); i = next++)
        results[i] = GradeOne(submissions_[i]);
      ++spare_;
    });
    for (size_t i = 0; i < results.size(); ++i) {
      if (results[i]) {
        judged.submissions.push_back(*std::move(results[i]));
      } else {
        judged.unjudged.push_back(submissions_[i].path);
      }
    }
  }

 private:
  void Advance(uint64_t inputs) {
    progress_.ShowCount(Cat(done_.load(), " of ", submissions_.size(), " judged; run"),
                        inputs_done_ += inputs, suite_.inputs.size() * submissions_.size());
  }

  std::optional<Graded> GradeOne(const Submission& submission) {
    std::atomic<uint64_t> inputs_run = 0;
    const auto count_input = [&] {
      // Another dialect runs the inputs again.
      Advance(++inputs_run <= suite_.inputs.size() ? 1 : 0);
    };
    std::optional<Graded> result =
        Grade(subject_, submission, builder_, options_.grade,
              [&](const Candidate& candidate, Graded& graded) {
                ASSIGN_OR_RETURN(const SuiteOutcome outcome,
                                 RunSuite(candidate, suite_, spare_, count_input));
                if (outcome.interrupted) return InterruptedError();
                graded.cases = outcome.cases;
                graded.exhaustive = whole_domain_ && !outcome.stopper;
                AddUsage(outcome, graded);
                return Conclude(candidate, suite_, outcome, MatchMistake(subject_, suite_, outcome),
                                options_.grade, graded);
              });
    ++done_;
    Advance(suite_.inputs.size() - std::min<uint64_t>(inputs_run, suite_.inputs.size()));
    return result;
  }

  const Subject& subject_;
  const Suite& suite_;
  Builder& builder_;
  const JudgeOptions& options_;
  std::vector<Submission> submissions_;
  bool whole_domain_;
  SpareJobs spare_ = 0;
  std::atomic<uint64_t> done_ = 0;
  std::atomic<uint64_t> inputs_done_ = 0;
  Progress progress_;
};

}  // namespace

absl::StatusOr<Intake> TakeIn(const std::vector<std::string>& paths, const JudgeOptions& options) {
  Intake intake;
  ASSIGN_OR_RETURN(intake.workshop, Workshop::Open(options.workshop));
  const Languages& languages = intake.workshop->languages();
  ASSIGN_OR_RETURN(const Language* forced, ForcedLanguage(languages, options.language));
  ASSIGN_OR_RETURN(intake.found, Discover(paths, languages, forced, intake.workshop->work(),
                                          options.archive_encoding));
  if (!intake.found.submissions.empty()) return intake;
  std::string skipped;
  for (const Skipped& file : intake.found.skipped)
    Append(skipped, "\n  ", file.path, ": ", file.reason);
  return BadInput("no submission in ", ListInWords(intake.found.empty_paths),
                  Head(skipped, 20, 4000));
}

absl::StatusOr<JudgeResult> Judge(const Subject& subject, const Corpus& corpus,
                                  const std::vector<std::string>& paths,
                                  const JudgeOptions& options, std::string& roster) {
  JuryTests jury;
  if (!options.tests.empty()) {
    ASSIGN_OR_RETURN(jury, LoadJuryTests(subject, options.plan.domain, options.tests));
  }
  ASSIGN_OR_RETURN(Intake intake, TakeIn(paths, options));
  if (options.shard.count > 1) roster = Roster(intake.found.submissions);
  JudgeResult result = {.problem = std::string(subject.name),
                        .sandboxed = !options.workshop.no_sandbox,
                        .jury_tests = jury.inputs.size()};
  // What belongs to no submission is reported once, by the first shard.
  if (options.shard.index == 1) {
    result.skipped = std::move(intake.found.skipped);
    result.empty_paths = std::move(intake.found.empty_paths);
    result.test_files = std::move(jury.remarks);
    result.warnings = std::move(intake.found.warnings);
  }

  std::vector<Submission> ours;
  for (size_t i = 0; i < intake.found.submissions.size(); ++i) {
    if (options.shard.Owns(i)) ours.push_back(intake.found.submissions[i]);
  }
  std::vector<TestInput> inputs = PlanInputs(subject, corpus, options.plan);
  std::ranges::move(jury.inputs, std::back_inserter(inputs));
  const Suite suite = MakeSuite(subject, std::move(inputs), options.jobs);
  ClassRun(subject, suite, intake.workshop->builder(), options, std::move(ours)).Run(result);
  return result;
}

}  // namespace crosscheck
