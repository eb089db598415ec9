// What a person has written of a problem's inputs: an input-format file, or the statement.
#pragma once

#include <map>
#include <span>

#include "base/files.h"
#include "statement/reader.h"

namespace crosscheck {

struct StatementSource {
  // An error names the file.
  absl::StatusOr<statement::Document> Read() const;

  fs::path file;
  std::string shown;  // As the user would name it. It is printable.
  std::map<std::string, std::string> constants;
  bool was_given = false;  // And not just found in a package.
};

// An error names the file, the line and the column.
absl::StatusOr<inputs::Format> ReadFormatFile(const fs::path& file);

struct StatedInput {
  inputs::Format format;
  std::vector<std::string> unread;  // Of a statement. They are printable.
  std::vector<statement::StatedConstraint> constraints;
  bool was_broken_by_example = false;  // A rule was then left out.
};

// Nothing for a statement that was only found, and says nothing that can be used.
absl::StatusOr<std::optional<StatedInput>> ReadStatedInput(const StatementSource& source,
                                                           std::span<const std::string> examples);

}  // namespace crosscheck
