#include "chess/problems/reader.h"

#include <charconv>

#include "absl/strings/ascii.h"
#include "base/display.h"
#include "chess/board/notation.h"

namespace crosscheck {
namespace {

std::string WrongPieceCount(const Rules& rules, size_t found) {
  return Cat("a case has ", rules.min_pieces < rules.max_pieces ? "at least " : "",
             Count(rules.min_pieces, "square"), " (", rules.pieces, "), but this one has ", found);
}

absl::Status AddPiece(const Lexer& lexer, Token token, Position& position) {
  const std::array<char, 2> lowered = {absl::ascii_tolower(token.text.front()), token.text.back()};
  const auto square =
      ParseSquare(token.text.size() == 2 ? std::string_view(lowered.data(), 2) : "");
  if (!square) return lexer.Error(token.place, WhyNotASquare(token.text));
  if (position.Has(*square))
    return lexer.Error(token.place, Cat("two pieces on ", NameOf(*square)));
  position.push_back(*square);
  return absl::OkStatus();
}

absl::Status RefuseFlaw(const Rules& rules, const Lexer& lexer, Place place,
                        const Position& position) {
  const std::string_view flaw = rules.flaw(position);
  return flaw.empty() ? absl::OkStatus() : lexer.Error(place, Cat(flaw, " in ", NamesOf(position)));
}

// What is wrong with the characters of a token, whatever it was meant to be.
std::string EncodingHint(std::string_view text) {
  if (Contains(text, {"\0", 1}))
    return ": the file is binary, or UTF-16 without a BOM; save it as UTF-8";
  while (!text.empty()) {
    const Character next = FirstCharacter(text);
    text.remove_prefix(next.bytes);
    if (!next.valid) return ": it is not UTF-8";
    if (next.code < 0x80) continue;
    const std::string code = Cat("U+", Upper(Cat(absl::Hex(uint32_t{next.code}, absl::kZeroPad4))));
    const bool cyrillic = next.code >= 0x400 && next.code <= 0x52F;
    return Cat(": ", code, cyrillic ? " is a Cyrillic letter" : " is not ASCII",
               "; retype it with a Latin keyboard");
  }
  return "";
}

}  // namespace

std::string WhyNotASquare(std::string_view text) {
  const std::string hint = EncodingHint(text);
  if (!hint.empty()) return Cat(Quoted(text), " is not a square", hint);
  const bool square_like = text.size() >= 2 && absl::ascii_isalpha(text[0]) &&
                           std::ranges::all_of(text.substr(1), absl::ascii_isdigit);
  return Cat(Quoted(text), square_like ? " is off the board" : " is not a square",
             ": a square is a file a to h and a rank 1 to 8, such as e4");
}

absl::StatusOr<Position> ReadLoneCase(const Rules& rules, Lexer& lexer) {
  Position position;
  Token token = lexer.Next();
  const Place start = token.place;
  for (; !token.text.empty(); token = lexer.Next()) {
    RETURN_IF_ERROR(AddPiece(lexer, token, position));
    if (position.size() > rules.max_pieces) {
      return lexer.Error(token.place, Cat("a case has only ", Count(rules.max_pieces, "square"),
                                          " (", rules.pieces, ")"));
    }
  }
  RETURN_IF_ERROR(lexer.status());
  if (position.size() < rules.min_pieces)
    return lexer.Error(start, WrongPieceCount(rules, position.size()));
  RETURN_IF_ERROR(RefuseFlaw(rules, lexer, start, position));
  return position;
}

absl::Status CaseReader::ReadCount() {
  const auto [text, place] = lexer_.Next();
  count_place_ = place;
  if (text.empty())
    return lexer_.Error(place, "the input is empty; it starts with the number of cases");
  const auto [end, error] = std::from_chars(text.begin(), text.end(), announced_);
  if (error == std::errc::result_out_of_range) {
    return lexer_.Error(place, Cat("the number of cases, ", Printable(text), ", is too large"));
  }
  if (end != text.end()) {
    return lexer_.Error(
        place, Cat("expected the number of cases, but found ", Quoted(text), EncodingHint(text)));
  }
  return absl::OkStatus();
}

absl::Status CaseReader::ReadCountedCase(Position& position) {
  position = {};
  Place start;
  while (position.size() < rules_.min_pieces) {
    const Token token = lexer_.Next();
    if (position.empty()) start = token.place;
    if (!token.text.empty()) {
      RETURN_IF_ERROR(AddPiece(lexer_, token, position));
    } else if (position.empty()) {
      return lexer_.Error(start,
                          Cat("line ", count_place_.line, " announces ", Count(announced_, "case"),
                              ", but the input ends after ", WithCommas(done_)));
    } else {
      return lexer_.Error(start, WrongPieceCount(rules_, position.size()));
    }
  }
  return RefuseFlaw(rules_, lexer_, start, position);
}

absl::StatusOr<bool> CaseReader::Next(Position& position) {
  const bool first = !std::exchange(started_, true);
  if (!rules_.counted()) {
    if (!first) return false;
    ASSIGN_OR_RETURN(position, ReadLoneCase(rules_, lexer_));
    return true;
  }
  if (first) RETURN_IF_ERROR(ReadCount());
  if (done_ < announced_) {
    RETURN_IF_ERROR(ReadCountedCase(position));
    ++done_;
    return true;
  }
  if (const Token surplus = lexer_.Next(); !surplus.text.empty()) {
    return lexer_.Error(surplus.place,
                        Cat("line ", count_place_.line, " announces ", Count(announced_, "case"),
                            ", but more follows: ", Quoted(surplus.text)));
  }
  RETURN_IF_ERROR(lexer_.status());
  return false;
}

absl::StatusOr<Batch> ReadBatch(const Rules& rules, std::string_view name, std::string_view text) {
  Lexer lexer(name, text, Lexer::Source::kPerson);
  CaseReader reader(rules, lexer);
  Batch batch;
  for (Position position;;) {
    ASSIGN_OR_RETURN(const bool more, reader.Next(position));
    if (!more) return batch;
    batch.push_back(position);
  }
}

}  // namespace crosscheck
