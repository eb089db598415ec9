#include "run/one_way_pipe.h"

#include <fcntl.h>
#include <sys/stat.h>

#include "base/files.h"

namespace crosscheck {
namespace {

// As in problemtools. Two programs that both write much before they read depend on it.
constexpr int kPipeBytes = 1 << 20;
constexpr size_t kPieceBytes = 64 << 10;

}  // namespace

absl::StatusOr<OneWayPipe> OneWayPipe::Open(bool is_relayed) {
  OneWayPipe pipe;
  for (Ends* ends : {&pipe.first_, &pipe.second_}) {
    std::array<int, 2> files = {};
    if (pipe2(files.data(), O_CLOEXEC) != 0) return CannotWork("pipe: ", ErrnoText());
    *ends = {Fd(files[0]), Fd(files[1])};
    // A program that runs as another user may open it again, as /dev/stdin.
    fchmod(files[0], 0666);
    if (ends == &pipe.first_) fcntl(files[0], F_SETPIPE_SZ, kPipeBytes);
    if (!is_relayed) return pipe;
  }
  fcntl(pipe.second_.writer.get(), F_SETFL, O_NONBLOCK);
  return pipe;
}

absl::Status OneWayPipe::StartWith(std::string_view bytes) const {
  return WriteAll(last().writer.get(), "a pipe", bytes);
}

void OneWayPipe::LetWriterClose() { first_.writer.Close(); }

void OneWayPipe::NoteReaderIsGone() {
  has_reader_ = false;
  pending_.clear();
}

std::array<pollfd, 2> OneWayPipe::Events() const {
  const bool takes = (second_.reader.is_open() || !has_reader_) && pending_.empty() && !is_at_end_;
  return {{{takes ? first_.reader.get() : -1, POLLIN, 0},
           {pending_.empty() ? -1 : second_.writer.get(), POLLOUT, 0}}};
}

std::string OneWayPipe::Pump(const pollfd& first_event) {
  std::string taken(first_event.revents != 0 ? kPieceBytes : 0, '\0');
  if (!taken.empty()) {
    const ssize_t got = read(first_.reader.get(), taken.data(), taken.size());
    is_at_end_ = got == 0;
    taken.resize(std::max<ssize_t>(0, got));
    if (has_reader_) pending_ = taken;
  }
  if (!pending_.empty())
    pending_.erase(
        0, std::max<ssize_t>(0, write(second_.writer.get(), pending_.data(), pending_.size())));
  if (is_at_end_) second_.writer.Close();
  return taken;
}

}  // namespace crosscheck
