#include "run/sandbox/syscall_filter.h"

#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>

#include <array>
#include <cerrno>
#include <initializer_list>
#include <memory>
#include <utility>

namespace crosscheck {

bool InstallSyscallFilter(const Limits& limits, uint64_t fork_key, Fd& fork_requests) {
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
  if (!limits.may_fork) {
    deny("fork");
    deny("vfork");
    const std::array<scmp_arg_cmp, 2> forks = {
        {{0, SCMP_CMP_MASKED_EQ, CLONE_THREAD | CLONE_NEWUSER, 0}, {4, SCMP_CMP_NE, fork_key}}};
    ok &= seccomp_rule_add_array(filter.get(),
                                 limits.forks_runs ? SCMP_ACT_NOTIFY : SCMP_ACT_ERRNO(EPERM),
                                 SCMP_SYS(clone), forks.size(), forks.data()) == 0;
  }
  if (!ok || seccomp_load(filter.get()) != 0) return false;
  if (limits.forks_runs) fork_requests = Fd(seccomp_notify_fd(filter.get()));
  return true;
}

void AnswerForkRequest(const Fd& fork_requests, pid_t allowed) {
  seccomp_notif request = {};
  if (ioctl(fork_requests.get(), SECCOMP_IOCTL_NOTIF_RECV, &request) != 0) return;
  seccomp_notif_resp answer = {.id = request.id, .error = -EPERM};
  if (std::cmp_equal(request.pid, allowed))
    answer = {.id = request.id, .flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE};
  ioctl(fork_requests.get(), SECCOMP_IOCTL_NOTIF_SEND, &answer);
}

}  // namespace crosscheck
