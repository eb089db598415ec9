#include "audit/save.h"

#include <ranges>

#include "base/display.h"

namespace crosscheck {
namespace {

constexpr size_t kSolutionsAsked = 3;

// No test has been where this input is, so one solution's word is not enough.
absl::Status Answer(LoggedFinding& found, const Jury& jury) {
  found.lacks_answer = !jury.interactor_decides;
  for (const JuryProgram* solution :
       jury.solutions | std::views::take(jury.interactor_decides ? 0 : kSolutionsAsked)) {
    if (solution->path == found.solution) continue;
    ASSIGN_OR_RETURN(Execution run, solution->Run({found.test->input}, TimeLimit::kShort));
    if (!run.Succeeded()) {
      found.is_disputed |= !GaveUp(run);
    } else if (std::exchange(found.lacks_answer, false)) {
      found.test->answer = {std::move(run.output)};
      found.answered_by = solution->path;
    } else {
      ASSIGN_OR_RETURN(const Ruling ruling,
                       jury.NewChecker()->Check(
                           {"a new test", found.test->input, found.test->answer}, run.output));
      found.is_disputed |= !ruling.accepted;
    }
  }
  return absl::OkStatus();
}

bool IsSure(const LoggedFinding* found) {
  return (found->finding.certain || found->is_harmless) && !found->lacks_answer &&
         !found->is_disputed;
}

absl::Status Write(std::span<LoggedFinding* const> findings, const fs::path& folder,
                   const AuditedPackage& package) {
  if (findings.empty()) return absl::OkStatus();
  const auto tests = Mapped(findings, [](const LoggedFinding* found) {
    NewTest test = *found->test;
    // Named by its text, so that none replaces another.
    test.name = Cat("audit-", found->finding.kind, "-",
                    Contents{test.input.Digest() + test.output}.Digest().substr(0, 8));
    return test;
  });
  ASSIGN_OR_RETURN(const std::vector<fs::path> inputs,
                   package.problem.write_new_tests(tests, folder));
  for (size_t i = 0; i < inputs.size(); ++i) {
    AuditFinding& finding = findings[i]->finding;
    if (!finding.saved.empty() || inputs[i].empty()) continue;
    finding.saved = Printable(inputs[i]);
    if (findings[i]->lacks_answer)
      finding.message += " No solution gave an answer, so the saved one is empty.";
  }
  return absl::OkStatus();
}

}  // namespace

void AnswerNewTests(AuditedPackage& package) {
  for (LoggedFinding& found : package.log.findings) {
    if (!found.lacks_answer || std::exchange(found.was_asked, true)) continue;
    const absl::StatusOr<Jury*> jury = package.JuryOfNewInputs();
    if (!jury.ok() || !Answer(found, **jury).ok()) found.is_disputed = true;
  }
}

absl::Status SaveNewTests(AuditedPackage& package) {
  std::vector<LoggedFinding*> all;
  for (LoggedFinding& found : package.log.findings) {
    found.is_disputed |= package.wrong_solutions.contains(found.answered_by);
    if (found.test) all.push_back(&found);
  }
  SortBy(all, std::not_fn(IsSure));
  const auto doubtful = std::ranges::partition_point(all, IsSure);
  const fs::path& folder = package.options.save;
  RETURN_IF_ERROR(Write({all.begin(), doubtful}, folder, package));
  return doubtful == all.end() ? absl::OkStatus() : Write(all, Cat(folder, ".all"), package);
}

}  // namespace crosscheck
