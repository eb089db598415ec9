// Usage: unpack ZIP FOLDER MAX_ENTRIES MAX_BYTES
// Stores entry N of the archive as FOLDER/N, so that no name in it ever reaches the file system.
// Prints each entry's name and why it was not stored (or nothing), each followed by a NUL.
// Exit 2 blames the archive, and 3 the machine. As a helper, it keeps libarchive's many libraries
// out of crosscheck's start-up, and its crashes out of a whole class's results.

#include <archive.h>
#include <archive_entry.h>

#include <array>
#include <clocale>
#include <fstream>
#include <iostream>
#include <memory>

#include "base/display.h"
#include "base/files.h"
#include "judge/limits.h"

namespace crosscheck {
namespace {

// Returns why the entry is not stored. Of a file that is too large, only enough is kept to tell.
absl::StatusOr<std::string> Store(archive* zip, archive_entry* entry, const fs::path& path,
                                  size_t& bytes_left) {
  if (archive_entry_filetype(entry) != AE_IFREG) return "a link or special file in an archive";
  if (archive_entry_is_encrypted(entry) != 0) return "protected by a password";
  std::ofstream file(path, std::ios::binary);
  std::array<char, 65536> chunk = {};
  bool nested = false;
  for (size_t stored = 0; nested || stored <= kMaxSourceBytes;) {
    const la_ssize_t got = archive_read_data(zip, chunk.data(), chunk.size());
    if (got < 0) return "damaged in the archive";
    if (got == 0) break;
    nested |= stored == 0 && std::string_view(chunk.data(), got).starts_with("PK");
    if (static_cast<size_t>(got) > bytes_left)
      return BadInput("it unpacks to more than the limit of ", kMaxUnpackedBytes >> 20, " MiB");
    bytes_left -= got;
    stored += got;
    file.write(chunk.data(), got);
  }
  file.close();
  if (!file) return CannotWork("cannot write ", path, ": ", ErrnoText());
  return "";
}

absl::Status Unpack(const char* path, const fs::path& folder, size_t max_entries,
                    size_t bytes_left) {
  const std::unique_ptr<archive, int (*)(archive*)> zip(archive_read_new(), archive_read_free);
  const auto damaged = [&] {
    const char* cause = archive_error_string(zip.get());
    return BadInput("it is damaged or not a zip archive",
                    cause != nullptr ? Cat(" (", cause, ")") : "");
  };
  // Only the reader that uses the central directory notices a download that was cut short.
  archive_read_support_format_zip_seekable(zip.get());
  if (archive_read_open_filename(zip.get(), path, 65536) != ARCHIVE_OK) return damaged();
  for (size_t entries = 0, files = 0;; ++entries) {
    archive_entry* entry = nullptr;
    const int result = archive_read_next_header(zip.get(), &entry);
    if (result == ARCHIVE_EOF) return absl::OkStatus();
    if (result < ARCHIVE_WARN) return damaged();
    if (entries == max_entries)
      return BadInput("it has more than the limit of ", WithCommas(kMaxArchiveEntries), " entries");
    if (archive_entry_filetype(entry) == AE_IFDIR) continue;
    const char* name = archive_entry_pathname(entry);
    ASSIGN_OR_RETURN(const std::string refusal,
                     Store(zip.get(), entry, folder / Cat(files++), bytes_left));
    std::cout << (name != nullptr ? name : Cat("entry-", files)) << '\0' << refusal << '\0';
  }
}

}  // namespace
}  // namespace crosscheck

int main(int argc, char** argv) {
  if (argc != 5) return 3;
  // In the C locale, libarchive drops names that are not ASCII.
  std::setlocale(LC_ALL, "C.UTF-8");
  const absl::Status status = crosscheck::Unpack(
      argv[1], argv[2], std::strtoull(argv[3], nullptr, 10), std::strtoull(argv[4], nullptr, 10));
  std::cerr << status.message();
  if (status.ok()) return std::cout.flush() ? 0 : 3;
  return absl::IsInvalidArgument(status) ? 2 : 3;
}
