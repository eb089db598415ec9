#include "tasks/test_folder.h"

#include <map>

#include "base/contents.h"
#include "base/display.h"

namespace crosscheck {
namespace {

void AddStray(const fs::path& path, std::string_view cause, TestFolder& found, bool fatal = true) {
  found.strays.push_back(
      {Printable(path.native()), Cat(Printable(path.native()), ": ", cause), fatal});
}

void AddFolder(const fs::path& folder, TestFolder& found) {
  if (access(folder.c_str(), R_OK | X_OK) != 0) return AddStray(folder, ErrnoText(), found);
  std::vector<fs::path> files;
  std::multimap<fs::path, fs::path> answers;  // By the path without its extension.
  for (const fs::path& path : ListFolder(folder)) {
    if (path.filename().native().starts_with('.') || path.filename() == "__MACOSX") continue;
    if (!Exists(path)) {
      AddStray(path, "a link that leads nowhere", found);
    } else if (IsFolder(path) && IsLink(path)) {
      AddStray(path, "a link to a folder, which is not followed", found);
    } else if (IsFolder(path)) {
      AddFolder(path, found);
    } else if (IsOneOf(Lower(path.extension().native()), Words(".ans .out .a"))) {
      answers.emplace(fs::path(path).replace_extension(), path);
    } else {
      files.push_back(path);
    }
  }
  for (const fs::path& file : files) {
    const bool named_as_input = Lower(file.extension().native()) == ".in";
    const bool numbered =
        file.filename().native().find_first_not_of("0123456789") == std::string::npos;
    const fs::path stem = named_as_input ? fs::path(file).replace_extension() : file;
    const auto [first, last] = answers.equal_range(stem);
    if (first != last || named_as_input || numbered) {
      found.tests.push_back({file, first != last ? first->second : fs::path()});
    } else if (!file.has_extension() ||
               IsOneOf(Lower(file.extension().native()), Words(".txt .dat .inp"))) {
      AddStray(file, "not run, since a test is NAME.in, or NAME beside NAME.a", found, false);
    }
    for (auto other = first; other != last; ++other) {
      if (other != first &&
          Contents{.file = other->second}.Digest() != Contents{.file = first->second}.Digest())
        AddStray(other->second, "a second answer, which differs from the one that is checked",
                 found);
    }
    answers.erase(stem);
  }
  for (const auto& [stem, answer] : answers) AddStray(answer, "an answer with no input", found);
}

}  // namespace

absl::StatusOr<TestFolder> ListTests(const fs::path& folder) {
  if (!Exists(folder)) return BadInput(Printable(folder.native()), ": no such folder");
  TestFolder found;
  AddFolder(IsFolder(folder) ? folder : folder.parent_path() / ".", found);
  if (!IsFolder(folder)) {
    found.strays.clear();
    std::erase_if(found.tests, [&](const TestFiles& test) {
      return test.input.lexically_normal() != folder.lexically_normal();
    });
  }
  if (found.tests.empty() && std::ranges::none_of(found.strays, &TestFileRemark::fatal)) {
    return BadInput(Printable(folder.native()),
                    ": no test in or below it; a test is NAME.in, or NAME beside NAME.a");
  }
  std::ranges::sort(found.tests, {}, &TestFiles::input);
  return found;
}

}  // namespace crosscheck
