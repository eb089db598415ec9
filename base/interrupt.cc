#include "base/interrupt.h"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <ctime>

#include "absl/time/clock.h"

namespace crosscheck {
namespace {

std::atomic<time_t> interrupted_at = 0;
std::atomic<int64_t> deadline_ns = INT64_MAX;

void OnSignal(int number) {
  // timeout(1) sends its signal twice within an instant, which is still one request.
  const time_t now = time(nullptr);
  time_t first = 0;
  if (!interrupted_at.compare_exchange_strong(first, now) && number == SIGINT && now > first + 1) {
    _exit(130);
  }
}

}  // namespace

void CatchInterrupts() {
  struct sigaction action = {};
  action.sa_handler = OnSignal;
  action.sa_flags = SA_RESTART;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  // nohup has asked for SIGHUP to stay ignored.
  struct sigaction hangup = {};
  sigaction(SIGHUP, nullptr, &hangup);
  if (hangup.sa_handler != SIG_IGN) sigaction(SIGHUP, &action, nullptr);
}

bool InterruptedBySignal() { return interrupted_at != 0; }

bool Interrupted() {
  return InterruptedBySignal() ||
         (deadline_ns != INT64_MAX && absl::GetCurrentTimeNanos() >= deadline_ns);
}

Deadline::Deadline(absl::Time time) : outer_ns_(deadline_ns) {
  deadline_ns = std::min(outer_ns_, absl::ToUnixNanos(time));
}

Deadline::~Deadline() { deadline_ns = outer_ns_; }

}  // namespace crosscheck
