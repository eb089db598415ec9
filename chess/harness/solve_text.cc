#include "chess/harness/solve_text.h"

#include "base/display.h"
#include "chess/problems/reader.h"

namespace crosscheck {
namespace {

constexpr size_t kFlushBytes = size_t{128} << 10;

// Unlike a string, it lends out room without filling it first.
class OutputBuffer {
 public:
  explicit OutputBuffer(const Sink& write) : write_(write) {}

  char* Room(size_t bytes) {
    if (bytes_.size() < used_ + bytes) bytes_.resize(2 * (used_ + bytes));
    return bytes_.data() + used_;
  }

  absl::Status UsedUpTo(const char* end) {
    used_ = end - bytes_.data();
    if (used_ < kFlushBytes) return absl::OkStatus();
    // Whole blocks only, so that the kernel never has to touch a page of the file twice.
    const size_t whole = used_ - used_ % kFlushBytes;
    RETURN_IF_ERROR(write_({bytes_.data(), whole}));
    used_ -= whole;
    std::copy_n(bytes_.data() + whole, used_, bytes_.data());
    return absl::OkStatus();
  }

  absl::Status Flush() { return write_({bytes_.data(), std::exchange(used_, 0)}); }

 private:
  const Sink& write_;
  std::string bytes_;
  size_t used_ = 0;
};

absl::Status SolveTidyLines(const Rules& rules, TidySolver tidy, Lexer& input, CaseReader& reader,
                            OutputBuffer& output) {
  const size_t line_bytes = 3 * rules.min_pieces;
  while (true) {
    const std::string_view text = input.BufferedLines();
    const size_t lines =
        std::min({text.size() / line_bytes, reader.cases_left(), kTidyLinesAtOnce});
    char* end = output.Room((lines + 1) * kTidyBytesPerAnswer);
    const size_t solved = tidy(text.begin(), lines, end);
    input.SkipLines(solved, solved * line_bytes);
    reader.CountAsRead(solved);
    RETURN_IF_ERROR(output.UsedUpTo(end));
    if (solved < kTidyLinesAtOnce) return absl::OkStatus();
  }
}

std::string Transcript(const Rules& rules, const Solver& solver, std::string_view text) {
  Lexer input("input", text, Lexer::Source::kPerson);
  std::string transcript;
  const absl::Status status = SolveText(rules, solver, input, [&](std::string_view answers) {
    transcript += answers;
    return absl::OkStatus();
  });
  return transcript + MessageOf(status);
}

}  // namespace

absl::Status SolveText(const Rules& rules, const Solver& solver, Lexer& input, const Sink& write) {
  CaseReader reader(rules, input);
  OutputBuffer output(write);
  for (Position position;;) {
    const absl::StatusOr<bool> more = reader.Next(position);
    if (!more.value_or(false)) {
      RETURN_IF_ERROR(output.Flush());
      return more.status();
    }
    const std::string answer = solver.Answer(position);
    RETURN_IF_ERROR(output.UsedUpTo(std::ranges::copy(answer, output.Room(answer.size())).out));
    if (solver.tidy != nullptr)
      RETURN_IF_ERROR(SolveTidyLines(rules, solver.tidy, input, reader, output));
  }
}

std::optional<TextDifference> CompareTextPaths(const Rules& rules, std::span<const Solver> solvers,
                                               std::string_view text) {
  const std::string careful = Transcript(rules, {"careful", solvers.front().solve}, text);
  for (const Solver& solver : solvers) {
    if (const std::string fast = Transcript(rules, solver, text); fast != careful) {
      return TextDifference{
          solver.name, Cat("The ", solver.name, " fast path gives ", Quoted(Tail(fast, 3, 200)),
                           " where the careful reader gives ", Quoted(Tail(careful, 3, 200)))};
    }
  }
  return std::nullopt;
}

}  // namespace crosscheck
