// What every fuzz target calls.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace crosscheck {

// Call once at the start of each run. Returns the input as text.
std::string_view BeginRun(const uint8_t* data, size_t size);

// Call at most once in a run, when it checks one result against another.
void CountComparison();

bool IsKnownMismatch(std::string_view key);

// Aborts, unless the campaign has a mismatch with this key on record already.
void ReportMismatch(std::string_view key, std::string_view description,
                    std::string_view position = "", std::string_view answer = "");

// Tells libFuzzer about a trait of the input that no branch shows.
void AddFeature(size_t feature);

}  // namespace crosscheck
