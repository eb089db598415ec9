// Reads a dead fuzzer's log.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace crosscheck {

struct Symptom {
  std::string kind;  // mismatch, crash, timeout or oom.
  // The same for every input that hits one fault: no address, line number or position is in it.
  std::string key;
  std::string summary;
  // For a solver's mismatch: the squares, and what it answered.
  std::string position;
  std::string answer;
};

std::optional<Symptom> ReadSymptom(std::string_view log);

}  // namespace crosscheck
