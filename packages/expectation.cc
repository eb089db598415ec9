#include "packages/expectation.h"

#include <fnmatch.h>

#include <cmath>

#include "base/display.h"
#include "packages/scoring.h"

namespace crosscheck {
namespace {

using Results = std::span<const TestResult>;

bool Permits(const Requirement& requirement, Verdict verdict) {
  return requirement.permitted.empty() || IsOneOf(verdict, requirement.permitted);
}

RequirementCheck CompareVerdicts(const Problem& problem, const Requirement& requirement,
                                 Results results) {
  const std::string where = Printable(requirement.tests);
  std::optional<Verdict> called_for;
  bool said = requirement.message.empty();
  bool any = false;
  for (size_t i = 0; i < results.size(); ++i) {
    const std::string& name = problem.data.tests[i].name;
    const Verdict verdict = results[i].verdict;
    if (!requirement.tests.empty() && !Matches(requirement.tests, name)) continue;
    any = true;
    if (!results[i].ran || (problem.requirements_skip_uncounted && IsIgnored(problem.data, i)))
      continue;
    if (!Permits(requirement, verdict))
      return {MissedRequirement{MissedRequirement::kNotPermitted, Printable(name), verdict,
                                requirement.permitted},
              verdict};
    if (!called_for && IsOneOf(verdict, requirement.required)) called_for = verdict;
    said |= Contains(results[i].ruling.message, requirement.message);
  }
  if (!any) return {MissedRequirement{MissedRequirement::kNoSuchTest, where}};
  if (!called_for && !requirement.required.empty())
    return {MissedRequirement{
        .kind = MissedRequirement::kNeverGiven, .where = where, .wanted = requirement.required}};
  if (!said)
    return {MissedRequirement{
        .kind = MissedRequirement::kNeverSaid, .where = where, .message = requirement.message}};
  return {std::nullopt, called_for};
}

std::optional<MissedRequirement> CompareScores(const Problem& problem,
                                               const Requirement& requirement, Results results) {
  const TestData& data = problem.data;
  if (requirement.partial) {
    const GroupResult whole = ResultOfGroup(data, 0, results);
    if (!problem.rules.scored) return MissedRequirement{MissedRequirement::kNotScored};
    if (whole.verdict != Verdict::kAC)
      return MissedRequirement{MissedRequirement::kRejected, "", whole.verdict};
    if (SameScore(whole.score, BestScore(problem)))
      return MissedRequirement{MissedRequirement::kBestScore};
  }
  if (!requirement.score) return std::nullopt;
  bool any = false;
  for (size_t group = 0; problem.rules.scored && group < data.groups.size(); ++group) {
    const fs::path name = data.groups[group].name;
    const bool named =
        requirement.tests.empty()
            ? group == 0
            : Matches(requirement.tests, name) && !Matches(requirement.tests, name.parent_path());
    if (!named) continue;
    any = true;
    const auto [least, most] = *requirement.score;
    const double score = ResultOfGroup(data, group, results).score;
    if (!SameScore(score, std::max(least, std::min(score, most)))) {
      return MissedRequirement{.kind = MissedRequirement::kOtherScore,
                               .where = Printable(name),
                               .score = score,
                               .wanted_score = *requirement.score};
    }
  }
  return any ? std::nullopt : std::optional(MissedRequirement{MissedRequirement::kNoScoredGroup});
}

}  // namespace

std::vector<Verdict> ExpectedVerdicts(const JurySubmission& example) {
  std::vector<Verdict> verdicts = {Verdict::kAC, Verdict::kWA,  Verdict::kTLE,
                                   Verdict::kRE, Verdict::kMLE, Verdict::kOLE};
  if (MayFailToCompile(example)) verdicts.push_back(Verdict::kCE);
  for (const Requirement& requirement : example.requirements) {
    if (requirement.tests.empty())
      std::erase_if(verdicts, [&](Verdict verdict) { return !Permits(requirement, verdict); });
  }
  for (const Requirement& requirement : example.requirements) {
    if (requirement.required.empty() || IsOneOf(Verdict::kAC, requirement.required)) continue;
    std::erase_if(verdicts,
                  [&](Verdict verdict) { return !IsOneOf(verdict, requirement.required); });
    break;
  }
  return verdicts;
}

bool IsMeantToBeRight(const JurySubmission& example) {
  return example.program.cannot_run.empty() &&
         ExpectedVerdicts(example) == std::vector{Verdict::kAC} &&
         std::ranges::none_of(example.requirements, &Requirement::partial);
}

const JurySubmission* SolutionToEdit(const Problem& problem, const std::set<std::string>& but) {
  const std::vector<std::string_view> quickest = Words("cpp c python java");
  std::multimap<std::pair<bool, ptrdiff_t>, const JurySubmission*> ranked;
  for (const JurySubmission& example : problem.submissions) {
    if (!IsMeantToBeRight(example) || example.program.own_language ||
        but.contains(example.program.submission.path))
      continue;
    const Submission& submission = example.program.submission;
    const auto speed = std::ranges::find(quickest, submission.language->name) - quickest.begin();
    ranked.emplace(std::pair(!submission.beside.empty(), speed), &example);
  }
  return ranked.empty() ? nullptr : ranked.begin()->second;
}

std::vector<size_t> TestsThatSetTimeLimit(const Problem& problem, const JurySubmission& example) {
  std::vector<size_t> tests;
  for (size_t i = 0; i < problem.data.tests.size(); ++i) {
    bool bounds = false;
    bool opts_out = false;
    for (const Requirement& one : example.requirements) {
      if (!one.tests.empty() && !Matches(one.tests, problem.data.tests[i].name)) continue;
      opts_out |= one.sets_time_limit == false;
      bounds |= !Permits(one, Verdict::kTLE);
    }
    if (bounds && !opts_out) tests.push_back(i);
  }
  return tests;
}

bool MayFailToCompile(const JurySubmission& example) {
  return std::ranges::any_of(example.requirements, [](const Requirement& one) {
    return IsOneOf(Verdict::kCE, one.permitted) || IsOneOf(Verdict::kCE, one.required);
  });
}

bool NeedsEveryTest(const JurySubmission& example, Verdict verdict) {
  return std::ranges::any_of(example.requirements, [&](const Requirement& one) {
    const bool still_looking = !one.required.empty() && !IsOneOf(verdict, one.required);
    return !one.tests.empty() || !one.message.empty() || (one.permitted.empty() && still_looking) ||
           (!one.permitted.empty() && Permits(one, verdict));
  });
}

RequirementCheck CheckRequirements(const Problem& problem, const JurySubmission& example,
                                   Results results) {
  RequirementCheck all;
  for (const Requirement& requirement : example.requirements) {
    RequirementCheck one = CompareVerdicts(problem, requirement, results);
    if (!one.mismatch) one.mismatch = CompareScores(problem, requirement, results);
    if (one.mismatch) return one;
    if (!all.to_show && one.to_show != Verdict::kAC) all.to_show = one.to_show;
  }
  return all;
}

bool Matches(const std::string& pattern, const fs::path& path) {
  const size_t close = pattern.find('}');
  const size_t open = pattern.rfind('{', close);
  if (close == std::string::npos || open == std::string::npos)
    return fnmatch(pattern.c_str(), path.c_str(), FNM_PATHNAME | FNM_LEADING_DIR) == 0;
  const std::string choices = pattern.substr(open + 1, close - open - 1);
  return std::ranges::any_of(Split(choices, ','), [&](std::string_view choice) {
    return Matches(Cat(pattern.substr(0, open), choice, pattern.substr(close + 1)), path);
  });
}

double BestScore(const Problem& problem) {
  const GroupScoring& grading = problem.data.groups[0].grading;
  return problem.lower_is_better ? grading.min_score : grading.max_score;
}

bool SameScore(double a, double b) { return std::abs(a - b) <= 1e-6 * std::max(1.0, std::abs(a)); }

}  // namespace crosscheck
