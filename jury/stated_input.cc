#include "jury/stated_input.h"

#include "absl/strings/str_replace.h"
#include "base/display.h"
#include "base/unicode.h"
#include "inputs/format_file.h"

namespace crosscheck {
namespace {

constexpr size_t kLongestShownSentence = 600;

absl::StatusOr<std::string> ReadPast(const fs::path& file, size_t limit) {
  ASSIGN_OR_RETURN(const Fd opened, OpenForReading(file));
  return ReadUpTo(opened.get(), file.native(), limit + 1);
}

std::string SentenceFor(const statement::Unread& unread) {
  std::string text = Printable(Head(unread.text, 1, kLongestShownSentence));
  switch (unread.reason) {
    case statement::Unread::kNotUnderstood: return text;
    case statement::Unread::kBrokenByExample:
      return text + " (A sample breaks this, as it was read.)";
    case statement::Unread::kDoubtful:
      return Cat(text, " (This is ambiguous: ", unread.detail, ".)");
    case statement::Unread::kNoBound: return Cat("(No upper bound was found for ", text, ".)");
    case statement::Unread::kNoSample: return "(No sample shows that the layout was read rightly.)";
    default: return "(No part about the input was found.)";
  }
}

}  // namespace

absl::StatusOr<statement::Document> StatementSource::Read() const {
  ASSIGN_OR_RETURN(const std::string bytes, ReadPast(file, statement::kLargestStatement));
  const auto read_beside = [&](const std::string& name) -> std::optional<std::string> {
    const fs::path beside = file.parent_path() / name;
    // Its text may be shown, so a stranger's statement must not name any other file.
    if (Contains(name, "/") || IsLink(beside) || FileSize(beside) == 0) return std::nullopt;
    const absl::StatusOr<std::string> text = ReadPast(beside, statement::kLargestStatement);
    return text.ok() ? std::optional(ValidUtf8(PlainText(*text))) : std::nullopt;
  };
  absl::StatusOr<statement::Document> document =
      statement::ReadDocument(absl::StrReplaceAll(bytes, constants), read_beside);
  return document.ok() ? document : BadInput(shown, ": ", MessageOf(document.status()));
}

absl::StatusOr<inputs::Format> ReadFormatFile(const fs::path& file) {
  ASSIGN_OR_RETURN(const std::string bytes, ReadPast(file, inputs::kLargestFormatFile));
  absl::StatusOr<inputs::Format> format = inputs::ReadFormat(bytes);
  return format.ok() ? format
                     : BadInput(Printable(file), ":", Printable(MessageOf(format.status())));
}

absl::StatusOr<std::optional<StatedInput>> ReadStatedInput(const StatementSource& source,
                                                           std::span<const std::string> examples) {
  const absl::StatusOr<statement::Document> document = source.Read();
  if (!source.was_given &&
      (!document.ok() || document->ParagraphsOf({statement::Section::kInput}).empty()))
    return std::nullopt;
  RETURN_IF_ERROR(document.status());
  absl::StatusOr<statement::StatedFormat> stated = statement::ReadInputFormat(*document, examples);
  if (stated.ok())
    return StatedInput{std::move(stated->format), Mapped(stated->unread, SentenceFor),
                       std::move(stated->constraints),
                       std::ranges::count(stated->unread, statement::Unread::kBrokenByExample,
                                          &statement::Unread::reason) > 0};
  if (!source.was_given) return std::nullopt;
  return BadInput(source.shown, ": ", MessageOf(stated.status()),
                  examples.empty() ? "; give --tests DIR" : "");
}

}  // namespace crosscheck
