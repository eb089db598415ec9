// The kinds of slip. Each function adds the edits that start at one token.
#pragma once

#include "repair/edits/edits.h"

namespace crosscheck::edits {

enum class Way { kBoth, kForward, kBackward };

struct Slips {
  // From the start of one token to the end of another.
  void Replace(int first, int last, std::string text, Odds odds);
  void Replace(Range range, std::string text, Odds odds);
  void Add(Edit edit);
  // What `pairs` has in the token's place. Forward is from the first of a pair to the second.
  std::vector<std::string> Partners(int token, std::string_view pairs, Way way = Way::kBoth) const;

  bool mends() const { return purpose == Purpose::kMend; }

  const Outline& outline;
  Purpose purpose;
  std::vector<Edit> found;
};

void FindOperatorSlips(Slips& slips, int token);
void FindConstantSlips(Slips& slips, int token);
void FindStorageSlips(Slips& slips, int token);
void FindNameSlips(Slips& slips, int token);
// These only mend.
void FindBeginnersSlips(Slips& slips, int token);
void FindExpressionSlips(Slips& slips, int token);
void FindPythonSlips(Slips& slips, int token);

// Whether the token is all or part of the size of an array that is being made.
bool IsInArraySize(const Outline& outline, int token);

}  // namespace crosscheck::edits
