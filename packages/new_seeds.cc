#include "packages/new_seeds.h"

#include "absl/time/clock.h"
#include "base/choices.h"

namespace crosscheck {
namespace {

constexpr absl::Duration kTimeOfARound = absl::Milliseconds(300);
constexpr int kMostMisses = 5;

}  // namespace

NewSeeds::NewSeeds(const TestRecipes& recipes, ProblemJury& programs, Jury& jury,
                   uint64_t first_seed, uint64_t step, fs::path work)
    : recipes_(recipes),
      programs_(programs),
      jury_(jury),
      seed_(first_seed),
      step_(step),
      work_(std::move(work)) {
  for (const auto& [command, names] : recipes.seeded) sources_.push_back({command, names});
  SeededChoices(first_seed).Shuffle(sources_);
}

absl::StatusOr<std::optional<Test>> NewSeeds::Make(const Source& source, const fs::path& folder) {
  const absl::StatusOr<const JuryProgram*> generator =
      programs_.Built(recipes_.generators[source.command.generator]);
  if (absl::IsCancelled(generator.status())) return generator.status();
  if (!generator.ok()) return std::nullopt;
  Invocation invocation = (*generator)->Writing(source.input_names);
  invocation.arguments = source.command.ArgumentsFor(seed_ += step_);
  Test test = {.name = Cat((*generator)->name(), " ", Join(invocation.arguments, " ")),
               .validated_by = kByGenerator};
  ASSIGN_OR_RETURN(const Execution run,
                   (*generator)->Run(std::move(invocation), TimeLimit::kShort));
  const std::string& input = run.files.empty() ? run.output : run.files.begin()->second;
  if (!run.Succeeded() || input.empty() || !seen_.insert(QuickDigest({input})).second)
    return std::nullopt;
  ASSIGN_OR_RETURN(const bool valid, jury_.validates() ? jury_.IsValid(input, Runs::kFresh) : true);
  if (!valid) return std::nullopt;
  RETURN_IF_ERROR(WriteFile(test.input.file = FreshPath(folder), input));
  test.has_answer = false;
  if (jury_.solutions.empty()) return test;
  ASSIGN_OR_RETURN(const Execution solved, jury_.solutions[0]->Solve(test, TimeLimit::kShort));
  if (GaveUp(solved)) return std::nullopt;
  if (!solved.Succeeded()) return jury_.solutions[0]->Fault(solved, NameWithInput(test));
  test.has_answer = true;
  RETURN_IF_ERROR(WriteFile(test.answer.file = FreshPath(folder), solved.output));
  return test;
}

absl::StatusOr<std::shared_ptr<const TestSet>> NewSeeds::NextRound() {
  if (sources_.empty()) return nullptr;
  RETURN_IF_ERROR(jury_.CheckOutputsServeAsAnswers());
  const fs::path folder = FreshPath(work_);
  auto round = std::make_shared<ListedTests>(jury_, folder, true);
  const absl::Time enough = absl::Now() + kTimeOfARound;
  for (absl::Time start = absl::Now(); start < enough && !sources_.empty(); start = absl::Now()) {
    const auto source = std::ranges::min_element(sources_, {}, &Source::spent);
    ASSIGN_OR_RETURN(std::optional<Test> test, Make(*source, folder));
    source->spent += absl::Now() - start;
    source->misses = test ? 0 : source->misses + 1;
    if (test) round->Add(*std::move(test));
    if (source->misses == kMostMisses) sources_.erase(source);
  }
  return round;
}

}  // namespace crosscheck
