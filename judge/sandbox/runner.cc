// The judge's end of protocol.h.

#include <sys/socket.h>

#include <array>

#include "base/display.h"
#include "base/interrupt.h"
#include "judge/sandbox/sandbox.h"

namespace crosscheck {
namespace {

template <class Value>
std::string_view BytesOf(const Value& value) {
  return {reinterpret_cast<const char*>(&value), sizeof value};
}

}  // namespace

absl::StatusOr<Execution> Runner::Run(std::string_view input) {
  absl::StatusOr<Execution> run = Exchange(input);
  if (!run.ok() || run->spent) Stop();
  if (run.ok() && run->ending == Ending::kNotStarted) {
    return CannotWork("cannot start ", Printable(job_.argv[0]),
                      " in the sandbox: ", ErrnoText(run->code));
  }
  return run;
}

absl::StatusOr<Execution> Runner::Exchange(std::string_view input) {
  if (!process_) RETURN_IF_ERROR(Start());
  RETURN_IF_ERROR(Send(Cat(BytesOf(uint64_t{input.size()}), input)));
  RunReport report;
  RETURN_IF_ERROR(Receive(&report, sizeof report));
  if (std::max(report.output_bytes, report.error_bytes) > 2 * kOutputLimitBytes)
    return CannotWork("the supervisor's report is garbled");
  Execution run = {report, std::string(report.output_bytes, '\0'),
                   std::string(report.error_bytes, '\0')};
  RETURN_IF_ERROR(Receive(run.output.data(), run.output.size()));
  RETURN_IF_ERROR(Receive(run.errors.data(), run.errors.size()));
  return run;
}

absl::Status Runner::Start() {
  std::array<int, 2> ends = {};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    return CannotWork("socketpair: ", ErrnoText());
  channel_ = Fd(ends[0]);
  Fd far_end(ends[1]);
  // Waits wake up this often to look for Ctrl-C.
  const timeval patience = {0, 100'000};
  setsockopt(channel_.get(), SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);

  const fs::path scratch = FreshPath(sandbox_.work_);
  if (sandbox_.confinement() == Confinement::kNone)
    RETURN_IF_ERROR(MakeFolders(own_scratch_.emplace(scratch).path()));
  ASSIGN_OR_RETURN(complaints_, MemoryFile::Create());
  ASSIGN_OR_RETURN(Process process, Process::Start({.argv = sandbox_.Command(job_, scratch),
                                                    .input = far_end.get(),
                                                    .errors = complaints_->fd()}));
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
