#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>

#include "absl/time/time.h"

namespace crosscheck {

bool WantsColour(int fd);

// "42s left".
std::string TimeUntil(absl::Time end);

// Lines on standard error that are redrawn in place on a terminal, and erased at the end.
// A log gets them plainly, every half minute. Safe to share between threads.
class Progress {
 public:
  explicit Progress(absl::Duration redraw = absl::Milliseconds(100));
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  // Whether Show would draw now, for lines that are costly to make.
  bool Due() const;
  void Show(std::string_view lines);
  void ShowCount(std::string_view label, uint64_t done, uint64_t total);

  // A line that stays.
  void Note(std::string_view line);

 private:
  void Replace(std::string_view text, size_t erasable_lines);

  const bool terminal_;
  const absl::Time start_;
  const absl::Duration interval_;
  std::atomic<int64_t> next_draw_ns_;
  std::mutex mutex_;
  size_t erasable_lines_ = 0;
};

}  // namespace crosscheck
