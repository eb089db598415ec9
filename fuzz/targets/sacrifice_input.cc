#include "fuzz/targets/checks.h"
#include "fuzz/targets/mutator.h"
#include "harness/sacrifice.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  crosscheck::FuzzInputText(crosscheck::SacrificeSubject(), data, size);
  return 0;
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t room, unsigned seed) {
  return crosscheck::MutateInputText(crosscheck::SacrificeSubject(), data, size, room, seed);
}
