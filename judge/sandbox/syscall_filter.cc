#include "judge/sandbox/syscall_filter.h"

#include <sched.h>
#include <seccomp.h>

#include <cerrno>
#include <initializer_list>
#include <memory>

namespace crosscheck {

bool InstallSyscallFilter(bool may_fork, uint64_t fork_key) {
  const std::unique_ptr<void, void (*)(scmp_filter_ctx)> filter(seccomp_init(SCMP_ACT_ALLOW),
                                                                seccomp_release);
  if (!filter) return false;
  bool ok = seccomp_attr_set(filter.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS) == 0;
  const auto deny = [&](const char* name, std::initializer_list<scmp_arg_cmp> when = {},
                        int error = EPERM) {
    ok &=
        seccomp_rule_add_array(filter.get(), SCMP_ACT_ERRNO(error),
                               seccomp_syscall_resolve_name(name), when.size(), when.begin()) == 0;
  };

  for (const char* name :
       {// Other machines and other processes.
        "socket", "ptrace", "process_vm_readv", "process_vm_writev", "pidfd_getfd", "setpriority",
        // Memory that RSS does not show, and state that outlives a run.
        "memfd_create", "memfd_secret", "shmget", "msgget", "semget", "mq_open", "add_key",
        "request_key", "keyctl", "setxattr", "lsetxattr", "fsetxattr",
        // Parts of the kernel that no contest program needs.
        "unshare", "setns", "mount", "umount2", "pivot_root", "chroot", "fsopen", "open_tree",
        "bpf", "perf_event_open", "userfaultfd", "io_uring_setup", "syslog"}) {
    deny(name);
  }
  for (const char* name : {"prlimit64", "sched_setattr"}) deny(name, {{0, SCMP_CMP_NE, 0}});
  // It does nothing and reports success, since Mono complains on standard output when it fails.
  deny("sched_setscheduler", {{0, SCMP_CMP_NE, 0}}, 0);

  // A filter cannot read clone3's flags. The C library falls back to clone.
  deny("clone3", {}, ENOSYS);
  deny("clone", {{0, SCMP_CMP_MASKED_EQ, CLONE_NEWUSER, CLONE_NEWUSER}});
  if (!may_fork) {
    deny("fork");
    deny("vfork");
    deny("clone", {{0, SCMP_CMP_MASKED_EQ, CLONE_THREAD, 0}, {4, SCMP_CMP_NE, fork_key}});
  }
  return ok && seccomp_load(filter.get()) == 0;
}

}  // namespace crosscheck
