#include "base/progress.h"

#include <sys/ioctl.h>

#include <cstdlib>

#include "absl/time/clock.h"
#include "base/display.h"
#include "base/files.h"

namespace crosscheck {
namespace {

bool IsTerminal(int fd) {
  const char* kind = std::getenv("TERM");
  return isatty(fd) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

size_t TerminalWidth() {
  winsize size = {};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 8 ? size.ws_col : 80;
}

}  // namespace

bool WantsColour(int fd) {
  const char* refusal = std::getenv("NO_COLOR");
  return IsTerminal(fd) && (refusal == nullptr || refusal[0] == '\0');
}

std::string TimeUntil(absl::Time end) {
  const absl::Duration left = std::max(end - absl::Now(), absl::Seconds(1));
  return Cat(absl::FormatDuration(absl::Ceil(left, absl::Seconds(1))), " left");
}

Progress::Progress(absl::Duration redraw)
    : terminal_(IsTerminal(STDERR_FILENO)),
      start_(absl::Now()),
      interval_(terminal_ ? redraw : absl::Seconds(30)),
      next_draw_ns_(absl::ToUnixNanos(start_ + interval_)) {}

bool Progress::Due() const { return absl::GetCurrentTimeNanos() >= next_draw_ns_; }

Progress::~Progress() { Replace("", 0); }

void Progress::Show(std::string_view lines) {
  const std::lock_guard lock(mutex_);
  if (!Due()) return;
  next_draw_ns_ = absl::ToUnixNanos(absl::Now() + interval_);
  // A line that wrapped could not be erased.
  const size_t width = terminal_ ? TerminalWidth() - 4 : 200;
  std::string text;
  for (const std::string_view line : Lines(lines)) Append(text, Head(line, 1, width), "\n");
  Replace(text, terminal_ ? Lines(lines).size() : 0);
}

void Progress::ShowCount(std::string_view label, uint64_t done, uint64_t total) {
  if (!Due()) return;
  constexpr size_t kBar = 20;
  const size_t filled = total == 0 ? kBar : std::min(done, total) * kBar / total;
  const std::string bar = Cat("[", std::string(filled, '#'), std::string(kBar - filled, '.'), "] ");
  Show(Cat(terminal_ ? bar : "", label, " ", WithCommas(done), " of ", WithCommas(total), "  ",
           done == 0 ? "" : TimeUntil(start_ + (absl::Now() - start_) / done * total)));
}

void Progress::Note(std::string_view line) {
  const std::lock_guard lock(mutex_);
  Replace(Cat(line, "\n"), 0);
}

void Progress::Replace(std::string_view text, size_t erasable_lines) {
  const std::string erase = erasable_lines_ == 0 ? "" : Cat("\r\x1b[", erasable_lines_, "A\x1b[J");
  WriteAll(STDERR_FILENO, "standard error", Cat(erase, text)).IgnoreError();
  erasable_lines_ = erasable_lines;
}

}  // namespace crosscheck
