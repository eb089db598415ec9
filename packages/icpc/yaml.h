// Reads a package's YAML files. Every error names the file and the line.
#pragma once

#include <yaml-cpp/yaml.h>

#include <functional>

#include "packages/icpc/folder.h"

namespace crosscheck {

// By "{{name}}".
using Constants = std::map<std::string, std::string>;

using TakeKey = std::function<void(const std::string& key, const YAML::Node& value)>;

// Calls `take` for each key of the file's map. A file that is missing or empty has none. `take` may
// call the functions below, which throw, and the error is returned from here.
absl::Status ReadYaml(const PackageFolder& package, const fs::path& file,
                      const Constants& constants, const TakeKey& take);

// The same for values of `file` that were kept.
absl::Status CatchRefusal(const PackageFolder& package, const fs::path& file,
                          const std::function<void()>& read);

[[noreturn]] void Refuse(const YAML::Node& at, const std::string& why);

// Keys without a value are left out.
void ForEachKey(const YAML::Node& map, const TakeKey& take);

std::string AsText(const YAML::Node& value);

// The same, but 100000 for the number 100_000.
std::string WithoutDigitGroups(const YAML::Node& value);

// A list, or a text split at its spaces.
std::vector<std::string> AsWords(const YAML::Node& value);

std::string AsOneOf(const YAML::Node& value, std::string_view words);
double AsNumber(const YAML::Node& value, double least, double most);

}  // namespace crosscheck
