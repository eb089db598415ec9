// Lists of keys that make each look-up in a standard library's hash table walk a long chain. Each
// has `count` keys from 1 to `most`, as far as that range allows.
#pragma once

#include <cstdint>
#include <vector>

namespace crosscheck::inputs {

// Multiples of the bucket count that the table settles at, or that it has after `reserve(count)`.
std::vector<int64_t> KeysAgainstCpp(int64_t count, int64_t most, bool is_reserved);

// Keys that fill the slots which the key 1 probes, and then that key again and again. CPython's
// set probes other slots than its dict. PyPy's set is a dict.
std::vector<int64_t> KeysAgainstPython(int64_t count, int64_t most, bool is_cpython_set);

}  // namespace crosscheck::inputs
