#include "harness/rook.h"

#include "fuzz/targets/checks.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  crosscheck::FuzzSolvers(crosscheck::RookSubject(), data, size);
  return 0;
}
