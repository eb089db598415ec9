// The JSON that users script against. Fields may be added, never removed or retyped.
#pragma once

#include "base/status.h"
#include "results/results.h"

namespace crosscheck {

std::string ToJson(const Results& results);
absl::StatusOr<Results> ResultsFromJson(std::string_view file, std::string_view text);

std::string FindingToJson(const FuzzFinding& finding);
absl::StatusOr<FuzzFinding> FindingFromJson(std::string_view file, std::string_view text);

std::string GradedToJson(const Graded& graded);
absl::StatusOr<Graded> GradedFromJson(std::string_view file, std::string_view text);

// For commands whose result is a few values, and perhaps one list of rows.
using JsonValue = std::variant<bool, uint64_t, std::string, std::vector<std::string>>;
using JsonFields = std::vector<std::pair<std::string, JsonValue>>;
std::string FieldsToJson(const JsonFields& fields, const std::string& list_name = "",
                         const std::vector<JsonFields>& list = {});

}  // namespace crosscheck
