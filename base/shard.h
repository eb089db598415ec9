#pragma once

#include <cstdint>

namespace crosscheck {

// Part `index` (from 1) of `count` equal parts of a run.
struct Shard {
  uint64_t index = 1;
  uint64_t count = 1;

  // Items in turn, for lists whose neighbours cost about the same.
  bool Owns(uint64_t item) const { return item % count == index - 1; }

  // Or one unbroken range of the items below `total`.
  uint64_t Begin(uint64_t total) const { return Boundary(index - 1, total); }
  uint64_t End(uint64_t total) const { return Boundary(index, total); }

 private:
  uint64_t Boundary(uint64_t parts, uint64_t total) const {
    return total / count * parts + total % count * parts / count;
  }
};

}  // namespace crosscheck
