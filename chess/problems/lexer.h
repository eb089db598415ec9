#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/status.h"
#include "base/unicode.h"

namespace crosscheck {

// Columns count characters, not bytes.
struct Place {
  uint64_t line = 1;
  uint64_t column = 1;
};

// "FILE:LINE:COLUMN: cause", as bad input.
absl::Status ErrorAt(std::string_view file, Place place, std::string_view cause);

struct Token {
  std::string_view text;  // Empty at the end. Valid until the next token is read.
  Place place;
};

// Splits text into tokens, in constant memory.
class Lexer {
 public:
  // A longer token is cut, and ends in "...".
  static constexpr size_t kMaxTokenBytes = 40;

  enum class Source {
    kPerson,   // UTF-16 with a BOM is converted, and unusual spaces separate tokens.
    kProgram,  // Only a leading UTF-8 BOM and ASCII white space are passed over.
  };

  Lexer(std::string_view name, std::string_view text, Source source, Place start = {});
  Lexer(std::string_view name, int fd, Source source);
  Lexer(const Lexer&) = delete;
  Lexer& operator=(const Lexer&) = delete;

  Token Next();

  // A failed read looks like the end of the text, so look here before believing in the end.
  const absl::Status& status() const { return status_; }
  absl::Status Error(Place place, std::string_view cause) const;

  // For fast paths: the text already read, from the start of the next line, if the last token
  // ended its line. Whole lines of it may be passed over with SkipLines.
  std::string_view BufferedLines();
  void SkipLines(size_t lines, size_t bytes);

 private:
  // Reads land on a page boundary, where the kernel copies up to three times as fast, and are small
  // enough to stay in the L2 cache. The page before takes what was left of the last read.
  static constexpr size_t kPageBytes = 4096;
  struct alignas(kPageBytes) Block {
    std::array<char, kPageBytes + (size_t{128} << 10)> bytes;
  };

  void ReadBom();
  void Decode(const std::string& kept, std::string_view bytes);
  bool Refill();
  std::optional<Character> Peek();
  void Advance(Character character);
  bool IsSpace(Character character) const;

  std::string name_;
  Source source_;
  int fd_ = -1;  // -1 once there is nothing more to read.
  std::optional<ByteOrder> utf16_;
  std::string undecoded_;
  std::string decoded_;
  std::unique_ptr<Block> block_;
  std::string_view rest_;
  std::string token_;
  Place place_;
  bool after_cr_ = false;
  bool inside_cut_token_ = false;
  absl::Status status_;
};

}  // namespace crosscheck
