#include "report/merge.h"

#include <span>

#include "base/display.h"
#include "base/names.h"
#include "report/hunt_text.h"
#include "report/wording.h"

namespace crosscheck {
namespace {

// Adds `item`, or has `combine` fold it into the one with the same key.
template <class Item, class Combine>
void Fold(std::vector<Item>& all, const Item& item, std::string Item::* key, Combine combine) {
  const auto same = std::ranges::find(all, item.*key, key);
  if (same == all.end()) {
    all.push_back(item);
  } else {
    combine(*same);
  }
}

void Add(VerifyResult& all, const VerifyResult& shard) {
  for (const ProblemCheck& part : shard.problems) {
    Fold(all.problems, part, &ProblemCheck::problem, [&](ProblemCheck& sum) {
      sum.cases += part.cases;
      sum.mismatches += part.mismatches;
      sum.corpus_cases += part.corpus_cases;
      sum.damaged_inputs += part.damaged_inputs;
      sum.exhaustive = sum.domain_size > 0 && sum.cases == sum.domain_size;
      sum.proved &= part.proved;
      // Machines differ, and only what all of them ran covers every case.
      std::erase_if(sum.solvers,
                    [&](const std::string& name) { return !IsOneOf(name, part.solvers); });
      for (const Finding& finding : part.findings)
        Fold(sum.findings, finding, &Finding::reproduce, [](Finding&) {});
      if (sum.error.empty()) sum.error = part.error;
      sum.time_limit_ms = std::max(sum.time_limit_ms, part.time_limit_ms);
      sum.validations += part.validations;
      sum.reused += part.reused;
      Extend(sum.submissions, part.submissions);
      std::ranges::sort(sum.submissions, {}, &Graded::path);
      Extend(sum.skipped, part.skipped);
      for (const TestFileRemark& remark : part.test_files)
        Fold(sum.test_files, remark, &TestFileRemark::message, [](TestFileRemark&) {});
    });
  }
}

// Shards of `stress` test one submission. Any failure stands, a sure one first.
void AddStress(Graded& sum, const Graded& part) {
  const auto rank = [](const Graded& g) {
    constexpr std::array kWeakestFirst = {Verdict::kAC, Verdict::kError, Verdict::kSuspect};
    return std::ranges::find(kWeakestFirst, g.verdict) - kWeakestFirst.begin();
  };
  Graded merged = rank(part) > rank(sum) ? part : sum;
  merged.exhaustive = sum.exhaustive || part.exhaustive;
  // Shards may have met the same position, so the largest count is all that is surely distinct.
  merged.cases = std::max(sum.cases, part.cases);
  merged.unchecked = (part.cases > sum.cases ? part : sum).unchecked;
  merged.wrong = std::max(sum.wrong, part.wrong);
  merged.time_ms = std::max(sum.time_ms, part.time_ms);
  merged.memory_kib = std::max(sum.memory_kib, part.memory_kib);
  merged.largest_input_bytes = std::max(sum.largest_input_bytes, part.largest_input_bytes);
  for (const Reached& other : rank(part) > rank(sum) ? sum.reached : part.reached) {
    Fold(merged.reached, other, &Reached::name, [&](Reached& value) {
      value.tried_high = std::max(value.tried_high, other.tried_high);
      if (other.tried_low && (!value.tried_low || other.tried_low < value.tried_low))
        value.tried_low = other.tried_low;
    });
  }
  const Graded& slower =
      part.slowest.value_or(SlowestInput()).time_ms > sum.slowest.value_or(SlowestInput()).time_ms
          ? part
          : sum;
  if (merged.verdict == Verdict::kAC)
    std::tie(merged.slowest, merged.growth, merged.timings) =
        std::tie(slower.slowest, slower.growth, slower.timings);
  if (merged.verdict == Verdict::kAC && merged.unchecked > 0) {
    // Only a shard's own words say which answers were checked.
    merged.stored_wording = WordingOf(part.cases > sum.cases ? part : sum);
  } else if (merged.verdict == Verdict::kAC) {
    // A report has no field for what its cases are.
    Wording& words = merged.stored_wording.emplace(WordingOf(merged));
    const char* noun = Contains(words.summary, "input") ? "input" : "position";
    words.summary = Cat(merged.exhaustive ? "all " : "at least ", Count(merged.cases, noun));
    if (const std::string shortfall = BoundsNotReached(merged.reached); !shortfall.empty())
      Append(words.summary, ", but ", shortfall);
    words.message = Cat("Right on ", words.summary, ".");
  }
  sum = merged;
}

void Add(JudgeResult& all, const JudgeResult& shard) {
  Extend(all.submissions, shard.submissions);
  Extend(all.skipped, shard.skipped);
  Extend(all.empty_paths, shard.empty_paths);
  Extend(all.test_files, shard.test_files);
  Extend(all.warnings, shard.warnings);
  Extend(all.unjudged, shard.unjudged);
  all.sandboxed &= shard.sandboxed;
}

// Every shard has the warnings about the problems that it judged.
void Add(ContestResult& all, const ContestResult& shard) {
  Extend(all.entrants, shard.entrants);
  std::ranges::sort(all.entrants, {}, [](const Entrant& entrant) { return SortKey(entrant.name); });
  Extend(all.unassigned, shard.unassigned);
  std::ranges::sort(all.unassigned, {}, &Unassigned::path);
  Extend(all.skipped, shard.skipped);
  for (const TestFileRemark& remark : shard.test_files)
    Fold(all.test_files, remark, &TestFileRemark::message, [](TestFileRemark&) {});
  for (const std::string& warning : shard.warnings) {
    if (!IsOneOf(warning, all.warnings)) all.warnings.push_back(warning);
  }
  all.sandboxed &= shard.sandboxed;
}

void Add(FuzzResult& all, const FuzzResult& shard) {
  for (const TargetResult& part : shard.targets) {
    Fold(all.targets, part, &TargetResult::target, [&](TargetResult& sum) {
      sum.executions += part.executions;
      sum.comparisons += part.comparisons;
      sum.corpus_files += part.corpus_files;
      for (const FuzzFinding& finding : part.findings)
        Fold(sum.findings, finding, &FuzzFinding::signature, [](FuzzFinding&) {});
      for (const FuzzFinding& finding : part.fixed)
        Fold(sum.fixed, finding, &FuzzFinding::signature, [](FuzzFinding&) {});
      if (sum.error.empty()) sum.error = part.error;
    });
  }
}

void Add(MutantsResult& all, const MutantsResult& shard) {
  Extend(all.edits, shard.edits);
  std::ranges::sort(all.edits, {}, &EditScore::number);
  Extend(all.saved, shard.saved);
  Extend(all.warnings, shard.warnings);
  Extend(all.mutants, shard.mutants);
  Extend(all.test_files, shard.test_files);
  std::ranges::sort(all.mutants, {},
                    [](const MutantScore& m) { return std::tie(m.problem, m.id); });
}

void Add(AuditResult& all, const AuditResult& shard) {
  Extend(all.problems, shard.problems);
  std::ranges::sort(all.problems, {}, &ProblemAudit::number);
}

absl::Status CheckOneRun(const std::vector<ShardFile>& shards) {
  const auto identity = [](const Results& r) {
    return Cat(r.command, " in ", Count(r.shard.count, "shard"), ", seed ", r.seed, ", ", r.run);
  };
  const ShardFile& first = shards.front();
  const uint64_t count = first.results.shard.count;
  uint64_t expected = 1;
  for (const auto& [file, results] : shards) {
    if (identity(results) != identity(first.results)) {
      return BadInput(Printable(file), " (", identity(results), ") and ", Printable(first.file),
                      " (", identity(first.results), ") are from different runs");
    }
    if (results.shard.index < 1 || results.shard.index > count)
      return BadInput(Printable(file), ": there is no shard ", results.shard.index, "/", count);
    if (results.shard.index < expected)
      return BadInput("shard ", results.shard.index, "/", count, " is repeated in ",
                      Printable(file));
    if (results.shard.index > expected) break;
    ++expected;
  }
  return expected > count ? absl::OkStatus()
                          : BadInput("shard ", expected, "/", count, " is missing");
}

}  // namespace

absl::StatusOr<Results> MergeShards(std::vector<ShardFile> shards) {
  if (shards.empty()) return BadInput("there is nothing to merge");
  std::ranges::sort(shards, {}, [](const ShardFile& shard) { return shard.results.shard.index; });
  RETURN_IF_ERROR(CheckOneRun(shards));
  Results all = shards.front().results;
  all.shard = {};
  for (const ShardFile& shard : std::span(shards).subspan(1)) {
    all.interrupted |= shard.results.interrupted;
    std::visit([&]<class Body>(Body& body) { Add(body, std::get<Body>(shard.results.body)); },
               all.body);
  }
  if (const auto* marked = std::get_if<ContestResult>(&all.body)) {
    for (const Entrant& entrant : marked->entrants) {
      if (entrant.problems.size() != marked->problems.size())
        return BadInput("the entrant ", entrant.name, " does not have one mark for each problem");
    }
  }
  if (auto* judged = std::get_if<JudgeResult>(&all.body)) {
    std::vector<Graded>& submissions = judged->submissions;
    std::ranges::sort(submissions, {},
                      [](const Graded& graded) { return std::filesystem::path(graded.path); });
    for (; all.command == "stress" && submissions.size() > 1; submissions.pop_back())
      AddStress(submissions.front(), submissions.back());
  }
  return all;
}

}  // namespace crosscheck
