#include <map>

#include "absl/time/clock.h"
#include "base/strings.h"
#include "fuzz/targets/runtime.h"
#include "fuzz/targets/targets.h"
#include "inputs/describe.h"
#include "inputs/fill.h"
#include "inputs/infer.h"
#include "inputs/mutate.h"
#include "inputs/parse.h"
#include "inputs/shrink.h"
#include "inputs/writer.h"

namespace crosscheck {
namespace {

// The search's own limit is too slow under the sanitizers.
constexpr size_t kMostBytes = 80;
constexpr size_t kMostLines = 10;
constexpr size_t kMostRemembered = 10'000;
constexpr int kRunsForAShrink = 16;

// Inferring costs as much as fifty uses of the result.
const inputs::Format& FormatOf(const std::vector<std::string>& examples) {
  static auto& known = *new std::map<std::vector<std::string>, inputs::Format>();
  if (known.size() > kMostRemembered) known.clear();
  const auto [place, is_new] = known.try_emplace(examples);
  if (is_new) inputs::Describe(place->second = inputs::InferFormats(examples, 1).front());
  return place->second;
}

std::string_view WithoutSeed(std::string_view bytes) { return bytes.substr(0, bytes.rfind('\0')); }

}  // namespace

void FuzzInference(std::string_view bytes) {
  using namespace inputs;
  const std::string_view text = WithoutSeed(bytes);
  if (text.size() > kMostBytes || Lines(text).size() > kMostLines) return;
  const std::vector<std::string_view> parts = Split(text, '\f');
  const std::vector<std::string> examples(parts.begin(), parts.end());
  CountComparison();
  const Format& format = FormatOf(examples);
  SeededChoices choices(std::hash<std::string_view>()(bytes));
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
  if (!choices.OneIn(kRunsForAShrink)) return;
  const auto fails = [&](const std::string&) { return choices.OneIn(2); };
  if (Shrink(format, examples[0], fails, absl::Now() + absl::Milliseconds(5)).text.size() >
      examples[0].size())
    ReportMismatch("shrink", "Shrinking made an input longer");
}

std::string WithAnotherSeed(std::string_view bytes, Choices& choices) {
  return Cat(WithoutSeed(bytes), std::string(1, '\0'), choices.Below(1 << 20));
}

}  // namespace crosscheck
