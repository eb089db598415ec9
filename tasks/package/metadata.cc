#include "tasks/package/metadata.h"

#include <cmath>

#include "base/display.h"
#include "base/unicode.h"
#include "tasks/comparison.h"
#include "tasks/package/yaml.h"
#include "tasks/program_files.h"

namespace crosscheck {
namespace {

constexpr double kMostSeconds = 3600;
constexpr double kMostMib = 1 << 20;
constexpr std::string_view kKeysWithoutEffect =
    "problem_format_version uuid version author credits source source_url license "
    "rights_owner "
    "embargo_until keywords allow_file_writing compilation_time compilation_memory "
    "validation_passes "
    "show_test_data_groups";

int64_t Milliseconds(double seconds) { return std::llround(seconds * 1000); }

int64_t Whole(const YAML::Node& value) { return std::llround(AsNumber(value, 1, kMostMib)); }

void ReadVersion(const YAML::Node& value, Metadata& meta) {
  const std::string version = AsText(value);
  if (IsOneOf(version, Words("legacy legacy-icpc"))) return;
  if (!IsOneOf(version, Words("2025-09 2025-09-draft 2023-07 2023-07-draft draft")))
    Refuse(value,
           Cat("the format version \"", version, "\" is not supported; legacy and 2025-09 are"));
  meta.legacy = meta.legacy_grading = false;
  meta.time_multiplier = 2;
  meta.time_margin = 1.5;
}

// The words of `type` and `validation`.
void ReadKind(const YAML::Node& value, Metadata& meta) {
  for (const std::string& word : AsWords(value)) {
    meta.rules.scored |= word == "scoring";
    meta.custom_validation |= word == "custom";
    meta.validator_scores |= word == "score";
    if (!IsOneOf(word, Words("pass-fail scoring default custom score")))
      Refuse(value, Cat(word, " problems are not supported"));
  }
}

// Each of these returns whether it knows the key.
bool ReadLimit(const std::string& key, const YAML::Node& value, Metadata& meta) {
  if (key == "time_limit") {
    meta.rules.limits.time_ms = Milliseconds(AsNumber(value, 0.001, kMostSeconds));
  } else if (key == "time_multiplier" || key == "ac_to_time_limit") {
    meta.time_multiplier = AsNumber(value, 1, 1000);
  } else if (key == "time_safety_margin" || key == "time_limit_to_tle") {
    meta.time_margin = AsNumber(value, 1, 1000);
  } else if (key == "time_resolution") {
    meta.time_resolution = AsNumber(value, 0.001, kMostSeconds);
  } else if (key == "memory") {
    meta.rules.limits.memory_mib = Whole(value);
  } else if (key == "output") {
    meta.rules.limits.output_mib = Whole(value);
  } else if (key == "code") {
    meta.rules.max_source_bytes = Whole(value) << 10;
  } else if (key == "validation_time") {
    meta.validator_limits.time_ms = Milliseconds(AsNumber(value, 0.001, kMostSeconds));
  } else if (key == "validation_memory") {
    meta.validator_limits.memory_mib = Whole(value);
  } else if (key == "validation_output") {
    meta.validator_limits.output_mib = Whole(value);
  } else {
    return false;
  }
  return true;
}

void ReadConstant(const std::string& name, const YAML::Node& value, Metadata& meta) {
  const TakeKey add = [&](const std::string& variant, const YAML::Node& text) {
    meta.constants[Cat("{{", name, ".", variant, "}}")] = AsText(text);
    if (variant == "value") meta.constants[Cat("{{", name, "}}")] = AsText(text);
  };
  value.IsMap() ? ForEachKey(value, add) : add("value", value);
}

bool ReadKey(const std::string& key, const YAML::Node& value, Metadata& meta) {
  if (key == "type" || key == "validation") {
    ReadKind(value, meta);
  } else if (key == "name") {
    const TakeKey add = [&](const std::string& /*language*/, const YAML::Node& title) {
      if (title.IsScalar()) meta.titles.push_back(title.Scalar());
    };
    value.IsMap() ? ForEachKey(value, add) : add("", value);
  } else if (key == "validator_flags") {
    meta.validator_flags = AsWords(value);
  } else if (key == "objective") {
    meta.lower_is_better = AsText(value) == "min";
  } else if (key == "languages") {
    for (const std::string& code : AsWords(value)) {
      if (code != "all") meta.rules.languages.push_back(LanguageName(code));
    }
  } else if (key == "constants") {
    ForEachKey(value, [&](const auto& name, const auto& text) { ReadConstant(name, text, meta); });
  } else {
    return ReadLimit(key, value, meta) || IsOneOf(key, Words(kKeysWithoutEffect));
  }
  return true;
}

// DOMjudge's two files. The limit in problem.yaml comes first, and then that in .timelimit.
absl::Status ReadOtherTimeLimit(const PackageFolder& package, const char* name, Metadata& meta) {
  const fs::path file = package.root / name;
  const std::string text = PlainText(ReadFile(file, 1).value_or(""));
  int number = 0;
  for (const std::string_view line : Lines(text)) {
    const std::string place = Cat(package.Shown(file), ":", ++number, ": ");
    const size_t equals = line.find('=');
    const std::string key =
        equals == std::string_view::npos ? "" : Lower(Trim(line.substr(0, equals)));
    const std::string value =
        ReplaceAll(ReplaceAll(Trim(line.substr(equals + 1)), "\"", ""), "'", "");
    if (value.empty()) continue;
    if (key == "special_run" || key == "special_compare")
      return BadInput(place, key, " names a script on a DOMjudge server, which is not supported");
    if (key != (file.extension() == ".ini" ? "timelimit" : "") || meta.rules.limits.time_ms != 0)
      continue;
    const double seconds = ParseNumber(value).value_or(0);
    if (seconds < 0.001 || seconds > kMostSeconds)
      return BadInput(place, "expected a time limit in seconds, but found ", Quoted(value));
    meta.rules.limits.time_ms = Milliseconds(seconds);
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<Metadata> ReadMetadata(const PackageFolder& package,
                                      std::vector<TestFileRemark>& remarks) {
  Metadata meta;
  const fs::path file = package.root / "problem.yaml";
  RETURN_IF_ERROR(ReadYaml(package, file, {}, [&](const std::string& key, const YAML::Node& value) {
    if (key == "problem_format_version") ReadVersion(value, meta);
  }));
  int depth = 0;
  const TakeKey take = [&](const std::string& key, const YAML::Node& value) {
    if (IsOneOf(key, Words("limits time_multipliers grading scoring"))) {
      // A YAML alias can make a map hold itself.
      if (++depth > 2) Refuse(value, Cat(key, " cannot stand here"));
      ForEachKey(value, take);
      --depth;
    } else if (!ReadKey(key, value, meta)) {
      remarks.push_back({package.Shown(file),
                         Cat(package.Shown(file), ":", value.Mark().line + 1, ": the key ",
                             Quoted(key), " is not in the format, and has no effect"),
                         false});
    }
  };
  RETURN_IF_ERROR(ReadYaml(package, file, {}, take));
  for (const char* name : {"data/testdata.yaml", "data/secret/testdata.yaml"}) {
    RETURN_IF_ERROR(
        ReadYaml(package, package.root / name, meta.constants, [&](const auto& key, const auto&) {
          meta.legacy_grading |= IsOneOf(key, Words("on_reject grader_flags accept_score range"));
        }));
  }
  for (const char* name : {".timelimit", "domjudge-problem.ini"})
    RETURN_IF_ERROR(ReadOtherTimeLimit(package, name, meta));
  if (Exists(package.root / "static_validator"))
    return BadInput(package.Shown(package.root / "static_validator"),
                    ": static validators are not supported");
  return meta;
}

}  // namespace crosscheck
