// Edits of a source, and those of them that undo or make a slip of one token. Nothing in this
// folder runs a program.
#pragma once

#include <string>
#include <vector>

#include "repair/edits/outline.h"

namespace crosscheck::edits {

// Finding the edits of a larger source would be slow, and trying them hopeless.
inline constexpr size_t kLargestSource = 64 << 10;

// An array that is too small is a slip, and a larger one is its cure.
enum class Purpose { kMend, kBreak };

// How often people make a kind of slip.
enum class Odds { kCommon, kFair, kRare };

struct Edit {
  enum Kind { kSlip, kOutput, kStatement, kBorrowed, kMissing };

  size_t begin = 0;  // The bytes that `text` replaces.
  size_t end = 0;
  std::string text;
  int line = 0;
  Odds odds = Odds::kCommon;
  bool changes_storage = false;  // A size, a type or an initial value.
  double borrowed = 0;           // The share of a jury's solution that it gives away.
  Kind kind = kSlip;
};

// None is there twice, and none touches a comment.
std::vector<Edit> FindEdits(const Outline& outline, Purpose purpose);

// Keeps the first of each.
void DropRepeats(std::vector<Edit>& edits);

std::string Apply(std::string_view source, const Edit& edit);

// The smallest one that turns `source` into `changed`.
Edit EditBetween(std::string_view source, std::string_view changed);

// The whole line that holds the byte at `place`, without its line end.
std::string_view LineAround(std::string_view source, size_t place);

}  // namespace crosscheck::edits
