// Takes the bytes as a corpus file. What can be read must survive being written and read again.

#include "fuzz/targets/mutator.h"
#include "fuzz/targets/runtime.h"
#include "harness/catalogue.h"
#include "harness/corpus_file.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace crosscheck;
  const auto entries = ParseCorpus("corpus", BeginRun(data, size));
  if (!entries.ok() || entries->empty()) return 0;
  CountComparison();
  const auto again = ParseCorpus("corpus", FormatCorpus(*entries));
  const auto same = [](const CorpusEntry& a, const CorpusEntry& b) {
    return std::tie(a.subject, a.name, a.position, a.answer, a.kinds, a.reason) ==
           std::tie(b.subject, b.name, b.position, b.answer, b.kinds, b.reason);
  };
  if (!again.ok() || !std::ranges::equal(*entries, *again, same)) {
    ReportMismatch("round-trip", "Writing and reading again gives other entries");
  }
  return 0;
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t room, unsigned seed) {
  using namespace crosscheck;
  return MutateOrRewrite(data, size, room, seed, [](Choices& choices) {
    const Subject* subject = choices.Pick(AllSubjects());
    const Position position = subject->generate(choices);
    const CorpusEntry entry = {subject,
                               "name",
                               position,
                               subject->reference.Answer(position),
                               TagNames(*subject, subject->tags_of(position)),
                               "a reason"};
    return Untidy(FormatCorpus({&entry, 1}), choices);
  });
}
