// A target with faults on purpose, for the campaign's tests. PLANTED names the fault.

#include <unistd.h>

#include <cstdlib>
#include <string>
#include <vector>

#include "fuzz/targets/runtime.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  static const std::string fault = std::getenv("PLANTED");
  if (fault == "start-up") _exit(1);
  const std::string_view text = crosscheck::BeginRun(data, size);
  if (fault != "no-comparison") crosscheck::CountComparison();
  if (text.find('!') == std::string_view::npos) return 0;

  static int runs = 0;
  if (fault == "flaky" && ++runs == 50) std::abort();
  if (fault == "overflow") return std::vector<uint8_t>(data, data + size)[size];
  if (fault == "memory") return std::vector<uint8_t>(size_t{3} << 30)[size];
  while (fault == "hang") pause();
  return 0;
}
