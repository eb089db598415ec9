#include "intake/companion.h"

#include "base/contents.h"
#include "base/json.h"

namespace crosscheck {
namespace {

constexpr size_t kLargestCompanionMib = 16;
constexpr double kLargestStatedLimit = 1e6;

bool HasCompanionName(const fs::path& file) {
  return !IsFolder(file) && IsOneOf(Lower(file.extension().native()), Words(".json .prob"));
}

std::string AsFileText(const Json& text) {
  const std::string plain = PlainText(text.get<std::string>());
  return plain.ends_with('\n') ? plain : plain + "\n";
}

}  // namespace

absl::StatusOr<fs::path> CompanionFileAt(const fs::path& path, const fs::path& source) {
  if (!IsFolder(path)) return HasCompanionName(path) ? path : fs::path();
  std::vector<fs::path> files = ListFolder(path);
  Extend(files, ListFolder(path / ".cph"));
  std::erase_if(files, [](const fs::path& file) {
    return !HasCompanionName(file) || FileSize(file) == 0 ||
           !Contains(
               PlainText(Contents{.file = file}.Read(kLargestCompanionMib << 20).value_or("")),
               "\"tests\"");
  });
  if (files.size() <= 1) return files.empty() ? fs::path() : files[0];
  for (const fs::path& file : files) {
    if (file.filename().native().starts_with(Cat(".", source.filename(), "_")) ||
        file.stem() == source.stem())
      return file;
  }
  return BadInput(Printable(path), " has the tests of several problems; name one, as in --tests ",
                  ShellWord(Printable(files[0])));
}

absl::StatusOr<CompanionProblem> ReadCompanionFile(const fs::path& file) {
  ASSIGN_OR_RETURN(const std::string bytes, ReadFile(file, kLargestCompanionMib));
  ASSIGN_OR_RETURN(const Json json, ParseJson(file.native(), bytes));
  if (!json.contains("tests") || !json["tests"].is_array())
    return BadInput(Printable(file),
                    ": it has no list \"tests\", as Competitive Companion and cph write");
  if (json.value("interactive", Json()) == true)
    return BadInput(Printable(file), ": interactive problems are not supported");
  const auto limit = [&](const char* name) {
    return json.value(name, Json()).is_number()
               ? static_cast<int64_t>(
                     std::clamp(json[name].get<double>(), 0.0, kLargestStatedLimit))
               : 0;
  };
  CompanionProblem problem = {{}, limit("timeLimit"), limit("memoryLimit")};
  for (size_t i = 0; i < json["tests"].size(); ++i) {
    const Json& test = json["tests"][i];
    if (!test.contains("input") || !test["input"].is_string())
      return BadInput(Printable(file), ": tests[", i, "] has no text \"input\"");
    const Json output = test.value("output", Json());
    // cph keeps a test that was added and left blank.
    TextTest text = {AsFileText(test["input"])};
    if (output.is_string() && !Trim(output.get<std::string>()).empty())
      text.answer = AsFileText(output);
    if (text.answer || !Trim(text.input).empty()) problem.tests.push_back(std::move(text));
  }
  if (problem.tests.empty()) return BadInput(Printable(file), ": it has no test");
  return problem;
}

}  // namespace crosscheck
