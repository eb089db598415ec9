#include "intake/discover.h"

#include <set>

#include "base/display.h"
#include "base/interrupt.h"
#include "base/unicode.h"
#include "intake/archive.h"
#include "intake/archive_format.h"
#include "intake/tool_files.h"

namespace crosscheck {
namespace {

// Whatever code its text quotes.
bool IsDocument(const std::string& extension) {
  return IsOneOf(extension, Words(".md .html .htm .pdf .tex .json .xml .yaml .yml .csv .tsv "
                                  ".log .in .ans .out"));
}

// Why a file with this extension cannot be judged, though it may well be a submission.
std::string RefusalByExtension(const std::string& extension) {
  const auto among = [&](std::string_view list) { return IsOneOf(extension, Words(list)); };
  if (among(".ipynb .doc .docx .odt .rtf .pages"))
    return "a document; save the program in it as plain text";
  if (among(".h .hpp .hh .hxx .h++ .inl .tpp")) return "a header that no submission includes";
  if (among(".rb .hs .php .swift .scala .ml .ts .lua .pl .d .sh .jl .nim .zig .f .f90 .f95 .bas "
            ".vb")) {
    return Cat("no language is set up for ", extension, " files; add one in the settings file");
  }
  return "";
}

bool IsArchive(const std::string& extension, std::string_view bytes) {
  return IsOneOf(extension, Words(".zip .tar .7z .rar .tgz .gz .bz2 .tbz2 .xz .txz .zst")) ||
         (extension.empty() && StartsLikeArchive(bytes));
}

class Finder {
 public:
  Finder(const Languages& languages, const Language* forced, const fs::path& work,
         const std::string& encoding, const std::vector<std::string>& leave_out)
      : languages_(languages),
        forced_(forced),
        work_(work),
        encoding_(encoding),
        leave_out_(leave_out) {}

  absl::Status AddArgument(const fs::path& path) {
    std::error_code error;
    top_ = fs::canonical(path, error);
    if (error) return BadInput(Printable(path), ": ", error.message());
    const size_t before = found_.submissions.size() + repeats_;
    RETURN_IF_ERROR(AddPath(path));
    if (found_.submissions.size() + repeats_ == before)
      found_.empty_paths.push_back(Printable(path));
    return absl::OkStatus();
  }

  Discovery TakeResult() {
    for (Skipped& file : found_.skipped) {
      if (headers_.contains(file.path)) file = {file.path, std::string(kUsedHeader), false};
    }
    return std::move(found_);
  }

 private:
  absl::Status Skip(const std::string& shown, std::string_view reason, bool suspect = true) {
    found_.skipped.push_back({Printable(shown), Printable(reason), suspect});
    return absl::OkStatus();
  }

  // For what cannot be anybody's work.
  absl::Status Ignore(const std::string& shown, std::string_view reason) {
    return Skip(shown, reason, false);
  }

  absl::Status AddPath(const fs::path& path) {
    if (Interrupted()) return InterruptedError();
    std::error_code error;
    const auto is_it = [&](const std::string& other) {
      return !other.empty() && fs::equivalent(path, other, error);
    };
    if (std::ranges::any_of(leave_out_, is_it)) return absl::OkStatus();
    if (IsFolder(path)) return AddFolder(path);
    if (!fs::is_regular_file(path, error)) return Skip(path, "not a regular file");
    if (!seen_.insert(fs::absolute(path).lexically_normal()).second) {
      ++repeats_;
      return absl::OkStatus();
    }
    allowance_ = {};
    return AddFile(path, path, 0);
  }

  absl::Status AddFolder(const fs::path& folder) {
    if (access(folder.c_str(), R_OK | X_OK) != 0)
      return Skip(folder, Cat("cannot be read: ", ErrnoText()));
    const std::vector<fs::path> children = ListFolder(folder);
    if (children.empty()) return Skip(folder, kEmptyFolder);
    for (const fs::path& child : children) {
      std::error_code error;
      if (IsFolder(child) && IsToolFolder(child, Exists)) {
        RETURN_IF_ERROR(Ignore(child, kToolFolder));
      } else if (fs::is_symlink(child, error) &&
                 (IsFolder(child) ||
                  !fs::canonical(child, error).native().starts_with((top_ / "").native()))) {
        RETURN_IF_ERROR(Skip(
            child, "a link to a folder, or one that leads outside; name it directly to judge it"));
      } else {
        RETURN_IF_ERROR(AddPath(child));
      }
    }
    return absl::OkStatus();
  }

  absl::Status AddFile(const fs::path& shown, const fs::path& file, int nesting) {
    const std::string name = shown.filename();
    if (name.starts_with("._") || name == ".DS_Store") return Ignore(shown, "macOS metadata");
    if (name == "Thumbs.db" || name == "desktop.ini") return Ignore(shown, "Windows metadata");
    if (name.ends_with('~')) {
      const bool alone = !Neighbour(shown, name.substr(0, name.size() - 1), nesting);
      return Skip(shown, "an editor's backup", alone);
    }
    const absl::StatusOr<std::string> bytes = ReadSource(file);
    if (!bytes.ok()) return Skip(shown, Cat("cannot be read: ", MessageOf(bytes.status())));
    if (IsToolFile(shown, *bytes)) return Skip(shown, kToolFile);
    const std::string extension = Lower(shown.extension().native());
    if (IsArchive(extension, *bytes)) return AddArchive(shown, file, nesting + 1);
    if (extension == ".json") found_.documents.emplace(Printable(shown), file);

    const std::string text = PlainText(*bytes);
    const Language* language =
        forced_ != nullptr ? nullptr : LanguageByExtension(languages_, shown);
    // gcc takes a capital .C for C++, and Windows gives it to any C file.
    const Language* by_text = LanguageByText(languages_, text);
    if (language != nullptr && shown.extension() == ".C" && by_text != nullptr &&
        by_text->name == "cpp")
      language = by_text;
    if (language == nullptr) {
      const std::string refusal = RefusalByExtension(extension);
      if (refusal.starts_with("a header") && Neighbour(shown, name, nesting))
        found_.headers.emplace(Printable(shown), file);
      const bool forcible = forced_ != nullptr && refusal.starts_with("no language");
      if (!refusal.empty() && !forcible) return Skip(shown, refusal);
      if (Contains(text, {"\0", 1}) || IsDocument(extension)) return Skip(shown, "not source code");
      language = forced_ != nullptr ? forced_ : by_text;
      if (language == nullptr)
        return Skip(shown, "not source code in a known language; --language names one");
    }
    Submission submission = {Printable(shown), file, language};
    AddHeaders(shown, text, "", nesting, submission);
    found_.submissions.push_back(std::move(submission));
    return absl::OkStatus();
  }

  // Windows takes a backslash for a slash, and ignores letter case.
  fs::path AsSpelledThere(const fs::path& shown, const fs::path& header, int nesting) const {
    const fs::path name = ReplaceAll(header.native(), "\\", "/");
    const fs::path wanted = shown.parent_path() / name;
    std::vector<fs::path> others =
        nesting > 0 ? std::vector<fs::path>() : ListFolder(fs::absolute(wanted).parent_path());
    for (const auto& [path, file] : unpacked_) {
      if (nesting > 0 && path.parent_path() == wanted.parent_path()) others.push_back(path);
    }
    const auto same = [&](const fs::path& other) {
      return Lower(other.filename().native()) == Lower(name.filename().native());
    };
    const auto other = std::ranges::find_if(others, same);
    return other == others.end() ? name : name.parent_path() / other->filename();
  }

  // The file `name` in the folder of `shown`. A link must not lead out of that folder.
  std::optional<fs::path> Neighbour(const fs::path& shown, const fs::path& name,
                                    int nesting) const {
    const fs::path wanted = shown.parent_path() / name;
    if (nesting > 0) {
      const auto stored = unpacked_.find(wanted);
      return stored == unpacked_.end() ? std::nullopt : std::optional(stored->second);
    }
    std::error_code error;
    const fs::path folder = fs::canonical(fs::absolute(shown).parent_path(), error) / "";
    const bool inside = fs::canonical(wanted, error).native().starts_with(folder.native());
    return inside && fs::is_regular_file(wanted, error) ? std::optional(wanted) : std::nullopt;
  }

  void AddHeaders(const fs::path& shown, std::string_view text, const fs::path& from, int nesting,
                  Submission& submission) {
    for (const fs::path& header : IncludedHeaders(*submission.language, text, from)) {
      const fs::path name =
          Neighbour(shown, header, nesting) ? header : AsSpelledThere(shown, header, nesting);
      const std::optional<fs::path> file = Neighbour(shown, name, nesting);
      if (!file || !submission.beside.emplace(header, *file).second) continue;
      headers_.insert(Printable((shown.parent_path() / name)));
      AddHeaders(shown, SourceText(*file), header.parent_path(), nesting, submission);
    }
  }

  std::optional<fs::path> ToolFolderAbove(fs::path archive, const fs::path& entry) const {
    for (const fs::path& part : entry.parent_path().relative_path()) {
      archive /= part;
      if (IsToolFolder(archive, [&](const fs::path& path) { return unpacked_.contains(path); }))
        return archive;
    }
    return std::nullopt;
  }

  absl::Status AddArchive(const fs::path& shown, const fs::path& file, int nesting) {
    if (nesting > kMaxArchiveNesting)
      return Skip(shown,
                  Cat("archives are nested more than the limit of ", kMaxArchiveNesting, " deep"));
    ASSIGN_OR_RETURN(const Unpacked unpacked, Unpack(file, encoding_, work_, allowance_));
    if (!unpacked.refusal.empty())
      return Skip(shown, Cat("the archive is refused: ", unpacked.refusal));
    const std::vector<ArchiveEntry>& entries = unpacked.entries;
    if (entries.empty()) return Skip(shown, "an empty archive");
    const auto path_of = [&](const ArchiveEntry& entry) -> fs::path {
      return Cat(shown, entry.name.starts_with('/') ? "" : "/", entry.name);
    };
    for (const ArchiveEntry& entry : entries) {
      if (entry.refusal.empty()) unpacked_.emplace(path_of(entry), entry.file);
    }
    if (std::ranges::any_of(entries, [](const auto& e) { return ValidUtf8(e.name) != e.name; })) {
      found_.warnings.push_back(Cat(Printable(shown), " has names that are not UTF-8. ",
                                    "Give their code page with --archive-encoding, such as CP866, ",
                                    "GBK or SHIFT_JIS"));
    }
    std::set<fs::path> tool_folders;
    for (size_t i = 0; i < entries.size(); ++i) {
      const auto& [name, stored, refusal, is_link] = entries[i];
      const std::optional<fs::path> tool_folder = ToolFolderAbove(shown, name);
      if (tool_folder) {
        if (tool_folders.insert(*tool_folder).second)
          RETURN_IF_ERROR(Ignore(*tool_folder, kToolFolder));
      } else if (name.ends_with('/')) {
        const bool filled = i + 1 < entries.size() && entries[i + 1].name.starts_with(name);
        if (!filled) RETURN_IF_ERROR(Skip(path_of(entries[i]).parent_path(), kEmptyFolder));
      } else {
        RETURN_IF_ERROR(refusal.empty() ? AddFile(path_of(entries[i]), stored, nesting)
                                        : Skip(path_of(entries[i]), refusal));
      }
    }
    return absl::OkStatus();
  }

  const Languages& languages_;
  const Language* forced_;
  const fs::path& work_;
  const std::string& encoding_;
  const std::vector<std::string>& leave_out_;
  fs::path top_;
  std::set<fs::path> seen_;
  size_t repeats_ = 0;
  UnpackAllowance allowance_;
  std::map<fs::path, fs::path> unpacked_;  // Where each file of an archive was stored.
  std::set<std::string> headers_;
  Discovery found_;
};

}  // namespace

std::string WithoutArchiveExtension(const std::string& name) {
  const std::string extension = Lower(fs::path(name).extension().native());
  if (!IsArchive(extension, "")) return name;
  return WithoutArchiveExtension(name.substr(0, name.size() - extension.size()));
}

absl::StatusOr<Discovery> Discover(const std::vector<std::string>& paths,
                                   const Languages& languages, const Language* forced,
                                   const fs::path& work, const std::string& archive_encoding,
                                   const std::vector<std::string>& leave_out) {
  Finder finder(languages, forced, work, archive_encoding, leave_out);
  for (const std::string& path : paths) RETURN_IF_ERROR(finder.AddArgument(path));
  return finder.TakeResult();
}

}  // namespace crosscheck
