#include "audit/steps.h"
#include "base/display.h"
#include "base/interrupt.h"

namespace crosscheck {
namespace {

constexpr size_t kMostPairsNamed = 5;

using Pairs = std::vector<std::pair<const ProblemTest*, const ProblemTest*>>;

absl::Status Log(const Pairs& pairs, bool certain, AuditedPackage& package) {
  if (pairs.empty()) return absl::OkStatus();
  std::vector<std::string> names;
  for (const auto& [first, second] :
       std::span(pairs).first(std::min(pairs.size(), kMostPairsNamed)))
    names.push_back(Cat(second->name, " is the same as ", first->name));
  if (pairs.size() > names.size())
    names.push_back(Cat(Count(pairs.size() - names.size(), "more test"), " repeat another"));
  const auto& [first, second] = *std::ranges::min_element(
      pairs, {}, [](const auto& pair) { return pair.first->input.size(); });
  const std::string one = package.problem.folder.Shown(first->given_input);
  const std::string other = package.problem.folder.Shown(second->given_input);
  ASSIGN_OR_RETURN(std::string input, first->input.Read());
  package.log.Add({{.kind = kSameTests,
                    .certain = certain,
                    .message = Cat("The test ", ListInWords(names), "."),
                    .input = std::move(input),
                    .test = first->name,
                    .command = Exists(one) && Exists(other)
                                   ? Cat("diff -s -- ", ShellWord(one), " ", ShellWord(other))
                                   : package.AuditCommand(kTestsCheck)}});
  return absl::OkStatus();
}

}  // namespace

absl::Status FindSameTests(AuditedPackage& package, absl::Time /*enough*/) {
  const Problem& problem = package.problem;
  std::multiset<uint64_t> sizes;
  for (const ProblemTest& test : problem.data.tests) sizes.insert(test.input.size());
  std::map<std::string, const ProblemTest*> firsts;
  Pairs sure;
  Pairs others;
  for (const ProblemTest& test : problem.data.tests) {
    if (Interrupted()) return InterruptedError();
    if (sizes.count(test.input.size()) == 1 || !test.files.empty()) continue;
    // Each subtask may need the test, and a checker's answer file may hold a seed.
    const std::string key = Cat(test.input.Digest(), problem.rules.scored ? Cat(test.group) : "",
                                Join(test.arguments, " "), "\n", Join(test.settings->checker, " "),
                                problem.checkers.interactor ? test.answer.Digest() : "");
    const auto [first, is_new] = firsts.emplace(key, &test);
    std::error_code error;
    if (is_new || fs::equivalent(first->second->given_input, test.given_input, error)) continue;
    // An interactor may play at random, and a sample is often kept among the secret tests too.
    const bool is_sure = first->second->group == test.group &&
                         first->second->is_sample == test.is_sample && !problem.checkers.interactor;
    (is_sure ? sure : others).emplace_back(first->second, &test);
    if (!is_sure) first->second = &test;
  }
  RETURN_IF_ERROR(Log(sure, true, package));
  RETURN_IF_ERROR(Log(others, false, package));
  package.log.Did(Cat(Count(problem.data.tests.size(), "test"), " compared"));
  return absl::OkStatus();
}

}  // namespace crosscheck
