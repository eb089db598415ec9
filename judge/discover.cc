#include "judge/discover.h"

#include <set>

#include "base/display.h"
#include "base/helpers.h"
#include "base/interrupt.h"
#include "base/temp_folder.h"
#include "base/unicode.h"
#include "judge/limits.h"

namespace crosscheck {
namespace {

// Whatever code its text quotes.
bool IsDocument(const std::string& extension) {
  return IsOneOf(extension, Words(".md .html .htm .pdf .rtf .tex .json .xml .yaml .yml .csv .tsv "
                                  ".log .in .ans .out .h .hpp"));
}

// Why a file with this extension cannot be judged, though it may well be a submission.
std::string RefusalByExtension(const std::string& extension) {
  const auto among = [&](std::string_view list) { return IsOneOf(extension, Words(list)); };
  if (among(".ipynb .doc .docx .odt")) return "a document; save the program in it as plain text";
  if (among(".rar .7z .tar .gz .tgz .xz .bz2"))
    return "only zip archives are read; unpack it first";
  if (among(".kt .cs .rb .hs .php .swift .scala .ml .ts .lua .pl .d .sh .jl .nim .zig")) {
    return Cat("no language is set up for ", extension, " files; add one in the settings file");
  }
  return "";
}

// Folders that tools make, which may hold thousands of files and copies of the sources.
bool IsToolFolder(const fs::path& name) {
  return IsOneOf(name.native(),
                 Words(".git .svn .hg .idea .vscode .vs .venv __MACOSX __pycache__ node_modules"));
}

class Finder {
 public:
  Finder(const Languages& languages, const Language* forced, const fs::path& work)
      : languages_(languages), forced_(forced), work_(work) {}

  absl::Status AddArgument(const fs::path& path) {
    std::error_code error;
    top_ = fs::canonical(path, error);
    if (error) return BadInput(Printable(path.native()), ": ", error.message());
    const size_t before = found_.submissions.size() + repeats_;
    RETURN_IF_ERROR(AddPath(path));
    if (found_.submissions.size() + repeats_ == before)
      found_.empty_paths.push_back(Printable(path.native()));
    return absl::OkStatus();
  }

  Discovery TakeResult() { return std::move(found_); }

 private:
  absl::Status Skip(const std::string& shown, std::string_view reason, bool suspect = true) {
    found_.skipped.push_back({Printable(shown), Printable(reason), suspect});
    return absl::OkStatus();
  }

  absl::Status Ignore(const std::string& shown, std::string_view reason) {
    return Skip(shown, reason, false);
  }

  absl::Status AddPath(const fs::path& path) {
    if (Interrupted()) return InterruptedError();
    std::error_code error;
    if (IsFolder(path)) return AddFolder(path);
    if (!fs::is_regular_file(path, error)) return Skip(path, "not a regular file");
    if (!seen_.insert(fs::absolute(path).lexically_normal()).second) {
      ++repeats_;
      return absl::OkStatus();
    }
    entries_left_ = kMaxArchiveEntries;
    bytes_left_ = kMaxUnpackedBytes;
    return AddFile(path, path, 0);
  }

  absl::Status AddFolder(const fs::path& folder) {
    if (access(folder.c_str(), R_OK | X_OK) != 0)
      return Skip(folder, Cat("cannot be read: ", ErrnoText()));
    for (const fs::path& child : ListFolder(folder)) {
      std::error_code error;
      if (fs::is_symlink(child, error) &&
          (IsFolder(child) ||
           !fs::canonical(child, error).native().starts_with((top_ / "").native()))) {
        RETURN_IF_ERROR(Skip(
            child, "a link to a folder, or one that leads outside; name it directly to judge it"));
      } else if (IsToolFolder(child.filename())) {
        RETURN_IF_ERROR(Ignore(child, "a folder made by a tool"));
      } else {
        RETURN_IF_ERROR(AddPath(child));
      }
    }
    return absl::OkStatus();
  }

  absl::Status AddFile(const fs::path& shown, const fs::path& file, int nesting) {
    const std::string name = shown.filename();
    if (name.starts_with("._") || name == ".DS_Store") return Ignore(shown, "macOS metadata");
    if (name.ends_with('~')) return Ignore(shown, "an editor's backup");
    const absl::StatusOr<std::string> bytes = ReadSource(file);
    if (!bytes.ok()) return Skip(shown, Cat("cannot be read: ", MessageOf(bytes.status())));
    const std::string extension = Lower(shown.extension().native());
    if (extension == ".zip" || (extension.empty() && bytes->starts_with("PK\3\4")))
      return AddArchive(shown, file, nesting + 1);

    const Language* language =
        forced_ != nullptr ? nullptr : LanguageByExtension(languages_, shown);
    if (language == nullptr) {
      const std::string text = PlainText(*bytes);
      const std::string refusal = forced_ == nullptr ? RefusalByExtension(extension) : "";
      if (!refusal.empty()) return Skip(shown, refusal);
      if (Contains(text, {"\0", 1}) || IsDocument(extension))
        return Ignore(shown, "not source code");
      language = forced_ != nullptr ? forced_ : LanguageByText(languages_, text);
      if (language == nullptr) return Ignore(shown, "not source code in a known language");
    }
    found_.submissions.push_back({Printable(shown.native()), file, language});
    return absl::OkStatus();
  }

  absl::Status AddArchive(const fs::path& shown, const fs::path& file, int nesting) {
    if (nesting > kMaxArchiveNesting)
      return Skip(shown,
                  Cat("archives are nested more than the limit of ", kMaxArchiveNesting, " deep"));
    ASSIGN_OR_RETURN(const fs::path helper, FindHelper("judge/unpack"));
    const fs::path folder = FreshPath(work_);
    RETURN_IF_ERROR(MakeFolders(folder));
    const absl::StatusOr<Finished> run = RunToEnd(
        {.argv = {helper, file, folder, Cat(entries_left_), Cat(bytes_left_)}}, absl::Minutes(2));
    if (!run.ok())
      return absl::IsDeadlineExceeded(run.status())
                 ? Skip(shown, "the archive takes too long to unpack")
                 : run.status();
    if (run->exit_code == 3 || run->exit_code == 127) {
      return CannotWork("cannot unpack ", Printable(shown.native()),
                        " (with the package libarchive13): ", Printable(Trim(run->errors)));
    }
    // A refused archive uses up the allowance too, or many bombs in one would each get all of it.
    for (const fs::path& stored : ListFolder(folder))
      bytes_left_ -= std::min(bytes_left_, fs::file_size(stored));
    const std::vector<std::string_view> fields = Split(run->output, '\0');
    entries_left_ -= std::min(entries_left_, fields.size() / 2);
    if (run->exit_code != 0) {
      RemoveTree(folder);
      return Skip(shown, Cat("the archive is refused: ",
                             run->errors.empty() ? "it crashes the reader" : run->errors));
    }
    if (fields.size() < 2) return Skip(shown, "an empty archive");
    return AddEntries(shown, folder, fields, nesting);
  }

  absl::Status AddEntries(const fs::path& archive, const fs::path& folder,
                          const std::vector<std::string_view>& fields, int nesting) {
    std::set<std::pair<std::string_view, size_t>> by_name;
    for (size_t i = 0; i < fields.size() / 2; ++i) by_name.emplace(fields[2 * i], i);
    for (const auto& [name, number] : by_name) {
      const fs::path shown = Cat(archive, name.starts_with('/') ? "" : "/", name);
      const std::string_view refusal = fields[2 * number + 1];
      if (std::ranges::any_of(fs::path(name), IsToolFolder)) {
        RETURN_IF_ERROR(Ignore(shown, "in a folder made by a tool"));
        continue;
      }
      RETURN_IF_ERROR(refusal.empty() ? AddFile(shown, folder / Cat(number), nesting)
                                      : Skip(shown, refusal));
    }
    return absl::OkStatus();
  }

  const Languages& languages_;
  const Language* forced_;
  const fs::path& work_;
  fs::path top_;
  std::set<fs::path> seen_;
  size_t repeats_ = 0;
  size_t entries_left_ = 0;  // Shared by an archive and all those inside it.
  size_t bytes_left_ = 0;
  Discovery found_;
};

}  // namespace

absl::StatusOr<std::string> ReadSource(const fs::path& file) {
  ASSIGN_OR_RETURN(const Fd source, OpenForReading(file));
  return ReadUpTo(source.get(), file.native(), kMaxSourceBytes + 1);
}

absl::StatusOr<Discovery> Discover(const std::vector<std::string>& paths,
                                   const Languages& languages, const Language* forced,
                                   const fs::path& work) {
  Finder finder(languages, forced, work);
  for (const std::string& path : paths) RETURN_IF_ERROR(finder.AddArgument(path));
  return finder.TakeResult();
}

}  // namespace crosscheck
