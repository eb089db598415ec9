// What `mutants` reports.
#pragma once

#include <string_view>

#include "results/judge.h"

namespace crosscheck {

struct LayerScore {
  std::string layer;
  bool caught = false;
  uint64_t cases = 0;  // Tried until it was caught, or in all. For the fuzzer, runs.
};

struct MutantScore {
  std::string problem;
  std::string id;
  bool equivalent = false;
  std::vector<std::string> caught_by;
  std::vector<LayerScore> layers;
  uint64_t uniform_cases = 0;
  uint64_t uniform_wrong = 0;
  std::string witness;  // A legal position on which it differs from the reference.
  std::string failure;  // Empty unless it survived, or is not what it claims to be.
  std::string error;
  std::string family;  // Empty for a known mistake.
};

// An edit's status.
inline constexpr std::string_view kKilled = "killed";      // A test fails it.
inline constexpr std::string_view kMissed = "missed";      // The tests pass it; a hunt breaks it.
inline constexpr std::string_view kSurvived = "survived";  // Neither breaks it.
// As missed, but nothing vouches for the input.
inline constexpr std::string_view kSuspect = "suspect";
inline constexpr std::string_view kUnbuilt = "unbuilt";

// One edit of a right program. Both texts are the whole line.
struct EditScore {
  int line = 0;
  std::string before;
  std::string after;
  std::string status;
  std::optional<Counterexample> counterexample;
  bool equivalent = false;  // It survived every position that there is.
  uint64_t number = 0;      // Among all the edits, of every shard.
  // What a survivor survived. Nothing if it fails only where the original does.
  std::optional<Graded> hunt;
  std::optional<std::string> stored_summary;  // Stands for `hunt` in a result that was read back.
};

struct MutantsResult {
  std::vector<MutantScore> mutants;
  std::vector<TestFileRemark> test_files;

  // For the edits of a source.
  std::string problem;
  std::string path;
  std::string source;
  uint64_t tests = 0;
  std::vector<EditScore> edits;
  std::vector<std::string> saved;  // The inputs that close every hole.
  std::vector<std::string> warnings;
};

}  // namespace crosscheck
