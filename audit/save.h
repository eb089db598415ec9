// `audit --save`: each finding as a test that can be copied into the package.
#pragma once

#include "audit/package.h"

namespace crosscheck {

// As far as a solution that has not been seen to fail can answer them.
void AnswerNewTests(AuditedPackage& package);

// The folder gets the tests that are sure to be right. If there are others, a second one beside it,
// whose name ends with ".all", gets both.
absl::Status SaveNewTests(AuditedPackage& package);

}  // namespace crosscheck
