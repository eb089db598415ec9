// Numbers that stand for what a solution did. An input that gives a new one is worth keeping.
#pragma once

#include <cstdint>
#include <string_view>

namespace crosscheck {

// The words in an answer, and the rough size of it and of its numbers.
uint32_t ShapeOf(std::string_view answer);

}  // namespace crosscheck
