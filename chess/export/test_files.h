#pragma once

#include <map>

#include "chess/harness/jury_tests.h"

namespace crosscheck {

// Contents by relative path.
using FileTree = std::map<fs::path, std::string>;

// NAME.in and NAME.ans under `folder`.
void AddTestFiles(const Subject& subject, const TestInput& input, const fs::path& folder,
                  FileTree& files);

// The files in or below `folder` that writing `files` would change, or leave among them.
std::vector<fs::path> OtherFiles(const fs::path& folder, const FileTree& files);

absl::Status WriteTree(const fs::path& folder, const FileTree& files);

}  // namespace crosscheck
