#include "chess/export/package.h"

#include "absl/strings/str_replace.h"
#include "base/display.h"
#include "base/embedded.h"
#include "base/sha256.h"

namespace crosscheck {

// Built from packages/.
std::span<const EmbeddedFile> PackageFiles();

namespace {

// DOMjudge reads no LaTeX. This knows only the commands that our own statements use.
std::string PlainStatement(std::string_view latex, const FileTree& files) {
  std::string text = absl::StrReplaceAll(ForAbseil(latex), {{"\\problemname{", ""},
                                                            {"\\section*{", ""},
                                                            {"\\texttt{", ""},
                                                            {"}", ""},
                                                            {"$", ""},
                                                            {"\\le", "<="},
                                                            {"\\,", ","}});
  for (const auto& [path, contents] : files) {
    if (path.parent_path() != "data/sample" || path.extension() != ".in") continue;
    Append(text, "\nSample input\n", contents, "\nSample output\n",
           files.at(fs::path(path).replace_extension(".ans")));
  }
  return text;
}

// The same for every export of one problem, in the form of a version 8 UUID.
std::string UuidOf(const Subject& subject) {
  const std::string hex = Sha256(Cat("crosscheck ", subject.name));
  return Cat(hex.substr(0, 8), "-", hex.substr(8, 4), "-8", hex.substr(13, 3), "-8",
             hex.substr(17, 3), "-", hex.substr(20, 12));
}

FileTree InCurrentFormat(const Subject& subject, const FileTree& legacy) {
  FileTree files;
  for (const auto& [path, contents] : legacy) {
    files[absl::StrReplaceAll(path.native(), {{"problem_statement/", "statement/"},
                                              {"output_validators/", "output_validator/"}})] =
        contents;
  }
  std::string yaml = Cat("problem_format_version: 2025-09\nuuid: ", UuidOf(subject), "\n");
  for (const std::string_view line : Lines(legacy.at("problem.yaml"))) {
    if (!line.starts_with("validat")) Append(yaml, line, "\n");
    if (line == "limits:") Append(yaml, "  time_limit: ", subject.time_limit_ms / 1000.0, "\n");
    if (!line.starts_with("validator_flags: ")) continue;
    const std::string group = Cat("output_validator_args: [", Words(line).back(), "]\n");
    // BAPCtools tries outputs in other letter case unless valid_output says that it matters.
    for (const char* folder : {"sample", "secret", "valid_output"})
      files[Cat("data/", folder, "/test_group.yaml")] = group;
  }
  files["problem.yaml"] = yaml;
  return files;
}

}  // namespace

absl::StatusOr<size_t> ExportPackage(const Subject& subject, const std::vector<TestInput>& inputs,
                                     const fs::path& folder, PackageFormat format) {
  FileTree files;
  const std::string prefix = Cat(subject.name, "/");
  for (const EmbeddedFile& file : PackageFiles()) {
    if (file.path.starts_with(prefix)) files[file.path.substr(prefix.size())] = file.text;
  }
  if (files.empty()) return BadInput(subject.name, " has no package to export");
  for (const TestInput& input : inputs)
    AddTestFiles(subject, input, input.name.ends_with("-sample") ? "data/sample" : "data/secret",
                 files);

  files["problem.txt"] = PlainStatement(files["problem_statement/problem.en.tex"], files);

  if (format == PackageFormat::k2025) {
    files = InCurrentFormat(subject, files);
  } else {
    // The legacy problem.yaml has no key for it, and DOMjudge reads it here.
    files["domjudge-problem.ini"] = Cat("timelimit = ", subject.time_limit_ms / 1000.0, "\n");
  }

  const std::vector<fs::path> others = OtherFiles(folder, files);
  if (!others.empty()) {
    return BadInput(Printable(folder), " holds other files, such as ", Printable(others.front()),
                    "; export needs a new or empty folder");
  }
  RETURN_IF_ERROR(WriteTree(folder, files));
  return files.size();
}

bool IsShortName(const fs::path& folder) {
  return fs::canonical(folder).filename().native().find_first_not_of(
             "abcdefghijklmnopqrstuvwxyz0123456789") == std::string::npos;
}

}  // namespace crosscheck
