#include "contest/marks.h"

#include <cmath>

#include "base/sha256.h"
#include "base/strings.h"
#include "toolchain/lexer.h"

namespace crosscheck {

std::optional<double> ScoreOf(const Graded& graded, const Scale& scale) {
  if (graded.verdict == Verdict::kError) return std::nullopt;
  const double worth = scale.worth.value_or(0);
  if (scale.by_package) return graded.score.value_or(0);
  if (graded.verdict == Verdict::kAC) return worth;
  if (scale.scoring == Scoring::kVerdict) return 0;
  // A failure on a further input counts as one more test, and rounding never gives every point.
  const uint64_t tests = std::max(graded.tests, graded.tests_passed + 1);
  const double share = static_cast<double>(graded.tests_passed) / static_cast<double>(tests);
  return std::max(0.0, std::min(std::round(worth * share * 100), std::ceil(worth * 100) - 1)) / 100;
}

size_t BestAttempt(const std::vector<JudgedAttempt>& attempts, const Scale& scale) {
  const auto rank = [&](const JudgedAttempt& attempt) {
    const std::optional<double> score = attempt ? ScoreOf(*attempt, scale) : std::nullopt;
    const Verdict verdict = attempt ? attempt->verdict : Verdict::kError;
    return std::tuple(score && scale.worth && *score >= *scale.worth, !score, score,
                      verdict == Verdict::kAC, verdict != Verdict::kCE);
  };
  size_t best = 0;
  for (size_t i = 1; i < attempts.size(); ++i) {
    if (rank(attempts[i]) >= rank(attempts[best])) best = i;
  }
  return best;
}

std::string SourceDigest(std::string_view source, std::string_view language) {
  lexing::Syntax syntax = lexing::SyntaxOf(language);
  syntax.has_preprocessor = false;  // Those lines count too.
  std::string tokens;
  for (const lexing::Token& token : lexing::Lex(source, syntax)) Append(tokens, token.text, "\n");
  return tokens.empty() ? "" : Sha256(tokens).substr(0, 16);
}

}  // namespace crosscheck
