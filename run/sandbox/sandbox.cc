#include "run/sandbox/sandbox.h"

#include <glob.h>

#include <cstdlib>
#include <cstring>
#include <span>

#include "base/display.h"
#include "base/helpers.h"
#include "run/sandbox/inherited_limits.h"

namespace crosscheck {
namespace {

using Arguments = std::vector<std::string>;

void AddSystemPath(const std::string& pattern, Arguments& command) {
  glob_t found = {};
  glob(pattern.c_str(), 0, nullptr, &found);
  for (const fs::path path : std::span(found.gl_pathv, found.gl_pathc)) {
    std::error_code not_a_link;
    const fs::path target = fs::read_symlink(path, not_a_link);
    // /lib and its kin are links into /usr, and relative links inside them count on that.
    if (!not_a_link && path.parent_path() == "/") {
      Extend(command, {"--symlink", target, path});
    } else {
      // Left to itself, bubblewrap makes the folders above a mount private to their owner.
      Extend(command, {"--dir", path.parent_path(), "--ro-bind-try", path, path});
    }
  }
  globfree(&found);
}

Arguments NamespaceFlags(Confinement confinement) {
  if (confinement == Confinement::kDropRoot) {
    return {"--unshare-ipc",        "--unshare-pid", "--unshare-net", "--unshare-uts",
            "--unshare-cgroup-try", "--cap-drop",    "ALL",           "--cap-add",
            "CAP_SETUID",           "--cap-add",     "CAP_SETGID"};
  }
  return {"--unshare-all", "--unshare-user", "--disable-userns", "--cap-drop", "ALL", "--uid",
          Cat(kNobody),    "--gid",          Cat(kNobody)};
}

std::string AdviceFor(const fs::path& bubblewrap) {
  const Finished run =
      RunToEnd({.argv = {bubblewrap, "--version"}}, absl::Seconds(10)).value_or(Finished());
  const std::vector<std::string_view> words = Words(run.output);
  if (words.size() == 2 && strverscmp(std::string(words[1]).c_str(), "0.8") < 0) {
    return Cat(Printable(bubblewrap), " is version ", Printable(words[1]),
               ", which is too old. Install bubblewrap 0.8 or later");
  }
  return "Bubblewrap needs user namespaces. On Ubuntu 24.04, give bwrap an AppArmor profile that "
         "allows userns; elsewhere check sysctl user.max_user_namespaces; in Docker, use "
         "--privileged";
}

}  // namespace

absl::StatusOr<Sandbox> Sandbox::None(const fs::path& work) {
  RETURN_IF_ERROR(RaiseInheritedLimits({}));
  Sandbox sandbox;
  sandbox.work_ = work;
  ASSIGN_OR_RETURN(sandbox.supervisor_, FindHelper("run/sandbox/supervisor"));
  return sandbox;
}

absl::StatusOr<Sandbox> Sandbox::Find(const fs::path& work) {
  constexpr std::string_view kWayOut =
      "For programs that you trust, --no-sandbox runs them unconfined";
  ASSIGN_OR_RETURN(Sandbox sandbox, None(work));
  const char* path = std::getenv("PATH");
  const std::optional<fs::path> bubblewrap =
      FindProgram("bwrap", path != nullptr ? path : "/usr/bin");
  if (!bubblewrap)
    return CannotWork("no sandbox: bwrap is not on PATH. Install the package bubblewrap. ",
                      kWayOut);
  sandbox.bubblewrap_ = *bubblewrap;

  absl::Status failure;
  // Root inside another sandbox cannot change user, and has to use a user namespace after all.
  for (const Confinement confinement : {Confinement::kDropRoot, Confinement::kUserNamespace}) {
    if (confinement == Confinement::kDropRoot && geteuid() != 0) continue;
    sandbox.confinement_ = confinement;
    failure = Runner(sandbox, {.argv = {"/supervisor"}}).Run("").status();
    if (failure.ok()) return sandbox;
    if (absl::IsCancelled(failure)) return failure;
  }
  return CannotWork("no sandbox: ", MessageOf(failure), ". ", AdviceFor(*bubblewrap), ". ",
                    kWayOut);
}

Launch Sandbox::Command(const Job& job, const std::string& scratch) const {
  const bool confined = confinement_ != Confinement::kNone;
  Arguments environment = {"PATH=/usr/bin:/bin", "LANG=C.UTF-8", "HOME=" + scratch,
                           "TMPDIR=" + scratch};
  Extend(environment, job.environment);

  Arguments command;
  if (confined) {
    command = {bubblewrap_, "--as-pid-1", "--die-with-parent", "--new-session", "--clearenv"};
    Extend(command, NamespaceFlags(confinement_));
    Extend(command, {"--hostname", "sandbox", "--proc", "/proc", "--dev", "/dev", "--perms", "1777",
                     "--size", Cat(job.limits.file_bytes + job.given_bytes), "--tmpfs", "/tmp",
                     "--ro-bind", supervisor_, "/supervisor"});
    Extend(command, {"--dir", "/etc", "--dir", "/usr/bin", "--dir", "/usr/share"});
    for (const std::string& pattern : job.system_paths) AddSystemPath(pattern, command);
    for (const Mount& mount : job.mounts)
      Extend(command, {mount.writable ? "--bind" : "--ro-bind", mount.host, mount.inside});
    Extend(command, {"--remount-ro", "/dev", "--remount-ro", "/", "--chdir", "/"});
    for (const std::string& pair : environment) {
      Extend(command,
             {"--setenv", pair.substr(0, pair.find('=')), pair.substr(pair.find('=') + 1)});
    }
    command.emplace_back("/supervisor");
  } else {
    command.push_back(supervisor_);
  }
  Extend(command, {scratch, job.folder.empty() ? scratch : job.folder});
  Extend(command, job.argv);
  if (confined) return {.argv = command};
  return {.argv = command, .environment = environment, .inherits_environment = false};
}

}  // namespace crosscheck
