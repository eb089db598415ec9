// The two fuzz targets that every problem has.
#pragma once

#include "harness/subject.h"

namespace crosscheck {

// Builds valid cases from the bytes, and holds every back end against the reference.
void FuzzSolvers(const Subject& subject, const uint8_t* data, size_t size);

// Takes the bytes as contest input, and holds the readers, the validator and the fast paths
// against each other.
void FuzzInputText(const Subject& subject, const uint8_t* data, size_t size);

}  // namespace crosscheck
