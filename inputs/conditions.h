// Turns conditions into the bounds and rules of a format, which must be linked. An error says in a
// few words why a condition cannot be used.
#pragma once

#include "base/status.h"
#include "inputs/format.h"

namespace crosscheck::inputs {

// `1 <= l < r <= n`, or `1 <= u, v <= n`. A formula that is no comparison is a chain of one term.
struct Chain {
  struct Link {
    Formula::Op op;
    bool reversed = false;  // For > and >=.
  };

  std::vector<std::vector<Formula>> terms;
  std::vector<Link> links;
  bool guessed = false;
};

// Each name also gets the bounds that the chain implies, so that l leaves room for r.
absl::Status AddChain(Format& format, const Chain& given);

// Has the length of a repeat follow from the numbers before it.
absl::Status SetLength(Format& format, int repeat, const Formula& given);

// Does nothing if the format has the rule already.
void AddRule(Format& format, Rule rule);

// Whether `earlier` has one value, which has been read, wherever `later` stands.
bool IsKnownAt(const Format& format, int earlier, int later);

// Whether a rule or a length reads the field, so that its kind must stay.
bool IsRead(const Format& format, int field);

}  // namespace crosscheck::inputs
