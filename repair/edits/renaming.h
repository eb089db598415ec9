// Writes a part of one program in the names of another.
#pragma once

#include <set>
#include <span>

#include "repair/edits/outline.h"

namespace crosscheck::edits {

struct Renamed {
  std::string text;  // On one line.
  double fit = 0;    // About 1 if each variable is used just as the one that it stands for.
};

class Renaming {
 public:
  // Both must outlive it.
  Renaming(const Outline& from, const Outline& to);

  // The likeliest ways, with the variables that `visible` declares. Those that `place` mentions
  // are preferred. There is none if the code needs a function that `to` lacks.
  std::vector<Renamed> Of(Range code, std::span<const int> visible, Range place) const;

 private:
  // What stands around each use of a variable.
  using Uses = std::map<std::string, std::set<std::string>>;
  static Uses UsesIn(const Outline& outline);

  double Likeness(const std::string& from, const std::string& to) const;
  std::string Written(Range code, const std::map<std::string, std::string>& names) const;

  const Outline& from_;
  const Outline& to_;
  Uses from_uses_;
  Uses to_uses_;
  std::set<std::string> lacking_;  // Functions and macros.
  std::map<std::string, std::string>
      other_words_;  // Constants, and the other language's operators.
};

}  // namespace crosscheck::edits
