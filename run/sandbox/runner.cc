// The judge's end of protocol.h.

#include <sys/socket.h>

#include <array>
#include <cstring>

#include "base/display.h"
#include "base/interrupt.h"
#include "run/sandbox/inherited_limits.h"
#include "run/sandbox/sandbox.h"

namespace crosscheck {
namespace {

template <class Value>
std::string_view BytesOf(const Value& value) {
  return {reinterpret_cast<const char*>(&value), sizeof value};
}

}  // namespace

absl::StatusOr<Execution> Runner::Run(std::string_view input) {
  return Invoke({{std::string(input)}});
}

absl::StatusOr<Execution> Runner::Invoke(const Invocation& invocation) {
  RETURN_IF_ERROR(Begin(invocation, std::nullopt));
  return Finish(invocation);
}

absl::StatusOr<Execution> Runner::Finish(const Invocation& invocation) {
  absl::StatusOr<Execution> run = ReceiveRun(invocation);
  is_busy_ = false;
  if (!run.ok() || (run->spent && !invocation.keeps_scratch)) Stop();
  if (run.ok() && run->ending == Ending::kNotStarted) {
    return CannotWork("cannot start ", Printable(job_.argv[0]),
                      " in the sandbox: ", ErrnoText(run->code));
  }
  return run;
}

absl::Status Runner::Begin(const Invocation& invocation, const std::optional<Streams>& streams) {
  if (std::exchange(is_busy_, true)) Stop();
  int64_t given_bytes = 0;
  for (const auto& [name, contents] : invocation.given_files)
    given_bytes += static_cast<int64_t>(contents.size()) + getpagesize();
  if (given_bytes > job_.given_bytes) {
    Stop();
    job_.given_bytes = std::max<int64_t>(2 * given_bytes, 1 << 20);
  }
  if (!process_) RETURN_IF_ERROR(Start());
  RETURN_IF_ERROR(SendRequest(invocation, streams.has_value()));
  return streams ? SendStreams(*streams) : absl::OkStatus();
}

absl::Status Runner::SendStreams(const Streams& streams) {
  char byte = 0;
  iovec data = {&byte, 1};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof streams)> room = {};
  auto* header = new (room.data()) cmsghdr{CMSG_LEN(sizeof streams), SOL_SOCKET, SCM_RIGHTS};
  std::memcpy(CMSG_DATA(header), &streams, sizeof streams);
  const msghdr message = {
      .msg_iov = &data, .msg_iovlen = 1, .msg_control = room.data(), .msg_controllen = room.size()};
  return TEMP_FAILURE_RETRY(sendmsg(channel_.get(), &message, MSG_NOSIGNAL)) == 1 ? absl::OkStatus()
                                                                                  : Broken();
}

absl::StatusOr<Execution> Runner::ReceiveRun(const Invocation& invocation) {
  RunReport report;
  RETURN_IF_ERROR(Receive(&report, sizeof report));
  Execution run = {report};
  RETURN_IF_ERROR(ReceiveText(report.output_bytes, run.output));
  RETURN_IF_ERROR(ReceiveText(report.error_bytes, run.errors));
  for (const std::string& name : invocation.wanted_files) {
    uint64_t size = 0;
    RETURN_IF_ERROR(Receive(&size, sizeof size));
    if (size == 0) run.empty_files.push_back(name);
    if (size > 0 && size != kNoFile) RETURN_IF_ERROR(ReceiveText(size, run.files[name]));
  }
  return run;
}

// Small parts go out together, since each message wakes the supervisor.
absl::Status Runner::SendRequest(const Invocation& invocation, bool has_streams) {
  constexpr size_t kMostPendingBytes = 64 << 10;
  std::string pending(
      BytesOf(RunRequest{invocation.arguments.size(), invocation.given_files.size(),
                         invocation.wanted_files.size(), invocation.in_scratch, has_streams}));
  const auto add = [&](const Contents& part) {
    uint64_t left = part.size();
    pending += BytesOf(left);
    RETURN_IF_ERROR(part.Stream([&](std::string_view piece) {
      pending += piece.substr(0, left);
      left -= std::min(left, piece.size());
      return pending.size() < kMostPendingBytes ? absl::OkStatus()
                                                : Send(std::exchange(pending, ""));
    }));
    return left == 0 ? absl::OkStatus()
                     : CannotWork(Printable(part.file), " changed while it was read");
  };
  RETURN_IF_ERROR(add(invocation.input));
  for (const std::string& word : invocation.arguments) RETURN_IF_ERROR(add({word}));
  for (const auto& [name, contents] : invocation.given_files) {
    RETURN_IF_ERROR(add({name}));
    RETURN_IF_ERROR(add(contents));
  }
  for (const std::string& name : invocation.wanted_files) RETURN_IF_ERROR(add({name}));
  return Send(pending);
}

absl::Status Runner::ReceiveText(uint64_t size, std::string& text) {
  if (size > job_.limits.output_bytes + kOutputLimitBytes)
    return CannotWork("the supervisor's report is garbled");
  text.resize(size);
  return Receive(text.data(), size);
}

absl::Status Runner::Start() {
  RETURN_IF_ERROR(RaiseInheritedLimits(job_.limits));
  std::array<int, 2> ends = {};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    return CannotWork("socketpair: ", ErrnoText());
  channel_ = Fd(ends[0]);
  Fd far_end(ends[1]);
  // Waits wake up this often to look for Ctrl-C.
  const timeval patience = {0, 100'000};
  setsockopt(channel_.get(), SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);

  if (sandbox_.confinement() == Confinement::kNone)
    RETURN_IF_ERROR(MakeFolders(own_scratch_.emplace(scratch()).path()));
  ASSIGN_OR_RETURN(complaints_, MemoryFile::Create());
  Launch launch = sandbox_.Command(job_, scratch());
  launch.input = far_end.get();
  launch.errors = complaints_->fd();
  ASSIGN_OR_RETURN(Process process, Process::StartForAnyThread(launch));
  process_.emplace(std::move(process));
  far_end.Close();

  job_.limits.confinement = sandbox_.confinement();
  RETURN_IF_ERROR(Send(BytesOf(job_.limits)));
  char ready = 0;
  return Receive(&ready, 1);
}

// The supervisor kills its program and ends when we hang up. Waiting for that leaves no orphan.
void Runner::Stop() {
  channel_.Close();
  if (process_) process_->Wait(absl::Seconds(5));
  process_.reset();
  own_scratch_.reset();
}

absl::Status Runner::Send(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t sent =
        TEMP_FAILURE_RETRY(send(channel_.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL));
    if (sent < 0) return Broken();
    bytes.remove_prefix(sent);
  }
  return absl::OkStatus();
}

absl::Status Runner::Receive(void* data, size_t size) {
  for (size_t done = 0; done < size;) {
    if (Interrupted()) return InterruptedError();
    const ssize_t got = recv(channel_.get(), static_cast<char*>(data) + done, size - done, 0);
    if (got < 0 && (errno == EAGAIN || errno == EINTR)) continue;
    if (got <= 0) return Broken();
    done += got;
  }
  return absl::OkStatus();
}

absl::Status Runner::Broken() {
  Stop();
  if (Interrupted()) return InterruptedError();
  const std::string complaint = complaints_ ? complaints_->Contents() : "";
  return CannotWork("the sandbox stopped", complaint.empty() ? "" : ": ",
                    Printable(Trim(complaint)));
}

}  // namespace crosscheck
