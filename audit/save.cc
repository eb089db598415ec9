#include "audit/save.h"

#include "base/display.h"

namespace crosscheck {
namespace {

std::optional<std::string> AnswerTo(const LoggedFinding& found, const Jury& jury) {
  if (jury.interactor_decides) return "";
  for (const JuryProgram* solution : jury.solutions) {
    if (solution->path == found.solution) continue;
    absl::StatusOr<Execution> run = solution->Run({found.test->input}, TimeLimit::kShort);
    if (run.ok() && run->Succeeded()) return std::move(run->output);
  }
  return std::nullopt;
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
    std::optional<std::string> answer = jury.ok() ? AnswerTo(found, **jury) : std::nullopt;
    found.lacks_answer = !answer;
    if (answer) found.test->answer = {*std::move(answer)};
  }
}

absl::Status SaveNewTests(AuditedPackage& package) {
  std::vector<LoggedFinding*> all;
  for (LoggedFinding& found : package.log.findings) {
    if (found.test) all.push_back(&found);
  }
  SortBy(all, std::not_fn(IsSure));
  const auto doubtful = std::ranges::partition_point(all, IsSure);
  const fs::path& folder = package.options.save;
  RETURN_IF_ERROR(Write({all.begin(), doubtful}, folder, package));
  return doubtful == all.end() ? absl::OkStatus() : Write(all, Cat(folder, ".all"), package);
}

}  // namespace crosscheck
