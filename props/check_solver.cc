// Usage: check_solver PROBLEM SOLVER, with RapidCheck's settings in RC_PARAMS.
// The helper with which `mutants` aims the main property at a mistake. It prints the cases drawn
// up to the first failure, and exits 1 if there was one.

#include <iostream>

#include "chess/harness/catalogue.h"
#include "props/generator.h"

int main(int argc, char** argv) {
  using namespace crosscheck;
  const absl::StatusOr<const Subject*> subject = FindSubject(argc == 3 ? argv[1] : "");
  const absl::StatusOr<std::vector<Solver>> solvers =
      subject.ok() ? FindSolvers(**subject, argv[2]) : subject.status();
  if (!solvers.ok()) {
    std::cerr << solvers.status().message() << "\n";
    return 2;
  }
  uint64_t cases = 0;
  bool failed = false;
  const bool holds = rc::check([&] {
    // It stays set if the property throws, so that shrinking is not counted.
    const bool shrinking = std::exchange(failed, true);
    SolversEqualReference(**subject, *solvers, Domain::kLegal,
                          [&](size_t drawn) { cases += shrinking ? 0 : drawn; });
    failed = shrinking;
  });
  std::cout << cases << "\n";
  return holds ? 0 : 1;
}
