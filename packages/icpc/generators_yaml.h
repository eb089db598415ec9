// BAPCtools' generators/generators.yaml: which tests a package has, and how each is made.
#pragma once

#include "packages/icpc/yaml.h"

namespace crosscheck {

struct ListedCase {
  fs::path name;    // Below data/, without an extension.
  fs::path source;  // The case that this one includes. Empty for one of its own.
  int line = 0;

  std::vector<std::string> command;  // The generator, and arguments as in GeneratorCommand.
  uint32_t seed = 0;
  int tries = 1;
  std::string copy;                          // Below generators/, without an extension.
  std::map<std::string, std::string> texts;  // By extension.
  std::string solution;                      // Below the package's root.
};

struct GeneratorsYaml {
  std::vector<ListedCase> cases;
  std::map<fs::path, std::string> group_settings;            // By the file's path below data/.
  std::map<std::string, std::vector<std::string>> programs;  // Their files, the entry point first.
};

absl::StatusOr<GeneratorsYaml> ReadGeneratorsYaml(const PackageFolder& package,
                                                  const fs::path& file, const Constants& constants);

}  // namespace crosscheck
