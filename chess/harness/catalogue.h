#pragma once

#include <span>
#include <string>
#include <vector>

#include "chess/harness/subject.h"

namespace crosscheck {

// Generated from the list in catalogue.bzl.
std::span<const Subject* const> AllSubjects();

// By name or alias, in any letter case.
absl::StatusOr<const Subject*> FindSubject(std::string_view name);

// With no names, all of them.
absl::StatusOr<std::vector<const Subject*>> FindSubjects(const std::vector<std::string>& names);

std::vector<std::string> SubjectNames();

}  // namespace crosscheck
