#include "harness/queens.h"

#include "fuzz/targets/checks.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  crosscheck::FuzzSolvers(crosscheck::QueensSubject(), data, size);
  return 0;
}
