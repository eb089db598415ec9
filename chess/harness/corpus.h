#pragma once

#include "base/files.h"
#include "chess/harness/corpus_file.h"

namespace crosscheck {

// Where a corpus folder keeps raw inputs for the readers' fuzz targets, a folder for each.
inline constexpr std::string_view kCorpusInputsFolder = "inputs";

using Corpus = std::vector<CorpusEntry>;

// The built-in entries, then those of every .txt file in or below `folders`.
absl::StatusOr<Corpus> LoadCorpus(const std::vector<std::string>& folders = {});

// One problem's distinct positions within `domain`, in order. With `kind`, only those of that kind.
Batch PositionsOf(const Corpus& corpus, const Subject& subject, Domain domain,
                  std::string_view kind = "");

}  // namespace crosscheck
