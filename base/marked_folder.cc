#include "base/marked_folder.h"

#include "base/json.h"

namespace crosscheck {

absl::Status ClaimFolder(const fs::path& folder, const FolderKind& kind) {
  const fs::path marker = folder / kind.marker;
  if (!Exists(marker)) {
    const auto is_leftover = [](const fs::path& file) {
      return file.filename().native().starts_with(".partial-");
    };
    if (!std::ranges::all_of(ListFolder(folder), is_leftover)) {
      return BadInput(Printable(folder), ": holds other files and is not a ", kind.name,
                      " folder; give a new or empty --dir");
    }
    return WriteAtomically(marker, JsonText({{"format", kind.format}}));
  }
  ASSIGN_OR_RETURN(const std::string text, ReadFile(marker, 1));
  ASSIGN_OR_RETURN(const Json json, ParseJson(marker.native(), text));
  if (json.is_object() && json.contains("format") && json["format"] == kind.format)
    return absl::OkStatus();
  return BadInput(Printable(marker), ": this crosscheck reads ", kind.name, " format ", kind.format,
                  " only; a later release may have written it");
}

}  // namespace crosscheck
