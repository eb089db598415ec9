// Holds an input against a script. It runs in our own process, so it keeps to limits by itself.
#pragma once

#include "ctd/script.h"

namespace crosscheck::ctd {

struct MatchLimits {
  int64_t cpu_ms = 60'000;
  size_t memory_bytes = size_t{2} << 30;
  std::function<bool()> is_interrupted = [] { return false; };  // That counts as out of time.
};

struct MatchResult {
  enum Kind { kValid, kInvalid, kFaultyScript, kOutOfTime, kOutOfMemory };

  Kind kind = kValid;
  std::string message;  // It names the line of the input and of the script, and is printable.
};

MatchResult Match(const Script& script, std::string_view input, const MatchLimits& limits = {});

}  // namespace crosscheck::ctd
