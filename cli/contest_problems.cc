#include "cli/contest_problems.h"

#include <cmath>

#include "base/display.h"

namespace crosscheck {

absl::StatusOr<std::vector<LabelledProblem>> ParseProblems(const std::vector<std::string>& values,
                                                           const ProblemArguments& shared) {
  std::vector<LabelledProblem> problems;
  for (const std::string& value : values) {
    const size_t sign = Exists(value) ? std::string::npos : value.find('=');
    const bool labelled = sign != std::string::npos;
    if (sign == 0 || value.empty() || value.ends_with('='))
      return BadInput("--problem takes LABEL=PROBLEM, such as A=rook, and not ", Quoted(value));
    LabelledProblem& problem =
        problems.emplace_back(labelled ? Printable(value.substr(0, sign)) : "", shared);
    std::vector<std::string> operand = {labelled ? value.substr(sign + 1) : value};
    RETURN_IF_ERROR(problem.arguments.TakeProblem(operand));
  }
  // With no built-in problem, these flags would do nothing and are refused.
  const auto is_built_in = [](const LabelledProblem& one) {
    return one.arguments.subject != nullptr;
  };
  if (std::ranges::none_of(problems, is_built_in)) return problems;
  for (LabelledProblem& problem : problems) {
    if (is_built_in(problem)) continue;
    problem.takes_corpus = false;
    problem.arguments.cases = 0;
    problem.arguments.allow_check = problem.arguments.ignore_case = false;
  }
  return problems;
}

ProblemNames NamesOf(const LabelledProblem& problem, const Task& task) {
  const std::string name = Printable(task.name());
  ProblemNames names = {problem.label.empty() ? name : problem.label, {name}};
  Extend(names.names, task.Facts().other_names);
  return names;
}

ProblemToMark ToMark(const std::string& label, const Task& task, Scoring scoring,
                     std::vector<std::string>& warnings) {
  ProblemToMark problem = {label, Printable(task.name()), {scoring}};
  const TaskFacts facts = task.Facts();
  problem.is_secret = facts.is_secret;
  if (!facts.best_score) return problem;
  if (facts.lower_is_better) {
    warnings.push_back(Cat(
        label, ": a lower score is better in this package, so the marks do not use its scores"));
    return problem;
  }
  problem.scale.by_package = scoring == Scoring::kVerdict;
  if (std::isfinite(*facts.best_score)) {
    problem.scale.worth = facts.best_score;
  } else if (problem.scale.by_package) {
    problem.scale.worth.reset();
  }
  return problem;
}

absl::Status CheckLabelsDiffer(const std::vector<ProblemNames>& problems) {
  const ProblemIndex index(problems);
  for (size_t i = 0; i < problems.size(); ++i) {
    if (index.Find(problems[i].label) != i)
      return BadInput("--problem: the label ", Quoted(problems[i].label),
                      " is blank or is given twice");
  }
  return absl::OkStatus();
}

}  // namespace crosscheck
