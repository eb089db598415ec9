#include "packages/icpc/new_tests.h"

#include "packages/icpc/yaml.h"

namespace crosscheck {
namespace {

// The model's arguments, which a test of the validators would not inherit. Empty if it has none.
std::string SettingsText(const TestArguments& arguments, const Metadata& meta) {
  const auto words = [&](const std::vector<std::string>& list) {
    return meta.legacy ? YAML::Node(Join(list, " ")) : YAML::Node(list);
  };
  const char* ending = meta.legacy ? "_validator_flags" : "_validator_args";
  YAML::Node settings;
  for (const auto& [name, flags] : arguments.input_validators) {
    YAML::Node value = settings[Cat("input", ending)];
    (name.empty() ? value : value[name]) = words(flags);
  }
  // Those of problem.yaml come first in every group.
  if (const auto shared = std::ssize(meta.validator_flags); std::ssize(arguments.checker) > shared)
    settings[Cat("output", ending)] =
        words({arguments.checker.begin() + shared, arguments.checker.end()});
  return settings.IsMap() ? YAML::Dump(settings) + "\n" : "";
}

absl::StatusOr<fs::path> WriteTest(const NewTest& test, const Metadata& meta, fs::path folder) {
  constexpr std::array kFolders = {"secret", "invalid_input", "invalid_output", "valid_output"};
  const bool joins_group = test.kind == NewTest::kSecret && !test.model->is_sample;
  folder /= joins_group ? fs::path(test.model->name).parent_path() : kFolders[test.kind];
  const std::string settings =
      test.kind == NewTest::kSecret ? "" : SettingsText(*test.model->settings, meta);
  if (!settings.empty()) folder /= test.name;
  RETURN_IF_ERROR(MakeFolders(folder));
  if (!settings.empty())
    RETURN_IF_ERROR(
        WriteAtomically(folder / (meta.legacy ? "testdata.yaml" : "test_group.yaml"), settings));
  const std::string stem = folder / test.name;
  if (test.kind != NewTest::kInvalidInput) RETURN_IF_ERROR(test.answer.SaveAs(stem + ".ans"));
  if (test.kind >= NewTest::kInvalidOutput)
    RETURN_IF_ERROR(WriteAtomically(stem + ".out", test.output));
  RETURN_IF_ERROR(test.input.SaveAs(stem + ".in"));
  return stem + ".in";
}

}  // namespace

WriteNewTests IcpcTestWriter(const Metadata& meta) {
  return [meta](std::span<const NewTest> tests,
                const fs::path& folder) -> absl::StatusOr<std::vector<fs::path>> {
    std::vector<fs::path> inputs;
    for (const NewTest& test : tests) {
      ASSIGN_OR_RETURN(inputs.emplace_back(), WriteTest(test, meta, folder / "data"));
    }
    return inputs;
  };
}

}  // namespace crosscheck
