// The text format of corpus files; docs/formats.md describes it.
#pragma once

#include <string>
#include <vector>

#include "chess/harness/subject.h"
#include "chess/problems/lexer.h"

namespace crosscheck {

// The one kind that is not a tag: the position is printed in the problem's statement.
inline constexpr std::string_view kSampleKind = "sample";

struct CorpusEntry {
  const Subject* subject;
  std::string name;
  Position position;
  std::string answer;  // As the file states it, a token a line.
  std::vector<std::string> kinds;
  std::string reason;
  std::string origin;  // FILE:LINE.
};

// Refuses an entry that is not of the kinds it claims. Whether its answer is right is for
// `verify` to find.
absl::StatusOr<std::vector<CorpusEntry>> ParseCorpus(std::string_view file, std::string_view bytes);

std::string FormatCorpus(std::span<const CorpusEntry> entries);

}  // namespace crosscheck
