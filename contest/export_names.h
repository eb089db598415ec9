// What the names in an export say of a file: those of contest systems, and the user's --pattern.
#pragma once

#include "base/pattern.h"
#include "contest/problem_names.h"

namespace crosscheck {

// Any part may be unknown.
struct Origin {
  std::string entrant;
  std::string entrant_id;   // Tells namesakes apart.
  bool id_lasts = false;    // It is the same in every export.
  std::string longer_name;  // With what a pattern left out on either side, if it left out anything.
  std::optional<size_t> problem;
  uint64_t attempt = 0;  // A later one has a larger number.
  std::string own_name;  // The file's name as it was handed in.
  std::string refusal;   // Why the file cannot be marked.
};

// Fills in the problem, or else the refusal.
void NameProblem(std::string_view name, const ProblemIndex& problems, Origin& origin);

// One file's or folder's name, as Moodle, Canvas, DOMjudge or ejudge writes it.
std::optional<Origin> ReadExportName(const std::string& name, const ProblemIndex& problems);

// "PROBLEM - NAME" or "NAME - PROBLEM". People write such names too, so NAME may be any remark.
std::optional<Origin> ReadClassroomName(const std::string& stem, const ProblemIndex& problems);

// Refuses a pattern whose groups would be ignored.
absl::StatusOr<Pattern> CompileUserPattern(const std::string& text);

// `paths` are ever longer endings of the file's path. The first that matches counts.
std::optional<Origin> ReadByPattern(const Pattern& pattern, const std::vector<std::string>& paths,
                                    const ProblemIndex& problems);

// The last run of digits, or 0.
uint64_t LastNumber(std::string_view text);

}  // namespace crosscheck
