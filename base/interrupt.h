#pragma once

#include "absl/status/status.h"

namespace crosscheck {

// After this, SIGINT, SIGTERM and SIGHUP only set a flag, so that finished results are written.
// A second Ctrl-C ends the program at once.
void CatchInterrupts();

bool Interrupted();

inline absl::Status InterruptedError() { return absl::CancelledError("interrupted"); }

}  // namespace crosscheck
