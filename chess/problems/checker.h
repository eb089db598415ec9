// Compares a program's output with the right answers, token by token.
#pragma once

#include <string>

#include "chess/problems/lexer.h"
#include "chess/problems/problem.h"

namespace crosscheck {

enum class Fault {
  kNone,
  kWrongValue,
  kLetterCase,  // Nothing else differs.
  kMalformed,   // A token that no answer could hold.
  kTooFew,
  kTooMany,
};

// Whether `later` is the fault to report. The first one stands, except that letter case is
// blamed only when nothing else is wrong.
constexpr bool Outranks(Fault later, Fault earlier) {
  if (later == Fault::kNone) return false;
  return earlier == Fault::kNone || (earlier == Fault::kLetterCase && later != Fault::kLetterCase);
}

struct Remark {
  Fault fault = Fault::kNone;
  std::string text;
  Place place;
};

class OutputChecker {
 public:
  OutputChecker(const Rules& rules, Lexer& output, bool ignore_case)
      : rules_(rules), output_(output), ignore_case_(ignore_case) {}

  // Takes the next case's tokens, as many as an answer has, whether or not they are right.
  Remark Next(std::string_view expected);

  // After the last case.
  Remark Finish();

 private:
  Remark Judge(std::string_view expected, const Token& token, std::string& unused) const;

  const Rules& rules_;
  Lexer& output_;
  bool ignore_case_;
};

// Whether some answer could hold `token`, letter case aside.
bool IsWellFormed(TokenForm form, std::string_view token);

}  // namespace crosscheck
