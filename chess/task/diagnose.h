// Says why answers are wrong, from the evidence alone.
#pragma once

#include "chess/task/suite.h"

namespace crosscheck {

struct Diagnosis {
  std::optional<std::string> id;  // Of a known mistake or a format slip.
  std::string message;
};

// The known mistake that gives every one of the submission's answers, right and wrong, if any.
const KnownMistake* MatchMistake(const Subject& subject, const Suite& suite,
                                 const SuiteOutcome& outcome);

// `smallest` is the shrunk input, and `attempt` the run on it.
Diagnosis DiagnoseWrongAnswer(const Subject& subject, const Suite& suite,
                              const SuiteOutcome& outcome, const KnownMistake* mistake,
                              const PreparedInput& smallest, const Attempt& attempt);

}  // namespace crosscheck
