#pragma once

#include "base/status.h"
#include "chess/problems/positions.h"

namespace crosscheck {

// No valid input of any problem comes near this size, so the rest of a file need not be read.
inline constexpr size_t kMaxValidInputBytes = size_t{1} << 20;

// Accepts only the statement's exact format and limits, and names the first difference.
// It shares no scanning with CaseReader, so the fuzzers can hold one against the other.
absl::StatusOr<Batch> Validate(const Rules& rules, Domain domain, std::string_view name,
                               std::string_view text);

}  // namespace crosscheck
