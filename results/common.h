// The parts that several commands' results share. All text is printable.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/shard.h"

namespace crosscheck {

// SUSPECT is a failure on an input that nothing vouches for. It is never a mark.
enum class Verdict { kAC, kWA, kTLE, kMLE, kOLE, kRE, kCE, kError, kSuspect };
inline constexpr std::array<std::string_view, 9> kVerdictNames = {
    "AC", "WA", "TLE", "MLE", "OLE", "RE", "CE", "ERROR", "SUSPECT"};

constexpr std::string_view NameOf(Verdict verdict) {
  return kVerdictNames[static_cast<size_t>(verdict)];
}

constexpr std::optional<Verdict> ParseVerdict(std::string_view name) {
  for (size_t i = 0; i < kVerdictNames.size(); ++i) {
    if (kVerdictNames[i] == name) return static_cast<Verdict>(i);
  }
  return std::nullopt;
}

// What can vouch that the problem allows an input.
inline constexpr const char* kByTest = "test";
inline constexpr const char* kByGenerator = "generator";
inline constexpr const char* kByValidator = "validator";
inline constexpr const char* kByFormat = "format";
inline constexpr const char* kByStatement = "statement";

// Short, and with no large number. If such an input takes long, a loop most likely does not end.
constexpr bool IsTinyInput(std::string_view input) {
  constexpr size_t kMostBytes = 256;
  constexpr int kMostDigits = 6;
  int digits = 0;
  for (const char letter : input.substr(0, kMostBytes)) {
    digits = letter >= '0' && letter <= '9' ? digits + 1 : 0;
    if (digits > kMostDigits) return false;
  }
  return input.size() <= kMostBytes;
}

// A failing input. In chess, also the one position in it that shows the fault.
struct Counterexample {
  // Those of a large input say nothing of why it breaks a limit.
  bool shows_outputs() const {
    return has_answer && !dialogue && (recipe.empty() || verdict == Verdict::kWA);
  }

  std::string input;
  std::string expected;
  std::string actual;
  std::string position;   // Empty when no single position is to blame.
  std::string diagram;    // See chess/board/diagram.h.
  std::string reason;     // Why the answer is right, or what the checker said.
  bool validated = true;  // Whether there is a `validated_by`.

  // Outside chess.
  std::string test;
  std::string expected_near;  // A few lines around the first difference.
  std::string actual_near;
  bool cut = false;          // Whether `input`, `expected` or `actual` is only the start.
  uint64_t shrunk_from = 0;  // The bytes of `test`, when `input` is a smaller one made from it.

  std::optional<std::string> validated_by = kByValidator;
  std::optional<Verdict> verdict;  // What the program did, even if that is only SUSPECT.
  std::string recipe;              // In words, for a large input that a hunt made from one.
  bool has_answer = true;          // If not, `expected` is empty.
  // Its end, for an interactive or multi-pass problem. Empty if the failure did not come back.
  std::optional<std::string> dialogue;
};

// A jury's file with something wrong. Unless that is fatal, the file is still used.
struct TestFileRemark {
  std::string path;
  std::string message;
  bool fatal = true;
};

inline TestFileRemark RemarkOn(const std::string& path, std::string_view text, bool fatal = true) {
  return {path, path + ": " + std::string(text), fatal};
}

}  // namespace crosscheck
