#pragma once

#include <sys/types.h>

#include <cstdint>

#include "base/fd.h"
#include "run/sandbox/protocol.h"

namespace crosscheck {

// Installs the seccomp filter on the supervisor, once, for every child to inherit: loading it for
// each run would cost more than a small run does. Without `may_fork`, a clone that is not a
// thread needs `fork_key` as its TLS argument, and only the supervisor knows that.
// With `forks_runs`, any other such clone waits for AnswerForkRequest on `fork_requests`.
bool InstallSyscallFilter(const Limits& limits, uint64_t fork_key, Fd& fork_requests);

// Lets the waiting fork go ahead if `allowed` asks for it, and else makes it fail.
void AnswerForkRequest(const Fd& fork_requests, pid_t allowed);

}  // namespace crosscheck
