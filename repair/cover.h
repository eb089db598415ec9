#pragma once

#include <cstddef>
#include <vector>

namespace crosscheck {

// Each hole lists the tests that close it. Gives a few tests that close every hole that any can,
// by taking again and again the one that closes most.
std::vector<size_t> SmallCover(std::vector<std::vector<size_t>> holes);

}  // namespace crosscheck
