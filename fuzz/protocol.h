// What a fuzz target and the program that runs it agree on.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "chess/problems/positions.h"

namespace crosscheck {

// The name of the built-in target to run.
inline constexpr const char* kTargetVariable = "CROSSCHECK_TARGET";

// The back end or known mistake to test. A mistake is tried on legal positions only.
inline constexpr const char* kSolverVariable = "CROSSCHECK_SOLVER";

// A file of sizeof(Counters) bytes. The target maps it, so its counts survive any kind of death.
inline constexpr const char* kCountersVariable = "CROSSCHECK_COUNTERS";

// Keys of mismatches that are on record, between spaces. The target goes on past these.
inline constexpr const char* kKnownVariable = "CROSSCHECK_KNOWN";

// In a campaign, the milliseconds that this run of the target has.
inline constexpr const char* kTurnVariable = "CROSSCHECK_TURN_MS";

// Starts the line "MARK KEY: what differs", which a target prints before it aborts.
inline constexpr std::string_view kMismatchMark = "crosscheck mismatch ";

// For a solver's mismatch, these start a line with the squares, and each line of its answer.
inline constexpr std::string_view kPositionMark = "crosscheck position: ";
inline constexpr std::string_view kAnswerMark = "crosscheck answer: ";

struct Counters {
  uint64_t executions = 0;
  uint64_t comparisons = 0;
};

// Any bytes give at least one case with an answer. A case either is drawn from the problem's
// generator, or is spelled out square by square, which no change to a generator can disturb.
Batch DecodeCases(const Rules& rules, std::span<const uint8_t> bytes);
Batch DecodeCases(const Rules& rules, std::string_view bytes);

// Spells the cases out.
std::string EncodeCases(const Batch& batch);

}  // namespace crosscheck
