// What `audit` reports. All text is printable.
#pragma once

#include "results/judge.h"

namespace crosscheck {

inline constexpr const char* kCheckerFails = "checker-fails";
inline constexpr const char* kCheckerAccepts = "checker-accepts";
inline constexpr const char* kCheckerRejects = "checker-rejects";
inline constexpr const char* kValidatorAccepts = "validator-accepts";
inline constexpr const char* kValidatorRejects = "validator-rejects";
inline constexpr const char* kBoundNotReached = "bound-not-reached";
inline constexpr const char* kSameTests = "same-tests";
inline constexpr const char* kWeakTests = "weak-tests";
inline constexpr const char* kAcceptedWrong = "accepted-wrong";
inline constexpr const char* kAcceptedSlow = "accepted-slow";
inline constexpr const char* kTimeLimitTooClose = "time-limit";

inline constexpr const char* kCheckerCheck = "checker";
inline constexpr const char* kValidatorCheck = "validator";
inline constexpr const char* kTestsCheck = "tests";
inline constexpr const char* kAcceptedCheck = "accepted";
inline constexpr const char* kTimeLimitCheck = "time-limit";
inline constexpr std::array<std::string_view, 5> kAuditChecks = {
    kCheckerCheck, kValidatorCheck, kTestsCheck, kAcceptedCheck, kTimeLimitCheck};

struct AuditFinding {
  std::string kind;
  bool certain = false;  // If not, a person has to decide.
  std::string message;
  std::optional<std::string> input;
  std::optional<std::string> output;
  std::optional<std::string> answer;  // Another solution's, if `output` is wrong by that.
  std::string test;                   // If `input` is one of the package's.
  std::string statement;              // The sentence that it rests on.
  std::string command;                // For bash. It shows the fault again.
  bool cut = false;                   // Whether `input` or `output` is only the start.
  std::string check;
  std::string saved;  // The input's file.
};

struct AuditCheck {
  std::string name;
  std::vector<std::string> done;
  std::vector<std::string> left_out;
  // Something was left out for lack of time or after an error, and not since it does not apply.
  bool was_hindered = false;
};

struct GroupRanges {
  std::string group;
  uint64_t tests = 0;
  std::vector<Reached> values;
};

struct SolutionTime {
  std::string path;
  bool meant_to_be_slow = false;
  int64_t time_ms = 0;  // On its slowest test.
  bool was_stopped = false;
  std::optional<SlowestInput> slowest;  // Of those that a hunt made up.
};

struct ProblemAudit {
  std::string name;
  uint64_t number = 0;  // Among the problems of every shard.
  std::vector<AuditFinding> findings;
  std::vector<std::string> not_run;  // Each `left_out`, after the name of its check.
  std::vector<AuditCheck> checks;
  std::vector<GroupRanges> ranges;
  int64_t time_limit_ms = 0;
  std::vector<SolutionTime> times;
  std::string save_error;
};

struct AuditResult {
  std::vector<ProblemAudit> problems;
};

}  // namespace crosscheck
