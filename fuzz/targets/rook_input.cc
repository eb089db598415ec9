#include "fuzz/targets/checks.h"
#include "fuzz/targets/mutator.h"
#include "harness/rook.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  crosscheck::FuzzInputText(crosscheck::RookSubject(), data, size);
  return 0;
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t room, unsigned seed) {
  return crosscheck::MutateInputText(crosscheck::RookSubject(), data, size, room, seed);
}
