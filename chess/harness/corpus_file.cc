#include "chess/harness/corpus_file.h"

#include <set>

#include "base/display.h"
#include "chess/board/notation.h"
#include "chess/harness/catalogue.h"
#include "chess/problems/checker.h"
#include "chess/problems/reader.h"

namespace crosscheck {
namespace {

constexpr std::string_view kVersion = "1";

// Unusual spaces become plain ones, so that the rest can work on ASCII.
std::string WithPlainSpaces(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const Character next = FirstCharacter(text);
    plain += IsUnusualSpace(next.code) ? " " : text.substr(0, next.bytes);
    text.remove_prefix(next.bytes);
  }
  return plain;
}

class CorpusParser {
 public:
  explicit CorpusParser(std::string_view file) : file_(file) {}

  absl::Status ReadLine(std::string_view line) {
    ++number_;
    line_ = line;
    const std::string_view content = Trim(line);
    if (content.empty() || content.starts_with('#')) return absl::OkStatus();
    return Contains(content, "|") ? ReadEntry(content) : ReadSetting(content);
  }

  std::vector<CorpusEntry> TakeEntries() { return std::move(entries_); }

 private:
  Place PlaceOf(std::string_view part) const {
    const std::string_view before(line_.begin(), part.begin());
    return {number_, 1 + static_cast<uint64_t>(std::ranges::count_if(
                             before, [](char c) { return (c & 0xC0) != 0x80; }))};
  }

  absl::Status Error(std::string_view part, std::string_view cause) const {
    return ErrorAt(file_, PlaceOf(part), cause);
  }

  absl::Status ReadSetting(std::string_view content) {
    const size_t colon = content.find(':');
    const std::string key = Lower(Trim(content.substr(0, colon)));
    if (colon == std::string_view::npos || (key != "format" && key != "problem")) {
      return Error(content,
                   "expected \"problem: NAME\", or \"name | squares | answer | kinds | reason\"");
    }
    const std::string_view value = Trim(content.substr(colon + 1));
    if (key == "format") {
      return value == kVersion ? absl::OkStatus()
                               : Error(value, Cat("this crosscheck reads corpus format ", kVersion,
                                                  ", not ", Quoted(value)));
    }
    const absl::StatusOr<const Subject*> subject = FindSubject(value);
    if (!subject.ok()) return Error(value, MessageOf(subject.status()));
    subject_ = *subject;
    return absl::OkStatus();
  }

  absl::StatusOr<std::string> ReadAnswer(std::string_view field) const {
    const std::vector<std::string_view> tokens = Words(field);
    const auto well_formed = [&](std::string_view token) {
      return IsWellFormed(subject_->token_form, token);
    };
    if (tokens.size() != subject_->answer_tokens || !std::ranges::all_of(tokens, well_formed)) {
      return Error(field,
                   Cat(Quoted(field), " does not have the form of an answer to ", subject_->name));
    }
    const std::string answer = Cat(Join(tokens, "\n"), "\n");
    return subject_->token_form == TokenForm::kYesNo ? Upper(answer) : Lower(answer);
  }

  absl::Status ReadKinds(std::string_view field, CorpusEntry& entry) const {
    const std::vector<std::string> actual = TagNames(*subject_, subject_->tags_of(entry.position));
    for (const std::string_view word : Words(field)) {
      const std::string& kind = entry.kinds.emplace_back(Lower(word));
      if (kind != kSampleKind && !IsOneOf(kind, actual)) {
        return Error(word, Cat("the position is not of the kind ", Quoted(kind),
                               "; its kinds are: ", actual.empty() ? "none" : Join(actual, " ")));
      }
    }
    return absl::OkStatus();
  }

  absl::Status ReadEntry(std::string_view content) {
    if (subject_ == nullptr)
      return Error(content, "a line \"problem: NAME\" must come before the entries");
    std::vector<std::string_view> fields = Split(content, '|');
    if (fields.size() < 5)
      return Error(content, "an entry has five fields: name | squares | answer | kinds | reason");
    fields[4] = {fields[4].begin(), content.end()};
    for (std::string_view& field : fields) field = Trim(field);
    if (fields[0].empty()) return Error(fields[0], "the entry has no name");
    if (fields[4].empty()) return Error(fields[4], "the entry has no reason");
    if (!names_.emplace(subject_, fields[0]).second)
      return Error(fields[0], Cat("two entries are called ", Quoted(fields[0])));

    CorpusEntry entry = {.subject = subject_,
                         .name = std::string(fields[0]),
                         .reason = std::string(fields[4]),
                         .origin = Cat(Printable(file_), ":", number_)};
    Lexer squares(file_, fields[1], Lexer::Source::kPerson, PlaceOf(fields[1]));
    ASSIGN_OR_RETURN(entry.position, ReadLoneCase(*subject_, squares));
    ASSIGN_OR_RETURN(entry.answer, ReadAnswer(fields[2]));
    RETURN_IF_ERROR(ReadKinds(fields[3], entry));
    entries_.push_back(std::move(entry));
    return absl::OkStatus();
  }

  std::string_view file_;
  std::string_view line_;
  uint64_t number_ = 0;
  const Subject* subject_ = nullptr;
  std::set<std::pair<const Subject*, std::string>> names_;
  std::vector<CorpusEntry> entries_;
};

}  // namespace

absl::StatusOr<std::vector<CorpusEntry>> ParseCorpus(std::string_view file,
                                                     std::string_view bytes) {
  const std::string text = ValidUtf8(WithPlainSpaces(PlainText(bytes)));
  CorpusParser parser(file);
  for (const std::string_view line : Lines(text)) RETURN_IF_ERROR(parser.ReadLine(line));
  return parser.TakeEntries();
}

std::string FormatCorpus(std::span<const CorpusEntry> entries) {
  std::string text = Cat("format: ", kVersion, "\n");
  const Subject* current = nullptr;
  for (const CorpusEntry& entry : entries) {
    if (entry.subject != current) Append(text, "problem: ", entry.subject->name, "\n\n");
    current = entry.subject;
    Append(text, entry.name, " | ", NamesOf(entry.position), " | ", Join(Words(entry.answer), " "),
           " | ", Join(entry.kinds, " "), " | ", entry.reason, "\n");
  }
  return text;
}

}  // namespace crosscheck
