// Byte mutations almost never leave a text valid, so the readers' targets would rarely compare
// anything. These mutators now and then start afresh from a valid text.
#pragma once

#include "harness/subject.h"

namespace crosscheck {

size_t MutateOrRewrite(uint8_t* data, size_t size, size_t room, unsigned seed,
                       const std::function<std::string(Choices&)>& write);

size_t MutateInputText(const Rules& rules, uint8_t* data, size_t size, size_t room, unsigned seed);

// The same text as an editor or a person might have saved it.
std::string Untidy(std::string text, Choices& choices);

}  // namespace crosscheck
