#include "intake/archive.h"

#include "base/display.h"
#include "base/helpers.h"
#include "base/temp_folder.h"
#include "intake/archive_format.h"

namespace crosscheck {

absl::StatusOr<Unpacked> Unpack(const fs::path& archive, const std::string& encoding,
                                const fs::path& work, UnpackAllowance& allowance) {
  ASSIGN_OR_RETURN(const fs::path helper, FindHelper("intake/unpack"));
  const fs::path folder = FreshPath(work);
  RETURN_IF_ERROR(MakeFolders(folder));
  Launch launch = {.argv = {helper, archive, folder, Cat(allowance.entries), Cat(allowance.bytes)}};
  Extend(launch.argv, {encoding, allowance.whole ? "whole" : "sources"});
  const absl::StatusOr<Finished> run = RunToEnd(launch, absl::Minutes(allowance.whole ? 30 : 2));
  if (absl::IsDeadlineExceeded(run.status())) return Unpacked{{}, "it takes too long to unpack"};
  RETURN_IF_ERROR(run.status());
  if (run->exit_code == 4) {
    return BadInput("--archive-encoding: there is no code page ", Quoted(encoding),
                    "; `iconv --list` prints them");
  }
  if (run->exit_code == 3 || run->exit_code == 127) {
    return CannotWork("cannot unpack ", Printable(archive),
                      " (with the package libarchive13): ", Printable(Trim(run->errors)));
  }
  // A refused archive uses up the allowance too, or many bombs in one would each get all of it.
  for (const fs::path& stored : ListFolder(folder))
    allowance.bytes -= std::min(allowance.bytes, FileSize(stored));
  const std::vector<std::string_view> fields = Split(run->output, '\0');
  allowance.entries -= std::min(allowance.entries, fields.size() / 2);
  if (run->exit_code != 0) {
    RemoveTree(folder);
    return Unpacked{{}, run->errors.empty() ? "it crashes the reader" : run->errors};
  }
  Unpacked unpacked;
  for (size_t i = 0; i < fields.size() / 2; ++i) {
    // `tar cf class.tar .` starts every name so.
    std::string_view name = fields[2 * i];
    while (name.starts_with("./")) name.remove_prefix(2);
    const bool is_link = fields[2 * i + 1] == kLinkMark;
    if (!name.empty())
      unpacked.entries.emplace_back(std::string(name), folder / Cat(i),
                                    std::string(is_link ? "" : fields[2 * i + 1]), is_link);
  }
  std::ranges::sort(unpacked.entries, {},
                    [](const ArchiveEntry& entry) { return std::tie(entry.name, entry.file); });
  return unpacked;
}

bool IsWithin(const fs::path& path, const fs::path& folder) {
  std::error_code error;
  const fs::path real = fs::weakly_canonical(path, error) / "";
  return !error && real.native().starts_with((folder / "").native());
}

// Files come before links, so that nothing is written through one.
absl::Status LayOutArchive(const fs::path& archive, const fs::path& work, const fs::path& folder) {
  const std::string shown = Printable(archive);
  UnpackAllowance allowance = {kMaxPackageFiles, kMaxPackageBytes, true};
  ASSIGN_OR_RETURN(const Unpacked unpacked, Unpack(archive, "", work, allowance));
  if (!unpacked.refusal.empty())
    return BadInput(shown, ": not a folder, and as an archive ", unpacked.refusal);
  for (const bool links : {false, true}) {
    for (const ArchiveEntry& entry : unpacked.entries) {
      if (entry.is_link != links || entry.name.ends_with('/')) continue;
      const fs::path path = folder / entry.name;
      const auto refuse = [&](std::string_view why) {
        return BadInput(shown, "/", Printable(entry.name), ": ", Printable(why));
      };
      if (!entry.refusal.empty()) return refuse(entry.refusal);
      if (IsOneOf("..", fs::path(entry.name)) || !IsWithin(path.parent_path(), folder))
        return refuse("this name leads outside the archive");
      if (Exists(path) || IsLink(path)) return refuse("this name is in the archive twice");
      std::error_code error;
      fs::create_directories(path.parent_path(), error);
      if (!links) fs::rename(entry.file, path, error);
      if (links) fs::create_symlink(ReadFile(entry.file, 1).value_or(""), path, error);
      if (error) return refuse(error.message());
    }
  }
  return absl::OkStatus();
}

}  // namespace crosscheck
