// The lists of statements in a source, and the edits that add or remove a statement. Like the
// outline, it is a guess. Sources have no carriage returns here.
#pragma once

#include "repair/edits/edits.h"

namespace crosscheck::edits {

struct Block {
  std::vector<Range>
      statements;        // Each with the blocks that it holds, and an `if` with its `else`.
  Range clause;          // From the word that it belongs to, such as `else`.
  int end = 0;           // The token after its last statement.
  int parent = -1;       // The block around it, if any.
  bool is_bare = false;  // It has no braces, or in Python no lines of its own.
};

// Each comes after its parent. The top level and a class are no blocks, except in Python.
std::vector<Block> FindBlocks(const Outline& outline);

// Puts code before the statement at `place`, or after the last. The block is not bare.
Edit Insertion(const Outline& outline, const Block& block, size_t place, std::string_view code);

// Removes the range, with its lines if it has them to itself.
Edit Removal(const Outline& outline, Range range);

// The same, but it leaves an empty statement where the block needs one.
Edit Removal(const Outline& outline, const Block& block, size_t place);

Edit Replacement(const Outline& outline, Range range, std::string text);

// One edit that makes two, which do not overlap.
Edit Both(std::string_view source, const Edit& one, const Edit& other);

}  // namespace crosscheck::edits
