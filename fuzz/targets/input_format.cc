#include "fuzz/targets/runtime.h"
#include "fuzz/targets/targets.h"
#include "inputs/check.h"
#include "inputs/describe.h"
#include "inputs/fill.h"
#include "inputs/format_file.h"
#include "inputs/writer.h"
#include "statement/reader.h"
#include "statement/terms.h"

namespace crosscheck {
namespace {

// Larger ones take most of the time, and show nothing more.
constexpr int64_t kMostFuzzedNodes = 2000;
constexpr int kMostDroppedLines = 8;

void CheckFormat(const inputs::Format& format, std::string_view seed) {
  CountComparison();
  const std::string text = inputs::Describe(format);
  const absl::StatusOr<inputs::Format> again = inputs::ReadFormat(text);
  if (!again.ok())
    return ReportMismatch(
        "unreadable", Cat("A printed format is refused: ", MessageOf(again.status()), "\n", text));
  SeededChoices choices(std::hash<std::string_view>()(seed));
  inputs::Style style(format, choices, 3);
  inputs::Node input;
  if (!inputs::FillExactly(format, style, input, kMostFuzzedNodes)) return;
  const std::string made = inputs::Render(format, input);
  for (const inputs::Format* one : {&format, &*again}) {
    if (const std::optional<std::string> flaw = inputs::FlawIn(*one, made))
      return ReportMismatch(
          one == &format ? "made" : "reread",
          Cat("An input breaks the format that it was made in: ", *flaw, "\n", text));
  }
}

}  // namespace

void FuzzInputFormat(std::string_view text) {
  // Most mutations spoil a line, and the lines before it may still make a format.
  for (int tries = 0; tries < kMostDroppedLines && !text.empty(); ++tries) {
    const absl::StatusOr<inputs::Format> format = inputs::ReadFormat(text);
    if (format.ok()) return CheckFormat(*format, text);
    const size_t last_line = text.rfind('\n');
    text = text.substr(0, last_line == std::string_view::npos ? 0 : last_line);
  }
}

void FuzzStatement(std::string_view text) {
  const absl::StatusOr<statement::Document> document =
      statement::ReadDocument(text, [](const std::string& /*name*/) { return std::nullopt; });
  if (!document.ok()) return;
  statement::JudgingTermsOf(*document);
  const std::vector<std::string> samples =
      Mapped(statement::SamplesOf(*document), &statement::Sample::input);
  // Inferring the shape of a longer one is too slow under the sanitizers.
  if (Join(samples, "").size() > 40) return;
  const absl::StatusOr<statement::StatedFormat> stated =
      statement::ReadInputFormat(*document, samples);
  if (!stated.ok()) return;
  for (const std::string& sample : samples) {
    if (const std::optional<std::string> flaw = inputs::FlawIn(stated->format, sample))
      return ReportMismatch("sample", "A sample breaks the format that was read with it: " + *flaw);
  }
  CheckFormat(stated->format, text);
}

}  // namespace crosscheck
