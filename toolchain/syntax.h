// As much of each language's syntax as small edits need.
#pragma once

#include <string_view>

namespace crosscheck::lexing {

// Each list is words with spaces between them. In a list of pairs, they go two by two.
struct Syntax {
  std::string_view language;
  std::string_view line_comments = "//";
  std::string_view block_comments = "/* */";  // Pairs.
  bool comments_nest = false;
  std::string_view quotes = "\" '";  // The longest first.
  std::string_view raw_quotes;       // Those within which a backslash is only itself.
  bool has_preprocessor = false;
  bool ignores_case = false;
  bool types_come_first = false;  // As in `int n`.
  bool newline_ends_statement = false;
  std::string_view equal = "==";
  std::string_view unequal = "!=";
  std::string_view wider_types;  // Pairs, in which ~ stands for a space.
  std::string_view wide_suffix;  // Of a 64-bit literal.
  std::string_view huge;         // Above any answer, for a wide or an untyped variable.
};

// A language that we do not know gets the comment marks of many, so that no comment is edited.
const Syntax& SyntaxOf(std::string_view language);

}  // namespace crosscheck::lexing
