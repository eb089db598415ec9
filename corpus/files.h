#pragma once

#include "base/embedded.h"

namespace crosscheck {

// Every .txt file in this folder.
std::span<const EmbeddedFile> CorpusFiles();

}  // namespace crosscheck
