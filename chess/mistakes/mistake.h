#pragma once

#include <string_view>

namespace crosscheck {

// A wrong solver that somebody could plausibly write.
template <class Case, class Answer>
struct Mistake {
  std::string_view id;
  std::string_view sentence;  // What the author of such a program needs to hear.
  Answer (*solve)(const Case&);
  // It looks wrong, but is right on every legal position. `mutants` checks the claim both ways.
  bool equivalent = false;
};

}  // namespace crosscheck
