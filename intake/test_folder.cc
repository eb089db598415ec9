#include "intake/test_folder.h"

#include <array>
#include <map>
#include <set>

#include "base/contents.h"
#include "base/display.h"
#include "base/unicode.h"
#include "intake/archive.h"
#include "intake/archive_format.h"
#include "intake/test_names.h"

namespace crosscheck {
namespace {

constexpr const char* kUnpackedName = "tests";

bool IsNumbered(const fs::path& file) {
  return file.filename().native().find_first_not_of("0123456789") == std::string::npos;
}

bool HasExtension(const fs::path& file, std::string_view list) {
  return IsOneOf(Lower(file.extension().native()), Words(list));
}

// A contestant's folder has an a.out beside its tests.
bool IsCompiledProgram(const fs::path& file) {
  return (!file.has_extension() || HasExtension(file, ".out")) && FileSize(file) > 0 &&
         Contents{.file = file}.Read(4).value_or("") == "\177ELF";
}

class TestLister {
 public:
  TestLister(fs::path top, TestFolder& found) : top_(std::move(top)), found_(found) {}

  void Run() {
    AddFolder(top_);
    PairUsualNames();
    // Beside tests with the usual names, input.txt is more likely somebody's scratch file.
    const bool has_usual_names = !found_.tests.empty();
    PairOtherNames(has_usual_names);
    const auto is_usual_input = [](const fs::path& file) { return HasExtension(file, ".in"); };
    const bool trusts_other_names =
        !has_usual_names && std::ranges::none_of(unpaired_, is_usual_input);
    for (const fs::path& file : unpaired_) AddUnpaired(file, trusts_other_names);
  }

 private:
  void AddStray(const fs::path& path, std::string_view cause, bool fatal = true) {
    const std::string shown = Printable(found_.Shown(path));
    found_.strays.push_back(RemarkOn(shown, cause, fatal));
  }

  void AddFolder(const fs::path& folder) {
    if (access(folder.c_str(), R_OK | X_OK) != 0) return AddStray(folder, ErrnoText());
    for (const fs::path& path : ListFolder(folder)) {
      if (path.filename().native().starts_with('.') || path.filename() == "__MACOSX") continue;
      if (!Exists(path)) {
        AddStray(path, "a link that leads nowhere");
      } else if (IsFolder(path) && IsLink(path)) {
        AddStray(path, "a link to a folder, which is not followed");
      } else if (IsFolder(path)) {
        AddFolder(path);
      } else if (!IsCompiledProgram(path)) {
        unpaired_.insert(path);
      }
    }
  }

  void AddTest(const fs::path& input, const std::vector<fs::path>& answers) {
    found_.tests.push_back({input, answers.front()});
    unpaired_.erase(input);
    for (const fs::path& answer : answers) {
      unpaired_.erase(answer);
      if (answer != answers.front() &&
          Contents{.file = answer}.Digest() != Contents{.file = answers.front()}.Digest())
        AddStray(answer, "a second answer, which differs from the one that is checked");
    }
  }

  // NAME.in or NAME, beside NAME.ans, NAME.out or NAME.a.
  void PairUsualNames() {
    std::map<fs::path, std::vector<fs::path>> answers;
    std::vector<fs::path> others;
    for (const fs::path& file : unpaired_)
      (HasExtension(file, ".ans .out .a") ? answers[fs::path(file).replace_extension()] : others)
          .push_back(file);
    for (const fs::path& file : others) {
      const auto theirs =
          answers.extract(HasExtension(file, ".in") ? fs::path(file).replace_extension() : file);
      if (theirs) AddTest(file, theirs.mapped());
    }
  }

  void PairOtherNames(bool needs_own_name) {
    std::map<std::string, std::array<std::vector<fs::path>, 3>> by_key;
    for (const fs::path& file : unpaired_) {
      const TestName name = ReadTestName(file.lexically_relative(top_));
      by_key[name.key][name.role].push_back(file);
    }
    for (const auto& [key, files] : by_key) {
      if (needs_own_name && key.find_first_not_of('/') == std::string::npos) continue;
      // In 01.txt and 01.ans, only the answer says what it is.
      const auto& inputs =
          files[files[TestName::kInput].empty() ? TestName::kUnknown : TestName::kInput];
      if (inputs.size() == 1 && !key.empty() && !files[TestName::kAnswer].empty())
        AddTest(inputs.front(), files[TestName::kAnswer]);
    }
  }

  void AddUnpaired(const fs::path& file, bool trusts_other_names) {
    const TestName::Role role = ReadTestName(file.lexically_relative(top_)).role;
    if (HasExtension(file, ".ans .out .a") || (trusts_other_names && role == TestName::kAnswer)) {
      AddStray(file, "an answer with no input");
    } else if (HasExtension(file, ".in") || IsNumbered(file) ||
               (trusts_other_names && role == TestName::kInput)) {
      found_.tests.push_back({file});
    } else if (!file.has_extension() || role != TestName::kUnknown || HasExtension(file, ".txt")) {
      AddStray(file, "not run; call it NAME.in, beside NAME.ans, if it is a test", false);
    }
  }

  fs::path top_;
  TestFolder& found_;
  std::set<fs::path> unpaired_;
};

}  // namespace

std::string TestFolder::Shown(const fs::path& file) const {
  return unpacked ? archive / file.lexically_relative(fs::weakly_canonical(unpacked->path()) /
                                                      kUnpackedName)
                  : file;
}

absl::StatusOr<TestFolder> ListTests(const fs::path& folder) {
  if (!Exists(folder)) return BadInput(Printable(folder), ": no such folder");
  TestFolder found;
  fs::path top = folder;
  if (!IsFolder(folder) && StartsLikeArchive(Contents{.file = folder}.Read(512).value_or(""))) {
    found.archive = folder;
    ASSIGN_OR_RETURN(found.unpacked, TempFolder::Create());
    top = fs::weakly_canonical(found.unpacked->path()) / kUnpackedName;
    RETURN_IF_ERROR(MakeFolders(top));
    RETURN_IF_ERROR(LayOutArchive(found.archive, found.unpacked->path(), top));
    for (const fs::path& file : FilesUnder(top)) {
      if (!IsWithin(file, top))
        return BadInput(Printable(found.Shown(file)), ": this link leads outside the archive");
    }
  }
  TestLister(IsFolder(top) ? top : top.parent_path() / ".", found).Run();
  if (!IsFolder(top)) {
    found.strays.clear();
    std::erase_if(found.tests, [&](const TestFiles& test) {
      return test.input.lexically_normal() != folder.lexically_normal();
    });
  }
  if (found.tests.empty() && std::ranges::none_of(found.strays, &TestFileRemark::fatal)) {
    return BadInput(Printable(folder),
                    ": no test in or below it; a test is NAME.in, or NAME beside NAME.a");
  }
  std::ranges::sort(found.tests, {}, &TestFiles::input);
  return found;
}

absl::StatusOr<TestFolder> LayOutTests(const TextTests& texts) {
  TestFolder folder = {.archive = texts.file};
  ASSIGN_OR_RETURN(folder.unpacked, TempFolder::Create());
  for (const TextTest& test : texts.tests) {
    const fs::path name = fs::weakly_canonical(folder.unpacked->path()) / kUnpackedName /
                          Cat("sample-", folder.tests.size() + 1);
    const TestFiles& files =
        folder.tests.emplace_back(Cat(name, ".in"), test.answer ? Cat(name, ".ans") : "");
    RETURN_IF_ERROR(WriteFile(files.input, test.input));
    if (test.answer) RETURN_IF_ERROR(WriteFile(files.answer, *test.answer));
  }
  return folder;
}

absl::StatusOr<fs::path> TidiedCopy(const fs::path& file, const fs::path& work) {
  // A long first line has its CRLF only at the end of the file.
  constexpr size_t kLookedAt = 64 << 10;
  ASSIGN_OR_RETURN(const Fd opened, OpenForReading(file));
  ASSIGN_OR_RETURN(std::string ends, ReadUpTo(opened.get(), file.native(), kLookedAt));
  if (ends.size() == kLookedAt && lseek(opened.get(), -2, SEEK_END) > 0)
    ends += ReadUpTo(opened.get(), file.native(), 2).value_or("");
  const bool is_binary = !Utf16Bom(ends) && Contains(ends, {"\0", 1});
  if (is_binary || PlainText(ends) == ends) return file;
  ASSIGN_OR_RETURN(const std::string whole, Contents{.file = file}.Read());
  fs::path copy = FreshPath(work);
  RETURN_IF_ERROR(WriteFile(copy, PlainText(whole)));
  return copy;
}

}  // namespace crosscheck
