#include "run/sandbox/channel.h"

#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <cstring>

namespace crosscheck {
namespace {

uint64_t ReceiveSize() {
  uint64_t size = 0;
  Require(Receive(&size, sizeof size), "recv");
  return size;
}

}  // namespace

void Require(bool holds, const char* what) {
  if (holds) return;
  std::perror(what);
  _exit(1);
}

bool Receive(void* data, size_t size) {
  return size == 0 || recv(kChannel, data, size, MSG_WAITALL) == static_cast<ssize_t>(size);
}

std::string ReceivePart() {
  std::string part(ReceiveSize(), '\0');
  Require(Receive(part.data(), part.size()), "recv");
  return part;
}

void ReceivePartInto(int file) {
  static std::array<char, 65536> piece;
  const auto size = static_cast<off_t>(ReceiveSize());
  for (off_t done = 0; done < size;) {
    const off_t length = std::min<off_t>(piece.size(), size - done);
    Require(Receive(piece.data(), length), "recv");
    Require(pwrite(file, piece.data(), length, done) == length, "input file");
    done += length;
  }
  Require(ftruncate(file, size) == 0, "input file");
}

Streams ReceiveStreams() {
  Streams streams;
  char byte = 0;
  iovec data = {&byte, 1};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof streams)> room = {};
  msghdr message = {
      .msg_iov = &data, .msg_iovlen = 1, .msg_control = room.data(), .msg_controllen = room.size()};
  Require(
      recvmsg(kChannel, &message, MSG_CMSG_CLOEXEC) == 1 && message.msg_controllen == room.size(),
      "recvmsg");
  std::memcpy(&streams, CMSG_DATA(reinterpret_cast<cmsghdr*>(room.data())), sizeof streams);
  return streams;
}

void Send(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t sent = send(kChannel, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    Require(sent > 0, "send");
    bytes.remove_prefix(sent);
  }
}

}  // namespace crosscheck
