#include "tasks/package/yaml.h"

#include "absl/strings/str_replace.h"
#include "base/display.h"
#include "base/unicode.h"
#include "tasks/comparison.h"

namespace crosscheck {

absl::Status ReadYaml(const PackageFolder& package, const fs::path& file,
                      const Constants& constants, const TakeKey& take) {
  if (!Exists(file) && !IsLink(file)) return absl::OkStatus();
  const absl::StatusOr<std::string> bytes = ReadFile(file, 1);
  if (!bytes.ok()) return BadInput(package.Shown(file), ": cannot be read, or is over 1 MiB");
  try {
    ForEachKey(YAML::Load(absl::StrReplaceAll(PlainText(*bytes), constants)), take);
  } catch (const YAML::Exception& error) {
    return BadInput(package.Shown(file), ":", std::max(1, error.mark.line + 1), ": ",
                    Printable(error.msg));
  }
  return absl::OkStatus();
}

void Refuse(const YAML::Node& at, const std::string& why) { throw YAML::Exception(at.Mark(), why); }

void ForEachKey(const YAML::Node& map, const TakeKey& take) {
  if (map.IsNull()) return;
  if (!map.IsMap()) Refuse(map, "expected keys with values");
  for (const auto& pair : map) {
    if (!pair.second.IsNull()) take(AsText(pair.first), pair.second);
  }
}

std::string AsText(const YAML::Node& value) {
  if (!value.IsScalar()) Refuse(value, "expected one value");
  return value.Scalar();
}

std::vector<std::string> AsWords(const YAML::Node& value) {
  std::vector<std::string> words;
  if (value.IsSequence()) {
    for (const YAML::Node& item : value) words.push_back(AsText(item));
    return words;
  }
  const std::string text = AsText(value);
  for (const std::string_view word : Words(text)) words.emplace_back(word);
  return words;
}

double AsNumber(const YAML::Node& value, double least, double most) {
  const std::optional<double> number = ParseNumber(AsText(value));
  if (!number || *number < least || *number > most)
    Refuse(value, Cat("expected a number from ", least, " to ", most, ", but found \"",
                      AsText(value), "\""));
  return *number;
}

}  // namespace crosscheck
