#include "chess/problems/validator.h"

#include <charconv>

#include "base/display.h"
#include "chess/board/notation.h"
#include "chess/problems/reader.h"

namespace crosscheck {
namespace {

class Validator {
 public:
  Validator(const Rules& rules, Domain domain, std::string_view name, std::string_view text)
      : rules_(rules), domain_(domain), name_(name), rest_(text) {}

  absl::StatusOr<Batch> Run() {
    if (rest_.starts_with(kUtf8Bom)) return Error("the file starts with a byte order mark (BOM)");
    if (Utf16Bom(rest_)) return Error("the file is UTF-16, not ASCII");
    size_t cases = 1;
    if (rules_.counted()) {
      ASSIGN_OR_RETURN(cases, ReadCount());
    }
    Batch batch;
    while (batch.size() < cases) {
      if (rest_.empty() && rules_.counted()) {
        return Error(Cat("line 1 announces ", Count(cases, "case"), ", but the file ends after ",
                         WithCommas(batch.size())));
      }
      RETURN_IF_ERROR(ReadCase(batch.emplace_back()));
    }
    if (!rest_.empty()) return Unexpected(Cat("the end of the file after ", Count(cases, "case")));
    return batch;
  }

 private:
  absl::Status Error(std::string_view cause) const { return ErrorAt(name_, place_, cause); }

  std::string_view Word() const {
    const std::string_view near = rest_.substr(0, Lexer::kMaxTokenBytes);
    return near.substr(0, near.find_first_of(" \t\r\n"));
  }

  std::string DescribeNext() const {
    if (rest_.empty()) return "the end of the file";
    switch (rest_[0]) {
      case ' ': return "a space";
      case '\t': return "a tab";
      case '\r': return "a carriage return (CR or CRLF line ends)";
      case '\n': return place_.column == 1 ? "a blank line" : "the end of the line";
      default:
        return IsUnusualSpace(FirstCharacter(rest_).code) ? "a no-break or other unusual space"
                                                          : Quoted(Word());
    }
  }

  absl::Status Unexpected(std::string_view wanted) const {
    return Error(Cat("expected ", wanted, ", but found ", DescribeNext()));
  }

  void Skip(size_t bytes) {
    place_ =
        rest_[0] == '\n' ? Place{place_.line + 1, 1} : Place{place_.line, place_.column + bytes};
    rest_.remove_prefix(bytes);
  }

  absl::Status Expect(char separator) {
    if (!rest_.starts_with(separator))
      return Unexpected(separator == ' ' ? "a space" : "a newline");
    Skip(1);
    return absl::OkStatus();
  }

  absl::StatusOr<size_t> ReadCount() {
    const std::string_view digits = Word().substr(0, Word().find_first_not_of("0123456789"));
    if (digits.empty()) return Unexpected("the number of cases");
    size_t cases = 0;
    std::from_chars(digits.begin(), digits.end(), cases);
    if (cases < 1 || cases > rules_.max_cases) {
      return Error(
          Cat("the number of cases is ", digits, ", outside 1 to ", WithCommas(rules_.max_cases)));
    }
    if (digits[0] == '0') return Error("the number of cases has a leading zero");
    Skip(digits.size());
    RETURN_IF_ERROR(Expect('\n'));
    return cases;
  }

  absl::Status ReadPiece(Position& position) {
    const std::string_view word = Word();
    if (word.empty()) return Unexpected(Cat("a square (", rules_.pieces, ")"));
    const auto square = ParseSquare(word.substr(0, 2));
    if (!square && ParseSquare(Lower(word)))
      return Error(Cat(Quoted(word), " must be in lower case"));
    if (!square || (word.size() > 2 && word[2] >= '0' && word[2] <= '9'))
      return Error(WhyNotASquare(word));
    if (position.Has(*square)) return Error(Cat("two pieces on ", NameOf(*square)));
    position.push_back(*square);
    Skip(2);
    return absl::OkStatus();
  }

  absl::Status ReadCase(Position& position) {
    const Place start = place_;
    const auto wants_more = [&] {
      return position.size() < rules_.min_pieces ||
             (position.size() < rules_.max_pieces && !rest_.empty());
    };
    while (wants_more()) {
      RETURN_IF_ERROR(ReadPiece(position));
      RETURN_IF_ERROR(Expect(rules_.counted() && wants_more() ? ' ' : '\n'));
    }
    if (InDomain(rules_, domain_, position)) return absl::OkStatus();
    const std::string_view flaw = rules_.flaw(position);
    return ErrorAt(name_, start,
                   flaw.empty() ? Cat(rules_.impossibility(position), " in ", NamesOf(position),
                                      " (--allow-check accepts this)")
                                : Cat(flaw, " in ", NamesOf(position)));
  }

  const Rules& rules_;
  Domain domain_;
  std::string_view name_;
  std::string_view rest_;
  Place place_;
};

}  // namespace

absl::StatusOr<Batch> Validate(const Rules& rules, Domain domain, std::string_view name,
                               std::string_view text) {
  return Validator(rules, domain, name, text).Run();
}

}  // namespace crosscheck
