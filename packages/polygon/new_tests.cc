#include "packages/polygon/new_tests.h"

#include <sstream>

#include "packages/polygon/problem_xml.h"

namespace crosscheck {
namespace {

pugi::xml_node Child(pugi::xml_node parent, const char* name) {
  return parent.child(name).empty() ? parent.append_child(name) : parent.child(name);
}

absl::StatusOr<fs::path> AddTest(const NewTest& test, const ProblemXml& xml,
                                 const fs::path& folder) {
  const pugi::xml_node assets = xml.problem().child("assets");
  const bool has_output = test.kind >= NewTest::kInvalidOutput;
  // A test of the checker would go past the interactor.
  if (has_output && !assets.child("interactor").empty()) return "";
  pugi::xml_node testset = test.kind == NewTest::kSecret
                               ? xml.JudgedTests()
                               : Child(has_output ? assets.child("checker")
                                                  : assets.child("validators").child("validator"),
                                       "testset");
  const size_t number = std::ranges::distance(testset.child("tests").children("test")) + 1;
  Child(testset, "test-count").text() = number;
  const auto write = [&](const char* pattern, const char* ending,
                         const Contents& contents) -> absl::StatusOr<fs::path> {
    if (testset.child(pattern).empty())
      testset.append_child(pattern).text() =
          Cat("files/tests/", has_output ? "checker" : "validator", "-tests/%02d", ending).c_str();
    ASSIGN_OR_RETURN(const fs::path path, xml.TestPath(testset, pattern, number));
    RETURN_IF_ERROR(MakeFolders((folder / path).parent_path()));
    RETURN_IF_ERROR(contents.SaveAs(folder / path));
    return folder / path;
  };
  ASSIGN_OR_RETURN(fs::path input, write("input-path-pattern", "", test.input));
  if (has_output) RETURN_IF_ERROR(write("output-path-pattern", ".o", {test.output}).status());
  if (test.kind != NewTest::kInvalidInput)
    RETURN_IF_ERROR(write("answer-path-pattern", ".a", test.answer).status());

  pugi::xml_node node = Child(testset, "tests").append_child("test");
  constexpr std::array kKinds = {"manual", "invalid", "wrong-answer", "ok"};
  node.append_attribute(test.kind == NewTest::kSecret ? "method" : "verdict") = kKinds[test.kind];
  const std::vector<std::string>& words = test.model->settings->input_validators.at("");
  if (!has_output && IsOneOf("--group", words))
    node.append_attribute("group") = words.back().c_str();
  return input;
}

}  // namespace

WriteNewTests PolygonTestWriter(const PackageFolder& package) {
  return [package](std::span<const NewTest> tests,
                   const fs::path& folder) -> absl::StatusOr<std::vector<fs::path>> {
    PackageFolder read_again = package;
    ProblemXml xml(read_again);
    RETURN_IF_ERROR(xml.Load());
    std::vector<fs::path> inputs;
    for (const NewTest& test : tests) {
      ASSIGN_OR_RETURN(inputs.emplace_back(), AddTest(test, xml, folder));
    }
    std::ostringstream text;
    xml.problem().print(text, "    ");
    RETURN_IF_ERROR(MakeFolders(folder));
    RETURN_IF_ERROR(WriteAtomically(folder / "problem.xml",
                                    "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n" + text.str()));
    return inputs;
  };
}

}  // namespace crosscheck
