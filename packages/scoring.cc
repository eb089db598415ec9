#include "packages/scoring.h"

namespace crosscheck {
namespace {

using Results = std::span<const TestResult>;

constexpr std::array kWorstFirst = {Verdict::kRE, Verdict::kMLE, Verdict::kTLE, Verdict::kOLE,
                                    Verdict::kWA};

bool IsIgnoredGroup(const TestData& data, size_t group) {
  return data.groups[0].grading.ignores_sample && data.groups[group].is_sample;
}

bool MeetsRequirements(const TestData& data, const TestGroup& group, Results results) {
  return group.grading.required_groups.empty() ||
         std::ranges::all_of(data.groups, [&](const TestGroup& other) {
           return !IsOneOf(other.name, group.grading.required_groups) ||
                  (std::ranges::all_of(results.subspan(other.begin, other.end - other.begin),
                                       [](const TestResult& test) {
                                         return test.ran && test.verdict == Verdict::kAC;
                                       }) &&
                   MeetsRequirements(data, other, results));
         });
}

// Those of the group's own tests and subgroups, in order, up to where it stops.
std::vector<GroupResult> PartsOf(const TestData& data, const TestGroup& group, Results results) {
  const GroupScoring& grading = group.grading;
  std::vector<GroupResult> parts;
  auto subgroup = group.subgroups.begin();
  for (size_t test = group.begin; test < group.end;) {
    if (subgroup != group.subgroups.end() && data.groups[*subgroup].begin == test) {
      if (!IsIgnoredGroup(data, *subgroup))
        parts.push_back(ResultOfGroup(data, *subgroup, results));
      test = data.groups[*subgroup++].end;
    } else if (const TestResult& result = results[test++]; result.ran) {
      const double usual = result.verdict == Verdict::kAC
                               ? data.tests[test - 1].points.value_or(grading.accept_score)
                               : grading.reject_score;
      parts.push_back({result.verdict, result.ruling.score.value_or(usual)});
    }
    if (grading.stops_at_reject && !parts.empty() && parts.back().verdict != Verdict::kAC) break;
  }
  return parts;
}

Verdict VerdictOf(const std::vector<GroupResult>& parts, const GroupScoring& grading) {
  const auto has = [&](Verdict verdict) {
    return std::ranges::count(parts, verdict, &GroupResult::verdict) > 0;
  };
  const auto first_error =
      std::ranges::find_if(parts, [](const auto& part) { return part.verdict != Verdict::kAC; });
  if (first_error == parts.end() || grading.verdicts == GroupScoring::Verdicts::kAlwaysAccept ||
      (grading.accepts_if_any && has(Verdict::kAC)))
    return Verdict::kAC;
  return grading.verdicts == GroupScoring::Verdicts::kFirstError
             ? first_error->verdict
             : *std::ranges::find_if(kWorstFirst, has);
}

double ScoreOf(const std::vector<GroupResult>& parts, Verdict verdict,
               const GroupScoring& grading) {
  double sum = 0;
  for (const GroupResult& part : parts) sum += part.score;
  switch (grading.scores) {
    case GroupScoring::Scores::kSum: return sum;
    case GroupScoring::Scores::kAverage: return sum / static_cast<double>(parts.size());
    case GroupScoring::Scores::kMin: return std::ranges::min(parts, {}, &GroupResult::score).score;
    case GroupScoring::Scores::kMax: return std::ranges::max(parts, {}, &GroupResult::score).score;
    case GroupScoring::Scores::kAllOrNothing: break;
  }
  return verdict == Verdict::kAC ? grading.max_score : 0;
}

}  // namespace

GroupResult ResultOfGroup(const TestData& data, size_t group, Results results) {
  const GroupScoring& grading = data.groups[group].grading;
  if (!MeetsRequirements(data, data.groups[group], results)) return {Verdict::kWA, 0};
  const std::vector<GroupResult> parts = PartsOf(data, data.groups[group], results);
  if (parts.empty()) return {};
  for (const GroupResult& part : parts) {
    if (!part.fault.ok()) return part;
  }
  if (grading.has_own_grader) return data.grader(parts, grading.grader_arguments);
  const Verdict verdict = VerdictOf(parts, grading);
  return {verdict, ScoreOf(parts, verdict, grading)};
}

size_t NextTest(const TestData& data, size_t test, Results results) {
  size_t next = test + 1;
  bool rejected = results[test].verdict != Verdict::kAC;
  for (size_t number = data.tests[test].group;; number = data.groups[number].parent) {
    const TestGroup& group = data.groups[number];
    if (rejected && group.grading.stops_at_reject) next = group.end;
    if (next < group.end || number == 0) break;
    rejected = !IsIgnoredGroup(data, number) &&
               ResultOfGroup(data, number, results).verdict != Verdict::kAC;
  }
  for (const TestGroup& group : data.groups) {
    if (group.begin == next && !MeetsRequirements(data, group, results)) next = group.end;
  }
  return next;
}

bool IsIgnored(const TestData& data, size_t test) {
  return data.groups[0].grading.ignores_sample && data.tests[test].is_sample;
}

}  // namespace crosscheck
