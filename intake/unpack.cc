// Usage: unpack ARCHIVE FOLDER MAX_ENTRIES MAX_BYTES [ENCODING [whole]]
// Stores entry N of the archive as FOLDER/N, so that no name in it ever reaches the file system.
// Prints each entry's name and why it was not stored (or nothing), each followed by a NUL. A
// folder's name ends with a slash. Exit 2 blames the archive, 3 the machine and 4 the encoding.
// With `whole`, large files are not cut, and a link is stored as a file that holds its target.
// As a helper, it keeps libarchive's many libraries out of crosscheck's start-up, and its crashes
// out of a whole class's results.

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>
#include <iconv.h>
#include <sys/stat.h>
#include <zlib.h>

#include <array>
#include <clocale>
#include <fstream>
#include <iostream>
#include <map>
#include <memory>

#include "base/display.h"
#include "base/files.h"
#include "base/limits.h"
#include "base/unicode.h"
#include "intake/archive_format.h"

namespace crosscheck {
namespace {

using Reader = std::unique_ptr<archive, int (*)(archive*)>;

struct Request {
  const char* path;
  fs::path folder;
  size_t max_entries;
  size_t max_bytes;
  const char* encoding;
  bool whole;
};

// libarchive tells its errors apart by their words alone.
std::string Trouble(archive* reader) {
  const char* error = archive_error_string(reader);
  const std::string cause = error != nullptr ? error : "no cause is given";
  const auto says = [&](std::string_view words) { return Contains(Lower(cause), words); };
  if (says("crypt") || says("passphrase")) return "protected by a password";
  if (says("unrecognized")) return "damaged, or not a zip, 7z, rar or tar archive";
  const bool unsupported = says("unsupported") || says("not supported") || says("support unavail");
  return Cat(unsupported ? "packed by an unsupported compression method" : "damaged", " (",
             Trim(cause), ")");
}

// Returns why the entry is not stored. Of a file that is too large, only enough is kept to tell.
absl::StatusOr<std::string> Store(archive* reader, archive_entry* entry, const fs::path& path,
                                  const Request& request, size_t& bytes_left) {
  if (const char* target = archive_entry_symlink(entry); request.whole && target != nullptr) {
    RETURN_IF_ERROR(WriteFile(path, target));
    return std::string(kLinkMark);
  }
  if (archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry) != nullptr)
    return "a link or special file in an archive";
  if (archive_entry_is_encrypted(entry) != 0) return "protected by a password";
  std::ofstream file(path, std::ios::binary);
  std::array<char, 65536> chunk = {};
  bool whole = request.whole;
  for (size_t stored = 0; whole || stored <= kMaxSourceBytes;) {
    const la_ssize_t got = archive_read_data(reader, chunk.data(), chunk.size());
    // The file may be a part of a program, which must not be judged without it.
    if (got < 0 && Trouble(reader).starts_with("damaged"))
      return BadInput("it is ", Trouble(reader));
    if (got < 0) return Trouble(reader);
    if (got == 0) break;
    whole |= stored == 0 && StartsLikeArchive(std::string_view(chunk.data(), got));
    if (static_cast<size_t>(got) > bytes_left)
      return BadInput("it unpacks to more than the limit of ",
                      WithCommas((request.whole ? kMaxPackageBytes : kMaxUnpackedBytes) >> 20),
                      " MiB");
    bytes_left -= got;
    stored += got;
    file.write(chunk.data(), got);
  }
  file.close();
  if (!file) return CannotWork("cannot write ", path, ": ", ErrnoText());
  // It tells which of two attempts is the later.
  const timespec changed = {archive_entry_mtime(entry), 0};
  utimensat(AT_FDCWD, path.c_str(), std::array{changed, changed}.data(), 0);
  return "";
}

void SupportCompressors(archive* reader) {
  for (const auto support : {archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
                             archive_read_support_filter_xz, archive_read_support_filter_zstd})
    support(reader);
}

absl::StatusOr<Reader> Open(const char* path, const char* encoding) {
  ASSIGN_OR_RETURN(const Fd file, OpenForReading(path));
  ASSIGN_OR_RETURN(const std::string start, ReadUpTo(file.get(), path, 512));
  Reader reader(archive_read_new(), archive_read_free);
  // The zip reader looks at the end of a file, where any archive may hold a pupil's zip.
  if (StartsLikeArchive(start) && !start.starts_with("PK")) {
    for (const auto support : {archive_read_support_format_tar, archive_read_support_format_7zip,
                               archive_read_support_format_rar, archive_read_support_format_rar5})
      support(reader.get());
    SupportCompressors(reader.get());
  } else if (start.starts_with("PK") && EndsWithAnotherZip(file.get(), FileSize(path))) {
    return BadInput("it is damaged (it was cut short)");
  } else {
    // Only the reader that uses the central directory notices a download that was cut short.
    archive_read_support_format_zip_seekable(reader.get());
  }
  // Formats that always name their encoding have no such option.
  if (encoding != nullptr) archive_read_set_option(reader.get(), nullptr, "hdrcharset", encoding);
  if (archive_read_open_filename(reader.get(), path, 65536) == ARCHIVE_OK) return reader;
  return BadInput("it is ", Trouble(reader.get()));
}

// libarchive does not hold gzip's data against its checksum.
absl::Status CheckGzip(const char* path) {
  const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(gzopen(path, "rb"), gzclose);
  if (!file || gzdirect(file.get()) != 0) return absl::OkStatus();
  std::array<char, 65536> chunk = {};
  while (gzread(file.get(), chunk.data(), chunk.size()) > 0) continue;
  int error = Z_OK;
  gzerror(file.get(), &error);
  return error == Z_OK ? absl::OkStatus()
                       : BadInput("it is damaged (its checksum is wrong, or it was cut short)");
}

// libarchive takes a tar that stops between two files for a whole one, and a wiped header for its
// end. It also stops before a compressor's checksum.
absl::Status CheckEndOfTar(archive* tar, const char* path) {
  if ((archive_format(tar) & ARCHIVE_FORMAT_BASE_MASK) != ARCHIVE_FORMAT_TAR)
    return absl::OkStatus();
  const int64_t end = archive_read_header_position(tar);
  if (archive_filter_bytes(tar, 0) == end) return BadInput("it is damaged (it was cut short)");
  const Reader reader(archive_read_new(), archive_read_free);
  SupportCompressors(reader.get());
  archive_read_support_format_raw(reader.get());
  archive_entry* entry = nullptr;
  if (archive_read_open_filename(reader.get(), path, 65536) != ARCHIVE_OK ||
      archive_read_next_header(reader.get(), &entry) != ARCHIVE_OK)
    return BadInput("it is ", Trouble(reader.get()));
  std::array<char, 65536> chunk = {};
  for (int64_t place = 0;;) {
    const la_ssize_t got = archive_read_data(reader.get(), chunk.data(), chunk.size());
    if (got < 0) return BadInput("it is ", Trouble(reader.get()));
    if (got == 0) return CheckGzip(path);
    if (std::string_view(chunk.data(), got)
            .find_first_not_of('\0', std::max<int64_t>(0, end - place)) != std::string_view::npos)
      return BadInput("it is damaged (there is more after its end)");
    place += got;
  }
}

// The names as they are stored, unless all of them are UTF-8. A class mixes archives of both kinds.
absl::StatusOr<std::vector<std::string>> NamesInCodePage(const Request& request) {
  std::vector<std::string> names;
  if (request.encoding == nullptr) return names;
  ASSIGN_OR_RETURN(const Reader reader, Open(request.path, nullptr));
  for (archive_entry* entry = nullptr; names.size() <= request.max_entries;) {
    const int result = archive_read_next_header(reader.get(), &entry);
    if (result != ARCHIVE_OK && result != ARCHIVE_WARN) break;
    const char* name = archive_entry_pathname(entry);
    names.emplace_back(name != nullptr ? name : "");
  }
  if (std::ranges::all_of(names, [](const std::string& name) { return ValidUtf8(name) == name; }))
    names.clear();
  return names;
}

absl::Status Unpack(const Request& request) {
  ASSIGN_OR_RETURN(const std::vector<std::string> stored_names, NamesInCodePage(request));
  ASSIGN_OR_RETURN(const Reader reader,
                   Open(request.path, stored_names.empty() ? nullptr : request.encoding));
  std::map<std::string, fs::path> stored;
  size_t bytes_left = request.max_bytes;
  for (size_t number = 0;; ++number) {
    archive_entry* entry = nullptr;
    const int result = archive_read_next_header(reader.get(), &entry);
    if (result == ARCHIVE_EOF) return CheckEndOfTar(reader.get(), request.path);
    if (result != ARCHIVE_OK && result != ARCHIVE_WARN)
      return BadInput("it is ", Trouble(reader.get()));
    if (number == request.max_entries)
      return BadInput("it has more than the limit of ",
                      WithCommas(request.whole ? kMaxPackageFiles : kMaxArchiveEntries),
                      " entries");
    const char* given = archive_entry_pathname(entry);
    std::string name = given != nullptr ? given : "";
    // The wrong code page must not cost a pupil's name.
    if ((name.empty() || result == ARCHIVE_WARN) && number < stored_names.size())
      name = stored_names[number];
    if (name.empty()) name = Cat("entry-", number + 1);
    const fs::path file = request.folder / Cat(number);
    const char* twin = archive_entry_hardlink(entry);
    std::string refusal;
    if (archive_entry_filetype(entry) == AE_IFDIR) {
      if (!name.ends_with('/')) name += '/';
    } else if (twin != nullptr && stored.contains(twin)) {
      if (link(stored[twin].c_str(), file.c_str()) != 0) refusal = "a hard link in an archive";
    } else {
      ASSIGN_OR_RETURN(refusal, Store(reader.get(), entry, file, request, bytes_left));
      if (refusal.empty()) stored[name] = file;
    }
    std::cout << name << '\0' << refusal << '\0';
  }
}

}  // namespace
}  // namespace crosscheck

int main(int argc, char** argv) {
  if (argc < 5 || argc > 7) return 3;
  // In the C locale, libarchive drops names that are not ASCII.
  std::setlocale(LC_ALL, "C.UTF-8");
  const char* encoding = argc > 5 && *argv[5] != '\0' ? argv[5] : nullptr;
  if (encoding != nullptr && reinterpret_cast<intptr_t>(iconv_open("UTF-8", encoding)) == -1)
    return 4;
  const absl::Status status = crosscheck::Unpack(
      {argv[1], argv[2], std::strtoull(argv[3], nullptr, 10), std::strtoull(argv[4], nullptr, 10),
       encoding, argc > 6 && std::string_view(argv[6]) == "whole"});
  std::cerr << status.message();
  if (status.ok()) return std::cout.flush() ? 0 : 3;
  return absl::IsInvalidArgument(status) ? 2 : 3;
}
