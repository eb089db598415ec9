#include "run/run_pool.h"

#include <csignal>

namespace crosscheck {
namespace {

constexpr size_t kBatchInputs = 1024;
constexpr size_t kBatchBytes = 256 << 10;
constexpr int64_t kBatchOutputBytes = 4 << 20;
constexpr int64_t kLongestBatchMs = 1000;
// A new warm process costs about as much as this many fresh runs.
constexpr size_t kRunsForADeath = 20;

struct Batch {
  std::vector<Execution> runs;  // Their `cpu_us` is the time that the program claims.
  bool died = false;
};

template <class Value>
bool TakeValue(std::string_view& bytes, Value& value) {
  if (bytes.size() < sizeof value) return false;
  bytes.copy(reinterpret_cast<char*>(&value), sizeof value);
  bytes.remove_prefix(sizeof value);
  return true;
}

// The program wrote the records, so they may hold anything.
Batch Unpack(const Execution& whole, size_t inputs, uint64_t output_limit) {
  Batch batch = {.died = whole.spent};
  std::string_view records = whole.output;
  uint32_t count = 0;
  if (!TakeValue(records, count) || count > inputs || count * sizeof(WarmRecord) > records.size())
    return {.died = true};
  const std::string_view outputs = records.substr(count * sizeof(WarmRecord));
  batch.runs.reserve(count);
  for (WarmRecord last = {}, next = {}; batch.runs.size() < count; last = next) {
    TakeValue(records, next);
    if (next.output_end < last.output_end || next.output_end > outputs.size() ||
        next.error_end < last.error_end || next.error_end > whole.errors.size() ||
        next.output_end - last.output_end + next.error_end - last.error_end > output_limit)
      return {.died = true};
    const bool aborted = next.code == -SIGABRT;
    batch.runs.push_back(
        {{.ending = aborted ? Ending::kSignalled : Ending::kExited,
          .code = aborted ? SIGABRT : next.code,
          .cpu_us = next.time_us,
          .memory_kib = next.memory_kib},
         std::string(outputs.substr(last.output_end, next.output_end - last.output_end)),
         whole.errors.substr(last.error_end, next.error_end - last.error_end)});
  }
  return batch;
}

absl::StatusOr<Batch> RunBatch(Runner& runner, std::span<const std::string_view> inputs,
                               uint64_t output_limit) {
  Invocation invocation;
  std::string& packed = invocation.input.text;
  size_t count = 0;
  for (; count < std::min(inputs.size(), kBatchInputs) && packed.size() < kBatchBytes &&
         inputs[count].size() <= RunPool::kLargestWarmInput;
       ++count) {
    const auto size = static_cast<uint32_t>(inputs[count].size());
    packed.append(reinterpret_cast<const char*>(&size), sizeof size).append(inputs[count]);
  }
  const absl::StatusOr<Execution> whole = runner.Invoke(invocation);
  if (absl::IsCancelled(whole.status())) return whole.status();
  // A fault of the machine's shows again in the fresh run.
  return whole.ok() ? Unpack(*whole, count, output_limit) : Batch{.died = true};
}

}  // namespace

RunPool::RunPool(const Sandbox& sandbox, Job job, WarmJob warm_job,
                 const std::vector<std::string>& arguments, size_t fresh_first)
    : sandbox_(sandbox),
      job_(std::move(job)),
      warm_job_(std::move(warm_job)),
      arguments_(arguments),
      fresh_first_(fresh_first) {
  if (warm_job_ == nullptr) Distrust();
  Extend(job_.argv, arguments);
}

std::unique_ptr<Runner> RunPool::Take(Runners& idle) {
  const std::lock_guard lock(mutex_);
  if (idle.empty()) return nullptr;
  std::unique_ptr<Runner> runner = std::move(idle.back());
  idle.pop_back();
  return runner;
}

void RunPool::GiveBack(std::unique_ptr<Runner> runner, Runners& idle) {
  const std::lock_guard lock(mutex_);
  idle.push_back(std::move(runner));
}

std::unique_ptr<Runner> RunPool::NewRunner(int64_t given_bytes) const {
  Job job = job_;
  job.given_bytes = given_bytes;
  return std::make_unique<Runner>(sandbox_, std::move(job));
}

std::shared_ptr<Runner> RunPool::Borrow() {
  std::unique_ptr<Runner> runner = Take(idle_fresh_);
  return {(runner ? std::move(runner) : NewRunner()).release(),
          [this](Runner* used) { GiveBack(std::unique_ptr<Runner>(used), idle_fresh_); }};
}

absl::StatusOr<Execution> RunPool::Fresh(const Invocation& invocation) {
  ASSIGN_OR_RETURN(Execution run, Borrow()->Invoke(invocation));

  const bool could_be_warm =
      (reused_.trusted || forked_.trusted) && run.ending == Ending::kExited &&
      invocation.arguments.empty() && invocation.given_files.empty() &&
      invocation.input.size() <= kLargestWarmInput && run.output.size() <= kLargestWarmInput;
  if (!could_be_warm) return run;
  const std::lock_guard lock(mutex_);
  slowest_fresh_us_ = std::max<int64_t>(slowest_fresh_us_, run.cpu_us);
  largest_fresh_kib_ = std::max<int64_t>(largest_fresh_kib_, run.memory_kib);
  if (witnesses_.size() < kWitnesses) {
    ASSIGN_OR_RETURN(std::string input, invocation.input.Read());
    witnesses_.push_back({std::move(input), run});
  }
  ++fresh_runs_;
  return run;
}

// A forked run does not count the pages of the interpreter that it leaves alone.
bool RunPool::IsWorthMeasuring(const Execution& warm) const {
  return warm.cpu_us > slowest_fresh_us_ || warm.memory_kib > largest_fresh_kib_ ||
         2 * warm.memory_kib > job_.limits.memory_kib;
}

absl::StatusOr<std::unique_ptr<Runner>> RunPool::NewWarmRunner(Warmth warmth) {
  absl::StatusOr<Job> job = warm_job_(warmth);
  if (absl::IsCancelled(job.status())) return job.status();
  if (!job.ok()) return nullptr;
  Extend(job->argv, arguments_);
  job->folder = job_.folder;
  job->limits.warm = true;
  // The rest of the limit is left for what a fresh process does besides.
  job->limits.cpu_ms = std::min(job->limits.cpu_ms / 4, kLongestBatchMs);
  job->limits.file_bytes = kBatchOutputBytes;
  auto runner = std::make_unique<Runner>(sandbox_, *std::move(job));

  // Twice, so that each also follows the others. Nothing adds to the witnesses by now.
  std::vector<std::string_view> inputs(2 * kWitnesses);
  for (size_t i = 0; i < inputs.size(); ++i) inputs[i] = witnesses_[i % kWitnesses].input;
  for (size_t done = 0; done < inputs.size();) {
    ASSIGN_OR_RETURN(const Batch batch,
                     RunBatch(*runner, std::span(inputs).subspan(done), job_.limits.output_bytes));
    if (batch.died || batch.runs.empty()) return nullptr;
    for (const Execution& warm : batch.runs) {
      const Execution& fresh = witnesses_[done++ % kWitnesses].run;
      if (warm.ending != fresh.ending || warm.code != fresh.code || warm.output != fresh.output)
        return nullptr;
    }
  }
  return runner;
}

absl::StatusOr<std::vector<Execution>> RunPool::Warm(std::span<const std::string_view> inputs,
                                                     Warmth warmth) {
  auto& [trusted, idle] = warmth == Warmth::kReused ? reused_ : forked_;
  if (!trusted || fresh_runs_ < std::max(fresh_first_, kWitnesses) || inputs.empty() ||
      inputs.front().size() > kLargestWarmInput)
    return std::vector<Execution>();
  std::unique_ptr<Runner> runner = Take(idle);
  if (!runner) {
    ASSIGN_OR_RETURN(runner, NewWarmRunner(warmth));
  }
  if (!runner) {
    trusted = false;
    return std::vector<Execution>();
  }
  ASSIGN_OR_RETURN(Batch batch, RunBatch(*runner, inputs, job_.limits.output_bytes));
  warm_runs_ += batch.runs.size();
  if (!batch.died) GiveBack(std::move(runner), idle);
  if (batch.died && ++deaths_ > 2 + warm_runs_ / kRunsForADeath) Distrust();
  return std::move(batch.runs);
}

}  // namespace crosscheck
