#include "chess/harness/corpus.h"

#include <set>

#include "base/display.h"
#include "corpus/files.h"

namespace crosscheck {
namespace {

constexpr size_t kMaxFileMib = 64;

absl::Status AddFile(std::string_view name, std::string_view text, Corpus& corpus) {
  ASSIGN_OR_RETURN(const Corpus entries, ParseCorpus(name, text));
  Extend(corpus, entries);
  return absl::OkStatus();
}

absl::Status AddFolder(const fs::path& folder, Corpus& corpus) {
  if (!Exists(folder)) return BadInput(Printable(folder), ": ", ErrnoText());
  const fs::path inputs = folder / kCorpusInputsFolder / "";
  const size_t before = corpus.size();
  for (const fs::path& file : FilesUnder(folder)) {
    const bool hidden = file.filename().native().starts_with('.');
    const bool listed = Lower(file.extension().native()) == ".txt" && !hidden &&
                        !file.native().starts_with(inputs.native());
    if (!listed && file != folder) continue;
    ASSIGN_OR_RETURN(const std::string text, ReadFile(file, kMaxFileMib));
    RETURN_IF_ERROR(AddFile(file.native(), text, corpus));
  }
  if (corpus.size() == before && !IsFolder(inputs)) {
    return BadInput(Printable(folder), ": no corpus entry in any .txt file here");
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<Corpus> LoadCorpus(const std::vector<std::string>& folders) {
  Corpus corpus;
  for (const EmbeddedFile& file : CorpusFiles())
    RETURN_IF_ERROR(AddFile(Cat("corpus/", file.path), file.text, corpus));
  for (const std::string& folder : folders) RETURN_IF_ERROR(AddFolder(folder, corpus));
  return corpus;
}

Batch PositionsOf(const Corpus& corpus, const Subject& subject, Domain domain,
                  std::string_view kind) {
  Batch positions;
  std::set<Position> seen;
  for (const CorpusEntry& entry : corpus) {
    const bool wanted = entry.subject == &subject && InDomain(subject, domain, entry.position) &&
                        (kind.empty() || IsOneOf(kind, entry.kinds));
    if (wanted && seen.insert(entry.position).second) positions.push_back(entry.position);
  }
  return positions;
}

}  // namespace crosscheck
