// How the sources of a program refer to one another. Comments and strings never count. A source's
// language is told from the extension of its name.
#pragma once

#include <set>

#include "base/files.h"

namespace crosscheck {

// As the lexer calls it. C# and Kotlin count as "java", and anything unknown as "cpp".
std::string_view SyntaxName(const fs::path& name);

// Whether a program of several files would start in this one.
bool LooksLikeEntryPoint(const fs::path& name, std::string_view text);

// Whether it is called main, Main or __main__.
bool IsNamedMain(const fs::path& name);

// Whether it may be a whole program. A main that reads no input is only a test of its helpers.
bool RunsByItself(const fs::path& name, std::string_view text);

// What one source refers to.
class SourceLinks {
 public:
  SourceLinks(const fs::path& name, std::string_view text);

  // Whether it includes, imports or names the other source of its program that is called `name`.
  bool Uses(const fs::path& name) const;

  // The stems for which Uses may hold.
  std::set<std::string> stems;

  std::vector<fs::path> includes;  // In C and C++.
  std::set<std::string> declared;  // In C and C++, the functions without a body.
  std::set<std::string> defined;   // Those with one, or in Java the outermost classes.
  bool has_package = false;        // In Java.
};

// Whether it has forms or names that Python 3 lacks.
bool IsPython2(std::string_view text);

}  // namespace crosscheck
