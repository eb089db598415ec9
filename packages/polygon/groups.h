// Polygon's groups, points and dependencies.
#pragma once

#include "packages/polygon/problem_xml.h"

namespace crosscheck {

// `tests` are those of the testset, in its order. If any has points, the problem is scored, and
// they run group by group, each after those that it depends on.
absl::Status AddGroupedTests(const ProblemXml& xml, pugi::xml_node testset,
                             std::vector<ProblemTest> tests, Problem& problem);

}  // namespace crosscheck
