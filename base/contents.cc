#include "base/contents.h"

#include <fcntl.h>

#include "base/display.h"
#include "base/sha256.h"
#include "base/temp_folder.h"

namespace crosscheck {

absl::StatusOr<std::string> Contents::Read(size_t max_bytes) const {
  if (file.empty()) return text.substr(0, max_bytes);
  ASSIGN_OR_RETURN(const Fd source, OpenForReading(file));
  return ReadUpTo(source.get(), file.native(), max_bytes);
}

std::string Contents::Digest() const {
  SHA2_CTX state;
  SHA256Init(&state);
  const absl::Status read = Stream([&](std::string_view piece) {
    SHA256Update(&state, reinterpret_cast<const uint8_t*>(piece.data()), piece.size());
    return absl::OkStatus();
  });
  std::array<char, SHA256_DIGEST_STRING_LENGTH> digest = {};
  return read.ok() ? SHA256End(&state, digest.data()) : "unreadable";
}

absl::Status Contents::SaveAs(const fs::path& path) const {
  if (file.empty()) return WriteAtomically(path, text);
  const RemovedLater partial(Cat(FreshPath(path.parent_path()), ".partial"));
  RETURN_IF_ERROR(WriteFile(partial.path(), ""));
  const Fd copy(open(partial.path().c_str(), O_WRONLY | O_CLOEXEC));
  RETURN_IF_ERROR(Stream(std::bind_front(WriteAll, copy.get(), path.native())));
  if (rename(partial.path().c_str(), path.c_str()) == 0) return absl::OkStatus();
  return BadInput("cannot write ", Printable(path), ": ", ErrnoText());
}

absl::Status Contents::Stream(const std::function<absl::Status(std::string_view)>& take) const {
  if (file.empty()) return take(text);
  ASSIGN_OR_RETURN(const Fd source, OpenForReading(file));
  while (true) {
    ASSIGN_OR_RETURN(const std::string piece, ReadUpTo(source.get(), file.native(), 256 << 10));
    if (piece.empty()) return absl::OkStatus();
    RETURN_IF_ERROR(take(piece));
  }
}

}  // namespace crosscheck
