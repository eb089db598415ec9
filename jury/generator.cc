#include "jury/generator.h"

#include "base/parallel.h"
#include "base/progress.h"

namespace crosscheck {
namespace {

absl::StatusOr<Test> GenerateTest(const Generator& command, const Jury& jury, uint64_t seed,
                                  const fs::path& folder) {
  const JuryProgram& generator = *command.program;
  auto arguments = Mapped(command.arguments, [&](const std::string& word) {
    return ReplaceAll(word, "{seed}", Cat(seed));
  });
  if (arguments == command.arguments) arguments.push_back(Cat(seed));
  Test test = {.name = Cat("seed-", seed), .validated_by = kByGenerator};
  ASSIGN_OR_RETURN(const Execution run, generator.Run({{}, arguments}, TimeLimit::kWhole));
  if (!run.Succeeded()) return generator.Fault(run, Cat("seed ", seed));
  RETURN_IF_ERROR(WriteFile(test.input.file = folder / (test.name + ".in"), run.output));
  const std::string name = NameWithInput(test);
  ASSIGN_OR_RETURN(const std::optional<std::string> flaw, jury.validators.FlawIn(test, name));
  if (flaw) return CannotWork(generator.title(), " makes ", name, ", and ", *flaw);
  test.has_answer = !jury.solutions.empty();
  if (!test.has_answer) return test;
  ASSIGN_OR_RETURN(const Execution solved, jury.solutions[0]->Run({test.input}, TimeLimit::kWhole));
  if (!solved.Succeeded()) return jury.solutions[0]->Fault(solved, name);
  RETURN_IF_ERROR(WriteFile(test.answer.file = folder / (test.name + ".ans"), solved.output));
  return test;
}

}  // namespace

absl::StatusOr<std::vector<Test>> GenerateTests(const Generator& generator, const Jury& jury,
                                                const std::vector<uint64_t>& seeds,
                                                const fs::path& folder, int jobs) {
  std::vector<Test> tests(seeds.size());
  Progress progress;
  RETURN_IF_ERROR(TryEach(seeds.size(), jobs, [&](size_t i, int) {
    progress.ShowCount("making test", i, seeds.size());
    ASSIGN_OR_RETURN(tests[i], GenerateTest(generator, jury, seeds[i], folder));
    return absl::OkStatus();
  }));
  return tests;
}

}  // namespace crosscheck
