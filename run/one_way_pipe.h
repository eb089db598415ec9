// One direction of a dialogue. We hold both ends, so that neither program sees the other go before
// we allow it, and neither gets SIGPIPE.
#pragma once

#include <poll.h>

#include <array>

#include "base/fd.h"
#include "base/status.h"

namespace crosscheck {

class OneWayPipe {
 public:
  // What is relayed passes through us, which is slower, but shows what was said.
  static absl::StatusOr<OneWayPipe> Open(bool is_relayed);

  // For the two programs.
  int writing_end() const { return first_.writer.get(); }
  int reading_end() const { return last().reader.get(); }

  // Puts a few bytes before all that the writer says.
  absl::Status StartWith(std::string_view bytes) const;

  // From now on, the reader sees the end of the file if the writer has closed it, or has ended.
  void LetWriterClose();
  // From now on, what is written is thrown away.
  void NoteReaderIsGone();

  // What to wait for before Pump, which returns what it took from the writer.
  std::array<pollfd, 2> Events() const;
  std::string Pump(const pollfd& first_event);

 private:
  struct Ends {
    Fd reader;
    Fd writer;
  };

  const Ends& last() const { return second_.reader.is_open() ? second_ : first_; }

  Ends first_;
  Ends second_;  // Of a relay.
  std::string pending_;
  bool has_reader_ = true;
  bool is_at_end_ = false;
};

}  // namespace crosscheck
