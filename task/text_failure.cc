#include "task/text_failure.h"

#include "base/display.h"

namespace crosscheck {
namespace {

// Of each text in a report. --save writes them whole.
constexpr size_t kKeptBytes = 64 << 10;
constexpr size_t kPieceBytes = 1 << 20;
constexpr size_t kLinesAround = 2;
constexpr size_t kBytesAround = 120;

std::string Around(std::string_view text, size_t offset) {
  size_t start = offset;
  for (size_t lines = 0; start > 0 && offset - start < kBytesAround; --start) {
    if (text[start - 1] == '\n' && lines++ == kLinesAround) break;
  }
  const std::string_view cut = start == 0 ? "" : text[start - 1] == '\n' ? "...\n" : "...";
  return PrintableLines(Cat(cut, text.substr(start, offset - start),
                            Head(text.substr(offset), kLinesAround + 1, kBytesAround)));
}

}  // namespace

absl::StatusOr<Ruling> CompareWithAnswer(const Test& test, std::string_view output,
                                         const Comparison& comparison) {
  const Ruling rejection = {.accepted = false, .detail = comparison};
  const fs::path& file = test.answer.file;
  if (file.empty())
    return FirstDifference(test.answer.text, output, comparison) ? rejection : Ruling();
  ASSIGN_OR_RETURN(const Fd answer, OpenForReading(file));
  absl::Status status;
  const auto next_piece = [&] {
    const absl::StatusOr<std::string> piece = ReadUpTo(answer.get(), file.native(), kPieceBytes);
    status.Update(piece.status());
    return piece.value_or("");
  };
  const bool differs = FirstDifference(next_piece(), output, comparison, next_piece).has_value();
  RETURN_IF_ERROR(status);
  return differs ? rejection : Ruling();
}

std::string ReasonOf(const Ruling& ruling) {
  return PrintableLines(Head(Trim(ruling.message), 20, 2000));
}

absl::Status ShowFailure(const FailedTest& failure, Graded& graded) {
  const auto& [test, run] = failure;
  const std::string& output = run.execution.output;
  ASSIGN_OR_RETURN(const std::string input, test.input.Read(kKeptBytes + 1));
  // An answer that is much longer than the output differs from it sooner.
  ASSIGN_OR_RETURN(const std::string answer, test.answer.Read(2 * output.size() + 16 * kKeptBytes));
  const auto kept = [](std::string_view text) {
    return PrintableLines(Head(text, kKeptBytes, kKeptBytes));
  };
  const auto* comparison = std::any_cast<Comparison>(&run.ruling.detail);
  const std::optional<Difference> difference =
      FirstDifference(answer, output, comparison != nullptr ? *comparison : Comparison());
  graded.verdict = run.verdict;
  graded.counterexample = {
      .input = kept(input),
      .expected = kept(answer),
      .actual = kept(output),
      .reason = ReasonOf(run.ruling),
      .validated = test.validated_by.has_value(),
      .test = Printable(test.name),
      .expected_near = Around(answer, difference ? difference->answer_offset : 0),
      .actual_near = Around(output, difference ? difference->output_offset : 0),
      .cut = std::max({input.size(), answer.size(), output.size()}) > kKeptBytes,
      .validated_by = test.validated_by,
      .verdict = run.verdict,
      .recipe = Printable(test.recipe),
      .has_answer = test.has_answer,
      .dialogue = run.dialogue};
  if (run.verdict != Verdict::kWA) return absl::OkStatus();
  WrongOutput& wrong = graded.grounds.outcome.emplace<WrongOutput>();
  wrong.prints_nothing = !run.dialogue && Trim(output).empty() && graded.cases == graded.wrong;
  if (wrong.prints_nothing) graded.diagnosis = "no-output";
  if (comparison != nullptr && difference) {
    wrong.difference = difference->tokens;
    wrong.may_need_checker = comparison->may_need_checker;
  }
  return absl::OkStatus();
}

}  // namespace crosscheck
