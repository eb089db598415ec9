// The steps of an audit, each in a file of its own. One that searches stops by `enough`, and any
// may be interrupted. What it has logged stands, whatever it returns.
#pragma once

#include "audit/package.h"

namespace crosscheck {

absl::Status AuditChecker(AuditedPackage& package, absl::Time enough);
absl::Status FuzzChecker(AuditedPackage& package, absl::Time enough);

absl::Status ValidateOwnTests(AuditedPackage& package, absl::Time enough);
absl::Status AuditValidatorsSpacing(AuditedPackage& package, absl::Time enough);
absl::Status AuditValidatorsBounds(AuditedPackage& package, absl::Time enough);

absl::Status FindSameTests(AuditedPackage& package, absl::Time enough);
absl::Status AuditTestRanges(AuditedPackage& package, absl::Time enough);
absl::Status ScoreTestsByEdits(AuditedPackage& package, absl::Time enough);

// The first gives the problem a time limit, which the later steps that run solutions need.
absl::Status TimeAcceptedSolutions(AuditedPackage& package, absl::Time enough);
absl::Status TimeSlowSolutions(AuditedPackage& package, absl::Time enough);

absl::Status CompareAcceptedSolutions(AuditedPackage& package, absl::Time enough);
absl::Status SanitizeAcceptedSolutions(AuditedPackage& package, absl::Time enough);
absl::Status HuntAcceptedSolutions(AuditedPackage& package, absl::Time enough);

}  // namespace crosscheck
