#include "chess/harness/sweep.h"

#include <atomic>
#include <mutex>

#include "base/display.h"
#include "base/parallel.h"
#include "base/progress.h"
#include "chess/harness/solve_text.h"

namespace crosscheck {
namespace {

// One batch as long as a fast path ever gets, then one of each length from 0 to 127, which covers
// each remainder at each alignment.
constexpr uint64_t kBlockCases = kTidyLinesAtOnce + 127 * 128 / 2;

void AddCase(const Subject& subject, uint64_t seed, uint64_t number, Batch& batch) {
  if (subject.enumerable()) {
    if (const Position position = NthTuple(subject, number); HasAnswer(subject, position))
      batch.push_back(position);
  } else {
    SeededChoices choices(seed, number);
    batch.push_back(subject.generate(choices));
  }
}

void KeepSimplest(const Subject& subject, const Mismatch& mismatch,
                  std::optional<Mismatch>& simplest) {
  const auto rank = [&](const Position& position) {
    return std::pair(!subject.IsLegal(position), position);
  };
  if (!simplest || rank(mismatch.position) < rank(simplest->position)) simplest = mismatch;
}

SweepResult SweepBlock(const Subject& subject, std::span<const Solver> solvers, uint64_t seed,
                       uint64_t next, uint64_t end) {
  SweepResult result;
  Batch batch;
  for (size_t round = 0; next < end; ++round) {
    const size_t length = round == 0 ? kTidyLinesAtOnce : round - 1;
    batch.clear();
    while (batch.size() < length && next < end) AddCase(subject, seed, next++, batch);
    result.cases += batch.size();
    for (const Mismatch& mismatch : CrossCheck(subject, solvers, batch)) {
      ++result.mismatches;
      KeepSimplest(subject, mismatch, result.simplest);
    }
  }
  return result;
}

// The careful reader takes the first case, so a SIMD block is the lines after it.
constexpr size_t kLanes = kMostTidyLanes;

struct BadLine {
  std::string text;
  size_t lane;
};

std::vector<BadLine> BadLines(const Subject& subject, const std::string& good_line) {
  std::vector<BadLine> lines;
  for (uint64_t number = 0; number < TupleCount(subject); ++number) {
    const Position position = NthTuple(subject, number);
    if (HasAnswer(subject, position)) continue;
    lines.push_back({"", lines.size() % kLanes});
    AppendCase(subject, position, lines.back().text);
  }
  for (size_t i = 0; i < good_line.size() * 256 * kLanes; ++i) {
    lines.push_back({good_line, i % kLanes});
    lines.back().text[i / kLanes / 256] = static_cast<char>(i / kLanes % 256);
  }
  return lines;
}

}  // namespace

SweepResult Sweep(const Subject& subject, std::span<const Solver> solvers,
                  const SweepOptions& options) {
  const uint64_t total = subject.enumerable() ? TupleCount(subject) : options.generated_cases;
  const uint64_t begin = options.shard.Begin(total);
  const uint64_t end = options.shard.End(total);
  const uint64_t blocks = (end - begin + kBlockCases - 1) / kBlockCases;

  SweepResult result;
  std::mutex mutex;
  uint64_t done = 0;
  Progress progress;
  ParallelFor(blocks, options.jobs, [&](size_t block) {
    const uint64_t first = begin + block * kBlockCases;
    const uint64_t last = std::min(end, first + kBlockCases);
    const SweepResult part = SweepBlock(subject, solvers, options.seed, first, last);
    const std::lock_guard lock(mutex);
    result.cases += part.cases;
    result.mismatches += part.mismatches;
    if (part.simplest) KeepSimplest(subject, *part.simplest, result.simplest);
    progress.ShowCount(subject.name, done += last - first, end - begin);
  });
  return result;
}

DamageResult SweepDamagedText(const Subject& subject, std::span<const Solver> solvers,
                              const SweepOptions& options) {
  if (solvers.front().tidy == nullptr) return {};
  SeededChoices choices(options.seed);
  std::string good_line;
  AppendCase(subject, subject.generate(choices), good_line);
  const std::vector<BadLine> bad_lines = BadLines(subject, good_line);

  std::atomic<uint64_t> inputs = 0;
  std::mutex mutex;
  DamageResult result;
  ParallelFor(bad_lines.size(), options.jobs, [&](size_t i) {
    if (!options.shard.Owns(i)) return;
    std::string text = Cat(kLanes + 2, "\n");
    for (size_t line = 0; line < kLanes + 2; ++line)
      text += line == bad_lines[i].lane + 1 ? bad_lines[i].text : good_line;
    ++inputs;
    const std::optional<TextDifference> difference = CompareTextPaths(subject, solvers, text);
    if (!difference) return;
    const std::lock_guard lock(mutex);
    if (!result.finding || PrintableLines(text) < result.finding->counterexample.input) {
      result.finding = {Cat(difference->description, "."), {PrintableLines(text)}};
    }
  });
  result.inputs = inputs;
  return result;
}

}  // namespace crosscheck
