#include "packages/icpc/yaml.h"

#include <deque>
#include <set>

#include "absl/strings/str_replace.h"
#include "base/display.h"
#include "base/unicode.h"
#include "task/comparison.h"

namespace crosscheck {

namespace {

constexpr size_t kMostMergedMaps = 100;

}  // namespace

absl::Status ReadYaml(const PackageFolder& package, const fs::path& file,
                      const Constants& constants, const TakeKey& take) {
  if (!Exists(file) && !IsLink(file)) return absl::OkStatus();
  const absl::StatusOr<std::string> bytes = ReadFile(file, 1);
  if (!bytes.ok()) return BadInput(package.Shown(file), ": cannot be read, or is over 1 MiB");
  return CatchRefusal(package, file, [&] {
    ForEachKey(YAML::Load(absl::StrReplaceAll(PlainText(*bytes), constants)), take);
  });
}

absl::Status CatchRefusal(const PackageFolder& package, const fs::path& file,
                          const std::function<void()>& read) {
  try {
    read();
  } catch (const YAML::Exception& error) {
    return BadInput(package.Shown(file), ":", std::max(1, error.mark.line + 1), ": ",
                    Printable(error.msg));
  }
  return absl::OkStatus();
}

void Refuse(const YAML::Node& at, const std::string& why) { throw YAML::Exception(at.Mark(), why); }

void ForEachKey(const YAML::Node& map, const TakeKey& take) {
  std::set<std::string> taken;
  // A merge key brings in those keys of other maps that this one lacks. An alias can make a circle.
  std::deque<YAML::Node> maps = {map};
  for (size_t i = 0; i < maps.size(); ++i) {
    const YAML::Node& next = maps[i];
    if (next.IsNull()) continue;
    if (!next.IsMap()) Refuse(next, "expected keys with values");
    if (maps.size() > kMostMergedMaps) Refuse(map, "too many maps are merged here");
    for (const auto& pair : next) {
      if (!pair.first.IsScalar()) Refuse(pair.first, "expected a key");
      const std::string& key = pair.first.Scalar();
      if (key != "<<") {
        if ((taken.insert(key).second || i == 0) && !pair.second.IsNull()) take(key, pair.second);
      } else if (pair.second.IsSequence()) {
        for (const YAML::Node& merged : pair.second) maps.push_back(merged);
      } else {
        maps.push_back(pair.second);
      }
    }
  }
}

std::string AsText(const YAML::Node& value) {
  if (!value.IsScalar()) Refuse(value, "expected one value");
  return value.Scalar();
}

std::string WithoutDigitGroups(const YAML::Node& value) {
  const std::string text = AsText(value);
  const std::string plain = ReplaceAll(text, "_", "");
  return value.Tag() == "?" && !text.starts_with('_') && ParseNumber(plain) ? plain : text;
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
  const std::optional<double> number = ParseNumber(WithoutDigitGroups(value));
  if (!number || *number < least || *number > most)
    Refuse(value, Cat("expected a number from ", least, " to ", most, ", but found \"",
                      AsText(value), "\""));
  return *number;
}

std::string AsOneOf(const YAML::Node& value, std::string_view words) {
  std::string word = AsText(value);
  if (!IsOneOf(word, Words(words))) Refuse(value, Cat("expected one of: ", words));
  return word;
}

}  // namespace crosscheck
