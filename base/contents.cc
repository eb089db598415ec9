#include "base/contents.h"

namespace crosscheck {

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
