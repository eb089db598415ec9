// Finds the submissions among files, folders and archives.
#pragma once

#include "judge/language.h"
#include "results/judge.h"

namespace crosscheck {

struct Submission {
  std::string path;  // As reported: ARCHIVE/INNER/PATH for a file in an archive.
  fs::path file;
  const Language* language;
  std::map<std::string, fs::path> beside;  // The files that it needs, by relative path.
  std::string name;  // Of `file` among those. By default the last part of `path`.
  std::map<std::string, std::string> constants;  // Texts to replace in all of them.
};

// Every file is in one list or the other, in a stable order.
struct Discovery {
  std::vector<Submission> submissions;
  std::vector<Skipped> skipped;
  std::vector<std::string> empty_paths;
  std::vector<std::string> warnings;
};

// Archives are unpacked below `work`. With `forced`, every text file is in that language.
absl::StatusOr<Discovery> Discover(const std::vector<std::string>& paths,
                                   const Languages& languages, const Language* forced,
                                   const fs::path& work, const std::string& archive_encoding = "");

// At most one byte more than kMaxSourceBytes.
absl::StatusOr<std::string> ReadSource(const fs::path& file);

}  // namespace crosscheck
