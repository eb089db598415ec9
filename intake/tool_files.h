// What editors and build tools leave among people's sources.
#pragma once

#include <functional>

#include "base/files.h"

namespace crosscheck {

// Such a folder may hold thousands of files, and copies of the sources. `exists` says whether there
// is a file at a path, which may be in an archive.
bool IsToolFolder(const fs::path& folder, const std::function<bool(const fs::path&)>& exists);

// A project's settings, or what was built from it.
bool IsToolFile(const fs::path& file, std::string_view bytes);

}  // namespace crosscheck
