// The edits that only a search for a fix uses. Each function gives the likelier ones first.
#pragma once

#include <span>

#include "repair/edits/blocks.h"

namespace crosscheck::edits {

// Those that remove what the program prints too much, or rewrite a literal in the answer's form.
// None puts a number of the answer into the source.
std::vector<Edit> FindOutputEdits(const Outline& outline, std::string_view output,
                                  std::string_view answer);

// Those that delete or move a statement, or change the braces and keywords around it.
std::vector<Edit> FindStatementEdits(const Outline& outline);

// Those that take a condition, an expression or a statement from one of the solutions, in the
// program's own names. The program is a source of such code too, which gives nothing away.
std::vector<Edit> FindBorrowedEdits(const Outline& outline, std::span<const Outline> solutions);

// Those that add a statement which any program may lack, such as a first value or a last `return`.
std::vector<Edit> FindMissingStatements(const Outline& outline);

// Whether the token is the name of something that prints, such as `printf` or `cout`.
bool Prints(const Outline& outline, int token);

}  // namespace crosscheck::edits
