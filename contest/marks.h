// From an entrant's attempts at one problem to one mark.
#pragma once

#include "results/contest.h"

namespace crosscheck {

enum class Scoring { kVerdict, kTests };

struct Scale {
  Scoring scoring = Scoring::kVerdict;
  std::optional<double> worth = 100;
  bool by_package = false;  // The package's own score stands.
};

// Nothing for an ERROR.
std::optional<double> ScoreOf(const Graded& graded, const Scale& scale);

// Nothing if Ctrl-C came first.
using JudgedAttempt = std::optional<Graded>;

// The place of the attempt that counts: the best, and of equals the latest. One without a score
// might be the best, so it keeps the mark open unless another has every point.
size_t BestAttempt(const std::vector<JudgedAttempt>& attempts, const Scale& scale);

// The same for sources that differ only in spacing and comments. Empty for one with no code.
std::string SourceDigest(std::string_view source, std::string_view language);

}  // namespace crosscheck
