// The results of `audit` in words, for the terminal and the page.
#pragma once

#include "results/audit.h"

namespace crosscheck {

size_t CountFindings(const AuditResult& result, bool certain);
size_t CountFindings(const ProblemAudit& problem, const AuditCheck& check, bool certain);

// The evidence, under labels. Spaces that would not show are marked.
std::vector<std::pair<std::string, std::string>> EvidenceOf(const AuditFinding& finding);
std::string FindingText(const AuditFinding& finding);

// For the table of problems by checks: "2 faults", "1 to look at", "ok", "partly" or "not run".
std::string StateText(const ProblemAudit& problem, const AuditCheck& check);

// Each has its heading as the first row, and is empty if there is nothing to show.
std::vector<std::vector<std::string>> RangeTable(const ProblemAudit& problem);
std::vector<std::vector<std::string>> TimeTable(const ProblemAudit& problem);

// All but the certain findings, which are failed checks.
std::string AuditOverview(const AuditResult& result);

// The last line. It says that everything held only if everything ran.
std::string AuditSummary(const AuditResult& result);

}  // namespace crosscheck
