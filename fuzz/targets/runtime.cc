#include "fuzz/targets/runtime.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstdlib>

#include "base/display.h"
#include "base/strings.h"
#include "fuzz/protocol.h"

namespace crosscheck {
namespace {

[[gnu::section("__libfuzzer_extra_counters"),
  gnu::used]] alignas(64) std::array<uint8_t, 4096> features;

Counters* MapCounters() {
  static Counters unshared;
  const char* path = std::getenv(kCountersVariable);
  if (path == nullptr) return &unshared;
  void* shared = mmap(nullptr, sizeof(Counters), PROT_READ | PROT_WRITE, MAP_SHARED,
                      open(path, O_RDWR | O_CLOEXEC), 0);
  if (shared == MAP_FAILED) {
    std::perror(path);
    _exit(3);
  }
  return static_cast<Counters*>(shared);
}

Counters& TheCounters() {
  static Counters* const counters = MapCounters();
  return *counters;
}

}  // namespace

std::string_view BeginRun(const uint8_t* data, size_t size) {
  ++TheCounters().executions;
  return {reinterpret_cast<const char*>(data), size};
}

void CountComparison() { ++TheCounters().comparisons; }

bool IsKnownMismatch(std::string_view key) { return IsOneOf(key, Words(Variable(kKnownVariable))); }

void ReportMismatch(std::string_view key, std::string_view description, std::string_view position,
                    std::string_view answer) {
  if (IsKnownMismatch(key)) return;
  std::string report = Cat("\n", kMismatchMark, key, ": ", Printable(description), "\n");
  if (!position.empty()) Append(report, kPositionMark, position, "\n");
  for (const std::string_view line : Lines(answer))
    Append(report, kAnswerMark, Printable(line), "\n");
  std::fputs(report.c_str(), stderr);
  std::abort();
}

void AddFeature(size_t feature) { features[feature % features.size()] = 1; }

}  // namespace crosscheck
