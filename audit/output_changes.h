// Changes to right outputs, each with what a checker should make of it. Nothing here runs a
// program.
#pragma once

#include <set>
#include <span>

#include "base/choices.h"
#include "statement/terms.h"

namespace crosscheck {

struct RightOutput {
  std::string input;
  std::string text;
};

struct OutputChange {
  enum Verdict { kRight, kLikelyRight, kLikelyWrong, kWrong, kEither };

  bool is_sure() const { return verdict == kRight || verdict == kWrong; }

  std::string_view family;  // One finding is enough for each.
  std::string what;         // Follows "accepts" or "rejects".
  Verdict verdict = kEither;
  std::string text;
};

// Many outputs may be right, so a change is wrong only if all the right outputs show that it is.
class OutputChanges {
 public:
  // `all` must outlive it. `told` is what the statement says of the output, and may be empty.
  OutputChanges(std::span<const RightOutput> all, std::string_view told);

  // The most telling come first.
  std::vector<OutputChange> Of(const RightOutput& right) const;

 private:
  class Changer;

  std::span<const RightOutput> all_;
  std::string told_;  // In lower case.
  bool may_be_blank_ = false;
  bool is_numeric_ = false;         // Apart from a few fixed words and the input's.
  bool has_negatives_ = false;      // Apart from a lone -1.
  bool counts_from_one_ = true;     // It has no 0 among other tokens.
  bool names_items_ = false;        // Its words are the input's, apart from a few fixed ones.
  bool has_distinct_items_ = true;  // In its last list.
  bool has_fixed_items_ = false;    // The input or the output says how many that list has.
  bool has_fixed_lines_ = false;
  std::set<std::string> refusals_;  // Whole outputs such as "impossible".
};

// Those that the statement allows or forbids in so many words. `is_compared` if there is no
// checker.
std::vector<OutputChange> StatedChanges(const RightOutput& right,
                                        const statement::JudgingTerms& terms, bool is_compared);

// For a fuzzer: a few random edits, with words from the input too.
std::string RandomlyChanged(std::string_view output, std::string_view input, Choices& choices);

}  // namespace crosscheck
