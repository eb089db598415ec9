#include "chess/harness/catalogue.h"
#include "chess/harness/corpus_file.h"
#include "fuzz/targets/runtime.h"
#include "fuzz/targets/targets.h"

namespace crosscheck {

void FuzzCorpus(std::string_view text) {
  const auto entries = ParseCorpus("corpus", text);
  if (!entries.ok() || entries->empty()) return;
  CountComparison();
  const auto again = ParseCorpus("corpus", FormatCorpus(*entries));
  const auto same = [](const CorpusEntry& a, const CorpusEntry& b) {
    return std::tie(a.subject, a.name, a.position, a.answer, a.kinds, a.reason) ==
           std::tie(b.subject, b.name, b.position, b.answer, b.kinds, b.reason);
  };
  if (!again.ok() || !std::ranges::equal(*entries, *again, same)) {
    ReportMismatch("round-trip", "Writing and reading again gives other entries");
  }
}

std::string ValidCorpus(Choices& choices) {
  const Subject* subject = choices.Pick(AllSubjects());
  const Position position = subject->generate(choices);
  const CorpusEntry entry = {subject,
                             "name",
                             position,
                             subject->reference.Answer(position),
                             TagNames(*subject, subject->tags_of(position)),
                             "a reason"};
  return FormatCorpus({&entry, 1});
}

}  // namespace crosscheck
