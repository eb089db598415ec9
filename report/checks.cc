#include "report/checks.h"

#include <map>

#include "base/display.h"
#include "base/strings.h"
#include "report/audit_text.h"
#include "report/failure_text.h"
#include "report/lines_text.h"
#include "report/mark_sheet.h"
#include "report/wording.h"

namespace crosscheck {
namespace {

Outcome OutcomeOf(const std::string& error, bool failed) {
  if (!error.empty()) return Outcome::kError;
  return failed ? Outcome::kFailed : Outcome::kPassed;
}

std::string FindingsText(const auto& findings) {
  return Join(Mapped(findings, [](const auto& finding) { return FindingText(finding); }), "\n");
}

void AddTestFiles(const std::vector<TestFileRemark>& remarks, std::vector<Check>& checks) {
  for (const TestFileRemark& remark : remarks) {
    if (remark.fatal) checks.push_back({"tests", remark.path, Outcome::kFailed, remark.message});
  }
}

Check PackageDataCheck(const ProblemCheck& package, bool in_shard) {
  Check check = {
      package.problem, package.problem, Outcome::kPassed,
      Cat(Count(package.validations, "validator run"), " on ", Count(package.cases, "test"))};
  const bool idle = package.validations + package.submissions.size() == 0;
  if (package.validations == 0) check.outcome = Outcome::kSkipped;
  if (idle && !in_shard) {
    check.outcome = Outcome::kBadInput;
    check.summary =
        Cat("has nothing to check: ",
            package.cases == 0 ? "there is no test" : "no validator or submission can run");
  }
  if (package.error.empty()) return check;
  return {package.problem, package.problem, Outcome::kError, package.error};
}

void AddPackage(const ProblemCheck& package, bool in_shard, std::vector<Check>& checks) {
  checks.push_back(PackageDataCheck(package, in_shard));
  for (const TestFileRemark& remark : package.test_files) {
    checks.push_back({package.problem, remark.path,
                      remark.fatal ? Outcome::kFailed : Outcome::kSkipped, remark.message});
  }
  for (const Graded& graded : package.submissions) {
    const Wording words = WordingOf(graded);
    const bool missed = !words.mismatch.empty();
    checks.push_back(
        {package.problem, graded.path,
         OutcomeOf(graded.verdict == Verdict::kError ? words.message : "", missed),
         Cat(NameOf(graded.verdict), "  ",
             missed ? "misses its folder's verdict: " + words.mismatch : words.summary),
         missed || graded.verdict == Verdict::kError ? GradedText(graded) : "", graded.time_ms});
  }
  for (const Skipped& file : package.skipped)
    checks.push_back({package.problem, file.path, Outcome::kSkipped, file.reason});
}

void Add(const VerifyResult& result, bool in_shard, std::vector<Check>& checks) {
  for (const ProblemCheck& problem : result.problems) {
    if (problem.is_package) {
      AddPackage(problem, in_shard, checks);
      continue;
    }
    const std::string details = FindingsText(problem.findings);
    const std::string summary = Cat(WithCommas(problem.mismatches),
                                    problem.mismatches == 1 ? " mismatch in " : " mismatches in ",
                                    Count(problem.cases, "case"));
    const bool idle = problem.cases + problem.corpus_cases == 0 && problem.error.empty() &&
                      problem.mismatches == 0;
    checks.push_back({"verify", problem.problem,
                      idle ? Outcome::kSkipped : OutcomeOf(problem.error, problem.mismatches > 0),
                      problem.error.empty() ? summary : problem.error, details});
  }
}

void Add(const JudgeResult& result, std::vector<Check>& checks) {
  for (const Graded& graded : result.submissions) {
    Outcome outcome = graded.verdict == result.expected ? Outcome::kPassed : Outcome::kFailed;
    std::string summary = Cat(NameOf(graded.verdict), "  ", WordingOf(graded).summary);
    if (outcome == Outcome::kFailed && result.expected != Verdict::kAC)
      Append(summary, " (", NameOf(result.expected), " was expected)");
    if (graded.verdict == Verdict::kError) outcome = Outcome::kError;
    checks.push_back(
        {result.problem, graded.path, outcome, summary, GradedText(graded), graded.time_ms});
  }
  for (const Skipped& file : WorkWithoutVerdict(result))
    checks.push_back({result.problem, file.path, Outcome::kSkipped, file.reason});
  for (const std::string& path : result.empty_paths)
    checks.push_back({result.problem, path, Outcome::kBadInput, "holds no submission"});
  AddTestFiles(result.test_files, checks);
}

Check MarkCheck(const Entrant& entrant, const Mark& mark) {
  if (!mark.submission)
    return {mark.label, entrant.name, Outcome::kSkipped,
            mark.path ? "not judged" : "nothing was handed in"};
  const Graded& graded = *mark.submission;
  const Wording words = WordingOf(graded);
  return {mark.label,
          entrant.name,
          OutcomeOf(graded.verdict == Verdict::kError ? words.message : "",
                    graded.verdict != Verdict::kAC),
          Cat(MarkText(mark), "  ", graded.path, ": ", words.summary),
          GradedText(graded),
          graded.time_ms,
          true};
}

void Add(const ContestResult& result, std::vector<Check>& checks) {
  for (const Entrant& entrant : result.entrants) {
    for (const Mark& mark : entrant.problems) checks.push_back(MarkCheck(entrant, mark));
  }
  for (const Unassigned& file : result.unassigned)
    checks.push_back({"unassigned", file.path, Outcome::kFailed, file.reason});
  AddTestFiles(result.test_files, checks);
}

void Add(const FuzzResult& result, std::vector<Check>& checks) {
  for (const TargetResult& target : result.targets) {
    const std::string details = FindingsText(target.findings);
    const std::string summary = Cat(Count(target.findings.size(), "finding"), " in ",
                                    Count(target.executions, "execution"));
    checks.push_back({"fuzz", target.target, OutcomeOf(target.error, !target.findings.empty()),
                      target.error.empty() ? summary : target.error, details});
  }
}

Check EditCheck(const MutantsResult& result, const EditScore& edit) {
  Check check = {result.problem, Cat(result.path, ":", edit.line),
                 edit.status == kKilled ? Outcome::kPassed : Outcome::kSkipped,
                 Cat(edit.status, ": ", Head(Trim(edit.after), 1, 200),
                     SummaryOf(edit).empty() ? "" : Cat("  (", SummaryOf(edit), ")"))};
  if (!edit.counterexample) return check;
  check.outcome = Outcome::kFailed;
  check.details = Cat(EditText(edit), "The tests pass this edit, but it gets ", SummaryOf(edit),
                      " on this input",
                      edit.counterexample->validated
                          ? ""
                          : ". Nothing vouches for it, so check that the problem allows it",
                      ":\n", CounterexampleText(*edit.counterexample));
  return check;
}

void Add(const MutantsResult& result, std::vector<Check>& checks) {
  for (const EditScore& edit : result.edits) checks.push_back(EditCheck(result, edit));
  for (const MutantScore& mutant : result.mutants) {
    Check check = {mutant.problem, mutant.id, OutcomeOf(mutant.error, !mutant.failure.empty()),
                   mutant.error.empty() ? mutant.failure : mutant.error};
    if (check.summary.empty())
      check.summary = mutant.equivalent ? "equivalent, so not scored"
                                        : Cat("caught by ", ListInWords(mutant.caught_by));
    if (mutant.equivalent) check.outcome = Outcome::kSkipped;
    checks.push_back(std::move(check));
  }
  AddTestFiles(result.test_files, checks);
}

void Add(const AuditResult& result, std::vector<Check>& checks) {
  // A fault often keeps other checks from running, and it is the fault that has to be mended.
  const Outcome if_hindered = CountFindings(result, true) > 0 ? Outcome::kSkipped : Outcome::kError;
  for (const ProblemAudit& problem : result.problems) {
    for (const AuditFinding& finding : problem.findings) {
      checks.push_back({problem.name, Cat(problem.name, ": ", finding.kind),
                        finding.certain ? Outcome::kFailed : Outcome::kSkipped, finding.message,
                        FindingText(finding)});
    }
    for (const AuditCheck& check : problem.checks) {
      const std::string name = Cat(problem.name, ": ", check.name);
      if (!check.done.empty() && CountFindings(problem, check, true) == 0)
        checks.push_back({problem.name, name, Outcome::kPassed, Join(check.done, "; ")});
      if (check.left_out.empty()) continue;
      checks.push_back(
          {problem.name, name,
           check.done.empty() && check.was_hindered ? if_hindered : Outcome::kSkipped,
           Cat(check.done.empty() ? "did not run: " : "left out: ", Join(check.left_out, "; "))});
    }
    if (!problem.save_error.empty())
      checks.push_back(
          {problem.name, problem.name, Outcome::kError, "was not saved: " + problem.save_error});
  }
}

}  // namespace

std::string_view NameOf(Outcome outcome) {
  constexpr std::array<std::string_view, 5> kNames = {"passed", "skipped", "failed", "bad input",
                                                      "error"};
  return kNames[static_cast<size_t>(outcome)];
}

std::vector<Skipped> WorkWithoutVerdict(const JudgeResult& result) {
  std::vector<Skipped> work = result.skipped;
  std::erase_if(work, [](const Skipped& file) { return !file.suspect; });
  for (const std::string& path : result.unjudged)
    work.push_back({path, "the run was interrupted before it was judged", true});
  return work;
}

std::vector<Skipped> Summarised(const std::vector<Skipped>& files) {
  constexpr size_t kMostInFull = 50;
  constexpr size_t kFirstFew = 10;
  std::map<std::string_view, size_t> counts;
  for (const Skipped& file : files) ++counts[file.reason];
  std::map<std::string_view, size_t> seen;
  std::vector<Skipped> shown;
  for (const Skipped& file : files) {
    const size_t all = counts[file.reason];
    const size_t before = seen[file.reason]++;
    if (all <= kMostInFull || before < kFirstFew) {
      shown.push_back(file);
    } else if (before == kFirstFew) {
      shown.push_back({Cat(WithCommas(all - kFirstFew), " more files, which --json lists"),
                       file.reason, file.suspect});
    }
  }
  return shown;
}

std::string HowManyJudged(const JudgeResult& result) {
  const size_t judged = result.submissions.size();
  return Cat(result.unjudged.empty() ? "" : Cat(WithCommas(judged), " of "),
             Count(judged + result.unjudged.size(), "submission"));
}

std::vector<Check> ChecksOf(const Results& results) {
  std::vector<Check> checks;
  std::visit(
      [&]<class Body>(const Body& body) {
        if constexpr (std::is_same_v<Body, VerifyResult>) {
          Add(body, results.shard.count > 1, checks);
        } else {
          Add(body, checks);
        }
      },
      results.body);
  if (results.interrupted) {
    checks.push_back({results.command, "the run", Outcome::kError,
                      "was interrupted, so these results are not complete"});
  } else if (std::ranges::all_of(
                 checks, [](const Check& check) { return check.outcome == Outcome::kSkipped; })) {
    checks.push_back(
        {results.command, "the run", Outcome::kBadInput,
         Cat("checked nothing",
             results.shard.count > 1 ? ": there are more shards than there is work" : "")});
  }
  return checks;
}

Outcome WorstOutcome(const Results& results) {
  Outcome worst = Outcome::kPassed;
  for (const Check& check : ChecksOf(results)) {
    if (!check.is_mark || check.outcome != Outcome::kFailed) worst = std::max(worst, check.outcome);
  }
  return worst;
}

}  // namespace crosscheck
