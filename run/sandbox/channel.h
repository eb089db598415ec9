// The supervisor's end of protocol.h. Any failure ends the supervisor.
#pragma once

#include <unistd.h>

#include <string>
#include <string_view>

#include "run/sandbox/protocol.h"

namespace crosscheck {

inline constexpr int kChannel = STDIN_FILENO;

void Require(bool holds, const char* what);

// False when the judge has hung up.
bool Receive(void* data, size_t size);

std::string ReceivePart();

// Makes the part all of `file`, a piece at a time, since our memory counts as the program's.
void ReceivePartInto(int file);

Streams ReceiveStreams();

void Send(std::string_view bytes);

}  // namespace crosscheck
