#include "task/output_fault.h"

#include <set>

#include "absl/strings/numbers.h"
#include "task/output_pieces.h"

namespace crosscheck {
namespace {

constexpr size_t kLargestText = 1 << 20;
constexpr size_t kOtherAnswers = 16;
constexpr size_t kOtherRuns = 5;
constexpr size_t kOtherAnswerBytes = 4 << 10;

using Pieces = std::span<const OutputPiece>;
using WordSet = std::set<std::string, std::less<>>;

WordSet WordsIn(std::string_view text, std::string_view marks = "") {
  WordSet words;
  for (const OutputPiece& piece : PiecesOf(text)) {
    if (piece.kind == OutputPiece::kWord || Contains(marks, piece.text))
      words.insert(Lower(piece.text));
  }
  return words;
}

// Those of the input, and those that only some answers have.
WordSet ResultWords(std::string_view input, std::string_view answer,
                    std::span<const std::string> others) {
  WordSet results = WordsIn(input);
  constexpr std::string_view kSigns = "<>=+-*/#";
  const WordSet own = WordsIn(answer, kSigns);
  for (const std::string& other : others)
    std::ranges::set_symmetric_difference(own, WordsIn(other, kSigns),
                                          std::inserter(results, results.end()));
  return results;
}

// The words of each line that has any.
std::vector<std::vector<std::string_view>> RowsOf(std::string_view text) {
  auto rows = Mapped(Lines(text), Words);
  std::erase_if(rows, [](const auto& row) { return row.empty(); });
  return rows;
}

Pieces FirstLineOf(Pieces pieces) {
  return {pieces.begin(), std::ranges::upper_bound(pieces, pieces.empty() ? 0 : pieces[0].line, {},
                                                   &OutputPiece::line)};
}

// With text around it, 1 is not taken for a rounded 1.4.
bool IsSamePiece(const OutputPiece& a, const OutputPiece& b) {
  return Lower(a.text) == Lower(b.text) ||
         (IsSameNumber(a, b) && (a.decimals() == 0) == (b.decimals() == 0));
}

bool IsOnlyTheFirstCase(std::string_view input, std::string_view answer, std::string_view output) {
  const auto given = RowsOf(output);
  const auto wanted = RowsOf(answer);
  const auto read = RowsOf(input);
  if (given.empty() || given.size() >= wanted.size() || read.size() < 2 ||
      !std::equal(given.begin(), given.end(), wanted.begin()))
    return false;
  size_t count = 0;
  if (read[0].size() == 1 && absl::SimpleAtoi(ForAbseil(read[0][0]), &count) && count >= 2 &&
      count < read.size() && count <= wanted.size()) {
    if (wanted.size() % count != 0) return given.size() + count - 1 <= wanted.size();
    if (given.size() * count == wanted.size()) return true;
  }
  // Without a count, the cases go on to the end of the input, or to a last line that is none.
  const size_t cases = wanted.size() / given.size();
  const bool ends_with_zeros = std::ranges::count(read.back(), "0") == std::ssize(read.back());
  const bool starts_with_a_count =
      read[0].size() == 1 && read[1].size() > 1 && read.size() == cases;
  return wanted.size() % given.size() == 0 && !starts_with_a_count &&
         (read.size() % cases == 0 || (ends_with_zeros && read.size() % cases == 1));
}

// Words may be labels, which must stay with their values.
bool IsInAnotherOrder(std::string_view answer, std::string_view output) {
  const auto sorted = [](auto items) {
    std::ranges::sort(items);
    return items;
  };
  if (sorted(Words(answer)) != sorted(Words(output))) return false;
  return WordsIn(answer).empty() || RowsOf(answer).size() != RowsOf(output).size() ||
         sorted(Mapped(RowsOf(answer), sorted)) == sorted(Mapped(RowsOf(output), sorted));
}

class OutputReader {
 public:
  OutputReader(std::string_view answer, std::string_view output, WordSet results)
      : answer_(PiecesOf(answer)), output_(PiecesOf(output)), results_(std::move(results)) {
    for (const OutputPiece& piece : answer_) answer_has_.insert(Lower(piece.text));
  }

  bool DiffersInDecimals() const {
    const auto are_alike = [](const OutputPiece& a, const OutputPiece& b) {
      // A whole number in place of a fraction most often comes from dividing integers.
      const bool is_cut = b.decimals() == 0 && a.text.find_last_not_of('0') != a.text.find('.');
      return a.text == b.text ||
             (IsSameNumber(a, b) && (a.decimals() == 0 || !is_cut || Contains(b.text, "e")));
    };
    const auto decimals = [](const OutputPiece& piece) {
      return piece.kind == OutputPiece::kNumber ? piece.decimals() : 0;
    };
    return std::ranges::equal(answer_, output_, are_alike) &&
           !std::ranges::equal(answer_, output_, {}, decimals, decimals);
  }

  bool HasExtraLines() const {
    Pieces wanted = answer_;
    for (Pieces rest = output_; !rest.empty();) {
      const Pieces line = FirstLineOf(rest);
      rest = rest.subspan(line.size());
      if (std::ranges::equal(line, wanted.first(std::min(line.size(), wanted.size())),
                             IsSamePiece)) {
        wanted = wanted.subspan(line.size());
      } else if (std::ranges::none_of(line, [&](const OutputPiece& piece) {
                   return IsProse(piece) || (piece.text == "[" && !answer_has_.contains("["));
                 })) {
        return false;
      }
    }
    return wanted.empty() && output_.size() > answer_.size();
  }

  // It reads backwards, since a prompt comes before the result and may hold a number.
  bool HasExtraWords() const {
    size_t wanted = answer_.size();
    size_t line_of_prose = SIZE_MAX;
    bool is_in_a_prompt = false;
    for (const OutputPiece& piece : std::vector(output_.rbegin(), output_.rend())) {
      if (wanted > 0 && IsSamePiece(piece, answer_[wanted - 1])) {
        --wanted;
      } else if (IsProse(piece)) {
        line_of_prose = piece.line;
        is_in_a_prompt |= piece.kind == OutputPiece::kMark;
      } else if (piece.kind != OutputPiece::kMark &&
                 (wanted == answer_.size() || line_of_prose != piece.line ||
                  (YesOrNo(piece.text) == false && !is_in_a_prompt))) {
        return false;
      }
    }
    return wanted == 0 && line_of_prose != SIZE_MAX;
  }

  bool HasTheSameValues() const {
    const auto values = [&](std::vector<OutputPiece> pieces) {
      std::erase_if(pieces, [&](const OutputPiece& piece) { return !IsValue(piece); });
      return pieces;
    };
    const auto means_the_same = [](const OutputPiece& wanted, const OutputPiece& given) {
      const std::optional<bool> said = YesOrNo(wanted.text);
      return IsSamePiece(wanted, given) || (wanted.text == "-1" && YesOrNo(given.text) == false) ||
             (said && (said == YesOrNo(given.text) || given.text == (*said ? "1" : "0")));
    };
    const std::vector<OutputPiece> wanted = values(answer_);
    return !wanted.empty() && std::ranges::equal(wanted, values(output_), means_the_same);
  }

 private:
  bool IsValue(const OutputPiece& piece) const {
    return piece.kind == OutputPiece::kNumber || YesOrNo(piece.text).has_value() ||
           results_.contains(Lower(piece.text));
  }

  // As against a further result, or a label that the answer has too.
  bool IsProse(const OutputPiece& piece) const {
    return !IsValue(piece) && !answer_has_.contains(Lower(piece.text)) &&
           (piece.kind == OutputPiece::kWord || Contains(":?=>", piece.text));
  }

  std::vector<OutputPiece> answer_;
  std::vector<OutputPiece> output_;
  WordSet results_;
  WordSet answer_has_;
};

}  // namespace

std::optional<std::string> FindOutputFault(std::string_view input, std::string_view answer,
                                           std::string_view output,
                                           std::span<const std::string> other_answers) {
  const std::vector<std::string_view> wanted = Words(answer);
  const std::vector<std::string_view> given = Words(output);
  if (given.empty() || wanted == given) return std::nullopt;
  if (std::ranges::equal(wanted, given, {}, Lower, Lower)) return kOtherLetterCase;
  const bool lacks_spaces = given.size() < wanted.size() && Join(wanted, "") == Join(given, "");
  const OutputReader reader(answer, output, ResultWords(input, answer, other_answers));
  if (reader.DiffersInDecimals()) return kOtherPrecision;
  if (IsOnlyTheFirstCase(input, answer, output)) return kMissingCases;
  if (IsInAnotherOrder(answer, output)) return kOtherOrder;
  if (!wanted.empty() && (reader.HasExtraLines() || reader.HasExtraWords())) return kExtraText;
  if (lacks_spaces || reader.HasTheSameValues()) return kOtherWording;
  return std::nullopt;
}

std::optional<std::string> FindOutputFault(const FailedTest& shown, const FailedTest& first,
                                           const TestSet& tests, const Program& program) {
  std::vector<Test> spread(std::min(kOtherAnswers, tests.size()));
  for (size_t i = 0; i < spread.size(); ++i) spread[i] = tests.At(i * tests.size() / spread.size());
  std::vector<std::string> others = Mapped(
      spread, [](const Test& test) { return test.answer.Read(kOtherAnswerBytes).value_or(""); });
  std::erase(others, "");
  const auto fault_of = [&](const FailedTest& failure) -> std::optional<std::string> {
    const auto& [test, run] = failure;
    if (run.verdict != Verdict::kWA || run.dialogue || !test.has_answer ||
        std::max<uint64_t>({test.input.size(), test.answer.size(), run.execution.output.size()}) >
            kLargestText)
      return std::nullopt;
    return FindOutputFault(test.input.Read().value_or(""), test.answer.Read().value_or(""),
                           run.execution.output, others);
  };
  std::optional<std::string> fault = fault_of(shown);
  if (!fault || fault == kExtraText || fault == kOtherLetterCase) return fault;
  // On one input, a wrong value may look like the other faults by chance.
  if (!fault_of(first)) return std::nullopt;
  std::erase_if(spread, [](const Test& test) { return test.input.size() > kOtherAnswerBytes; });
  for (const Test& test : std::span(spread).first(std::min(spread.size(), kOtherRuns))) {
    const absl::StatusOr<TestRun> run = RunTest(*program.NewRunner(), *tests.NewChecker(), test);
    if (!run.ok() || run->verdict == Verdict::kTLE) break;
    if (run->verdict == Verdict::kWA && !fault_of({test, *run})) return std::nullopt;
  }
  return fault;
}

}  // namespace crosscheck
