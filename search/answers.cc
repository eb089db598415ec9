#include "search/answers.h"

#include "absl/time/clock.h"

namespace crosscheck {
namespace {

constexpr int kForgivenTimeouts = 2;
constexpr size_t kGrowthOfAnsweredInputs = 4;
// After answering a large input, it waits this many times as long before it answers another.
constexpr int kPausesForAnAnswer = 5;

}  // namespace

absl::Status Answers::Give(std::span<Candidate> candidates, absl::Time deadline) {
  std::vector<Candidate*> asked;
  std::vector<std::string_view> texts;
  for (Candidate& candidate : candidates) {
    if (candidate.made.text.size() >= too_long_) continue;
    asked.push_back(&candidate);
    texts.emplace_back(candidate.made.text);
  }
  if (absl::Now() >= deadline) return absl::OkStatus();
  ASSIGN_OR_RETURN(const std::vector<bool> valid, jury_.AreValid(texts, Runs::kWarm));
  std::vector<Candidate*> waiting;
  texts.clear();
  for (size_t i = 0; i < valid.size(); ++i) {
    if (valid[i] && jury_.solutions.empty()) asked[i]->answer = "";
    if (!valid[i] || jury_.solutions.empty()) {
      asked[i]->valid = valid[i];
      continue;
    }
    waiting.push_back(asked[i]);
    texts.emplace_back(asked[i]->made.text);
  }
  for (size_t done = 0;
       done < texts.size() && texts[done].size() < too_long_ && absl::Now() < deadline;) {
    ASSIGN_OR_RETURN(std::vector<Execution> runs,
                     jury_.solutions[0]->RunWarm(std::span(texts).subspan(done), {}));
    const bool warm = !runs.empty();
    if (!warm) runs.push_back({{.code = 1}});
    for (Execution& run : runs) RETURN_IF_ERROR(Take(*waiting[done++], std::move(run), warm));
  }
  return absl::OkStatus();
}

absl::Status Answers::Take(Candidate& candidate, Execution run, bool warm) {
  const std::string& text = candidate.made.text;
  candidate.valid = true;
  // Without a validator, a crash most likely means that the input is not valid.
  if (!warm || (!run.Succeeded() && jury_.validates())) {
    ASSIGN_OR_RETURN(run, jury_.Solve(0, text, Runs::kFresh));
  }
  if (run.Succeeded()) {
    candidate.answer = std::move(run.output);
  } else if (GaveUp(run)) {
    // A brute force is slow on what is long, be it a list or a number. One odd input shows
    // little.
    if (text.size() <= longest_answered_ && ++odd_timeouts_ <= kForgivenTimeouts)
      return absl::OkStatus();
    too_long_ = std::min<size_t>(too_long_, std::max(text.size() * 3 / 4, shortest_example_ + 2));
  } else if (jury_.solutions_are_audited) {
    candidate.answer = "";
    candidate.is_unanswered = true;
  } else if (jury_.validates()) {
    ASSIGN_OR_RETURN(const bool valid, jury_.IsValid(text, Runs::kFresh));
    if (valid) return jury_.solutions[0]->Fault(run, NameWithInput({"a valid test", {text}}));
  } else {
    candidate.crashes = true;
  }
  return absl::OkStatus();
}

absl::Status Answers::GiveIfQuick(const std::string& input, Test& test) {
  const absl::Time start = absl::Now();
  if (jury_.solutions.empty() || input.size() >= too_long_ ||
      input.size() > kGrowthOfAnsweredInputs * longest_answered_ || start < next_quick_answer_)
    return absl::OkStatus();
  ASSIGN_OR_RETURN(Execution run, jury_.Solve(0, input, Runs::kFresh));
  next_quick_answer_ = absl::Now() + kPausesForAnAnswer * (absl::Now() - start);
  test.has_answer = run.Succeeded();
  if (test.has_answer) test.answer.text = std::move(run.output);
  return absl::OkStatus();
}

}  // namespace crosscheck
