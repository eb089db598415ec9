#include "harness/sacrifice.h"

#include "fuzz/targets/checks.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  crosscheck::FuzzSolvers(crosscheck::SacrificeSubject(), data, size);
  return 0;
}
