#include "grading/grade_all.h"

#include "base/interrupt.h"
#include "base/parallel.h"
#include "base/progress.h"

namespace crosscheck {

std::vector<std::optional<Graded>> GradeAll(const std::vector<Entry>& entries, Builder& builder,
                                            const SubmissionRules& rules,
                                            const GradingOptions& options, int jobs,
                                            const OnGraded& on_graded) {
  uint64_t all_runs = 0;
  for (const Entry& entry : entries) all_runs += entry.tests->size();
  Progress progress;
  std::atomic<uint64_t> judged = 0;
  std::atomic<uint64_t> runs_done = 0;
  const auto advance = [&](uint64_t runs) {
    progress.ShowCount(Cat(judged.load(), " of ", entries.size(), " judged; run"),
                       runs_done += runs, all_runs);
  };

  const int workers = static_cast<int>(std::min<size_t>(jobs, entries.size()));
  SpareJobs spare = jobs - workers;
  const auto grade = [&](const Entry& entry) {
    // Another dialect runs the tests again, and a failure leaves some out.
    const uint64_t planned = entry.tests->size();
    std::atomic<uint64_t> runs = 0;
    const auto count_run = [&] { advance(++runs <= planned ? 1 : 0); };
    std::optional<Graded> result = GradeSubmission(
        entry.submission, builder, rules, options,
        [&](const Program& program, const ProgramSource& /*source*/, Graded& graded) {
          return GradeOnTests(program, entry.tests, spare, count_run, options, graded);
        });
    ++judged;
    advance(planned - std::min<uint64_t>(runs, planned));
    return result;
  };

  std::vector<std::optional<Graded>> results(entries.size());
  std::atomic<size_t> next = 0;
  OnThreads(workers, [&](int) {
    for (size_t i = next++; i < entries.size() && !Interrupted(); i = next++) {
      const std::optional<Graded>& result = results[i] = grade(entries[i]);
      const std::string line = result && on_graded ? on_graded(i, *result) : "";
      if (!line.empty()) progress.Note(line);
    }
    ++spare;
  });
  return results;
}

}  // namespace crosscheck
