// Holds format inference to its promises on any text. Examples are separated by a form feed.

#include "absl/time/clock.h"
#include "base/strings.h"
#include "fuzz/targets/runtime.h"
#include "inputs/describe.h"
#include "inputs/fill.h"
#include "inputs/infer.h"
#include "inputs/mutate.h"
#include "inputs/parse.h"
#include "inputs/shrink.h"

namespace crosscheck::inputs {
namespace {

// The search's own limit is too slow under the sanitizers.
constexpr size_t kMostBytes = 80;
constexpr size_t kMostLines = 10;

void FuzzInference(std::string_view text) {
  if (text.size() > kMostBytes || Lines(text).size() > kMostLines) return;
  const std::vector<std::string_view> parts = Split(text, '\f');
  const std::vector<std::string> examples(parts.begin(), parts.end());
  CountComparison();
  const Format format = InferFormats(examples, 1).front();
  Describe(format);
  SeededChoices choices(text.size());
  for (const std::string& example : examples) {
    const std::optional<Node> parsed = Parse(format, example);
    if (!parsed)
      return ReportMismatch("example",
                            "An example does not fit the format that was inferred from it");
    for (const std::optional<Node>& made :
         {Generate(format, choices, 3), Mutate(format, *parsed, choices)}) {
      if (made && !Parse(format, Render(format, *made)))
        ReportMismatch("made", "An input does not fit the format that it was made in");
    }
  }
  int asked = 0;
  const auto fails = [&](const std::string&) { return ++asked % 2 == 0; };
  if (Shrink(format, examples[0], fails, absl::Now() + absl::Milliseconds(20)).text.size() >
      examples[0].size())
    ReportMismatch("shrink", "Shrinking made an input longer");
}

}  // namespace
}  // namespace crosscheck::inputs

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  crosscheck::inputs::FuzzInference(crosscheck::BeginRun(data, size));
  return 0;
}
