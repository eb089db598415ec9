// The body of the page for `audit`.
#pragma once

#include "results/audit.h"

namespace crosscheck {

std::string AuditHtml(const AuditResult& result);

}  // namespace crosscheck
