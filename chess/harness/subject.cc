#include "chess/harness/subject.h"

#include "base/display.h"

namespace crosscheck {
namespace {

std::optional<Solver> FindMistake(const Subject& subject, std::string_view name) {
  const bool is_member = Contains(name, ":") && subject.family_members != nullptr;
  for (const KnownMistake& mistake : is_member ? subject.family_members() : subject.mistakes) {
    if (mistake.solver.name == name) return mistake.solver;
  }
  return std::nullopt;
}

}  // namespace

std::string Solver::Answer(const Position& position) const {
  std::string answer;
  solve({&position, 1}, {&answer, 1});
  return answer;
}

std::vector<std::string> BackendNames() {
  std::vector<std::string> names;
  for (const Backend backend : SupportedBackends()) names.emplace_back(NameOf(backend));
  return names;
}

absl::StatusOr<std::vector<Solver>> FindSolvers(const Subject& subject, std::string_view name) {
  if (name.empty()) return subject.backends;
  for (const Solver& backend : subject.backends) {
    if (backend.name == name) return std::vector{backend};
  }
  // A problem with no SIMD code has one solver for every CPU.
  if (IsOneOf(name, BackendNames())) return std::vector{subject.backends.front()};
  if (const std::optional<Solver> mistake = FindMistake(subject, name))
    return std::vector{*mistake};
  const auto ids =
      Mapped(subject.mistakes, [](const KnownMistake& one) { return one.solver.name; });
  return BadInput(subject.name, " has no solver ", Quoted(name),
                  " here. This CPU runs the back ends ", ListInWords(BackendNames()),
                  ". The known mistakes are ", ListInWords(ids));
}

bool IsMistake(const Subject& subject, std::string_view name) {
  return FindMistake(subject, name).has_value();
}

std::string ExpectedOutput(const Subject& subject, std::span<const Position> batch) {
  std::string output;
  for (const Position& position : batch) output += subject.reference.Answer(position);
  return output;
}

}  // namespace crosscheck
