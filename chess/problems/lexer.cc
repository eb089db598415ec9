#include "chess/problems/lexer.h"

#include <unistd.h>

#include <cstring>

#include "base/display.h"

namespace crosscheck {
namespace {

constexpr size_t kMaxCharacterBytes = 4;

}  // namespace

absl::Status ErrorAt(std::string_view file, Place place, std::string_view cause) {
  return BadInput(Printable(file), ":", place.line, ":", place.column, ": ", cause);
}

Lexer::Lexer(std::string_view name, std::string_view text, Source source, Place start)
    : name_(name), source_(source), rest_(text), place_(start) {
  ReadBom();
}

Lexer::Lexer(std::string_view name, int fd, Source source) : name_(name), source_(source), fd_(fd) {
  Peek();
  ReadBom();
}

void Lexer::ReadBom() {
  if (source_ == Source::kPerson) utf16_ = Utf16Bom(rest_);
  if (utf16_) Decode("", rest_);
  if (rest_.starts_with(kUtf8Bom)) rest_.remove_prefix(kUtf8Bom.size());
}

// Keeps what is left, which is at most part of one character.
bool Lexer::Refill() {
  if (fd_ < 0) return false;
  const std::string kept(rest_);
  if (!block_) block_ = std::make_unique_for_overwrite<Block>();
  char* const fresh = block_->bytes.data() + kPageBytes;
  ssize_t got = TEMP_FAILURE_RETRY(read(fd_, fresh, block_->bytes.size() - kPageBytes));
  if (got < 0) status_ = BadInput(Printable(name_), ": ", ErrnoText());
  if (got <= 0) {
    got = 0;
    fd_ = -1;
  }
  if (utf16_) {
    Decode(kept, {fresh, fresh + got});
  } else {
    kept.copy(fresh - kept.size(), kept.size());
    rest_ = {fresh - kept.size(), fresh + got};
  }
  return true;
}

void Lexer::Decode(const std::string& kept, std::string_view bytes) {
  undecoded_ += bytes;
  decoded_ = kept;
  undecoded_.erase(
      0, AppendUtf16AsUtf8(undecoded_, utf16_.value_or(ByteOrder::kLittle), fd_ < 0, decoded_));
  rest_ = decoded_;
}

std::optional<Character> Lexer::Peek() {
  while (rest_.empty() || (rest_.size() < kMaxCharacterBytes && (rest_[0] & 0x80) != 0)) {
    if (!Refill()) break;
  }
  if (rest_.empty()) return std::nullopt;
  return FirstCharacter(rest_);
}

void Lexer::Advance(Character character) {
  rest_.remove_prefix(character.bytes);
  if (character.code == '\r' || (character.code == '\n' && !after_cr_)) {
    place_ = {place_.line + 1, 1};
  } else if (character.code != '\n') {
    ++place_.column;
  }
  after_cr_ = character.code == '\r';
}

bool Lexer::IsSpace(Character character) const {
  const char32_t code = character.code;
  return code == ' ' || (code >= '\t' && code <= '\r') ||
         (code >= 0x80 && source_ == Source::kPerson && IsUnusualSpace(code));
}

Token Lexer::Next() {
  std::optional<Character> next = Peek();
  for (; next && inside_cut_token_ && !IsSpace(*next); next = Peek()) Advance(*next);
  for (; next && IsSpace(*next); next = Peek()) Advance(*next);

  const Place start = place_;
  token_.clear();
  inside_cut_token_ = false;
  for (; next && !IsSpace(*next); next = Peek()) {
    if (token_.size() >= kMaxTokenBytes) {
      // The rest is passed over on the next call, since it may never end.
      inside_cut_token_ = true;
      token_ += "...";
      break;
    }
    token_ += rest_.substr(0, next->bytes);
    Advance(*next);
  }
  return {token_, start};
}

absl::Status Lexer::Error(Place place, std::string_view cause) const {
  return status_.ok() ? ErrorAt(name_, place, cause) : status_;
}

std::string_view Lexer::BufferedLines() {
  if (rest_.starts_with('\n')) Advance({'\n', 1, true});
  return place_.column == 1 && !after_cr_ ? rest_ : std::string_view();
}

void Lexer::SkipLines(size_t lines, size_t bytes) {
  rest_.remove_prefix(bytes);
  place_.line += lines;
}

}  // namespace crosscheck
