// Finds the submissions among files, folders and archives.
#pragma once

#include "results/judge.h"
#include "toolchain/source.h"

namespace crosscheck {

// Every file is in one list or the other, in a stable order.
struct Discovery {
  std::vector<Submission> submissions;
  std::vector<Skipped> skipped;
  std::vector<std::string> empty_paths;
  std::vector<std::string> warnings;
  std::map<fs::path, fs::path> documents;   // Where each skipped JSON file is, by its path.
  std::map<std::string, fs::path> headers;  // The same for the headers of C and C++.
};

inline constexpr std::string_view kEmptyFolder = "an empty folder";
inline constexpr std::string_view kUsedHeader = "a header of a submission";

// These hide somebody's work only if they handed in nothing else.
inline constexpr std::string_view kToolFolder = "a folder made by a tool";
inline constexpr std::string_view kToolFile = "a project's settings or a built file, and no source";

// Archives are unpacked below `work`. With `forced`, every text file is in that language. A file
// or folder of `leave_out` is passed over without a word.
absl::StatusOr<Discovery> Discover(const std::vector<std::string>& paths,
                                   const Languages& languages, const Language* forced,
                                   const fs::path& work, const std::string& archive_encoding = "",
                                   const std::vector<std::string>& leave_out = {});

// "ana" for ana.zip and ana.tar.gz. Any other name stays as it is.
std::string WithoutArchiveExtension(const std::string& name);

}  // namespace crosscheck
