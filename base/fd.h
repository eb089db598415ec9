#pragma once

#include <unistd.h>

#include <utility>

namespace crosscheck {

// Owns a file descriptor.
class Fd {
 public:
  Fd() = default;
  explicit Fd(int number) : number_(number) {}
  Fd(Fd&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Fd& operator=(Fd&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Fd() { Close(); }

  int get() const { return number_; }
  bool is_open() const { return number_ >= 0; }
  bool Close() { return !is_open() || close(std::exchange(number_, -1)) == 0; }

 private:
  int number_ = -1;
};

}  // namespace crosscheck
