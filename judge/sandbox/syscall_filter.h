#pragma once

#include <cstdint>

namespace crosscheck {

// Installs the seccomp filter on the supervisor, once, for every child to inherit: loading it for
// each run would cost more than a small run does. Without `may_fork`, a clone that is not a
// thread needs `fork_key` as its TLS argument, and only the supervisor knows that.
bool InstallSyscallFilter(bool may_fork, uint64_t fork_key);

}  // namespace crosscheck
