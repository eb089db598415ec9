#include "packages/icpc/metadata.h"

#include <cmath>

#include "base/display.h"
#include "base/unicode.h"
#include "intake/program_files.h"
#include "task/comparison.h"

namespace crosscheck {
namespace {

constexpr double kMostSeconds = 3600;
constexpr double kMostPasses = 10'000;
constexpr double kMostMib = 1 << 20;
constexpr std::string_view kKeysWithoutEffect =
    "problem_format_version uuid version author credits source source_url license "
    "rights_owner "
    "embargo_until keywords allow_file_writing "
    "ans_is_output verified comment visualizer_time "
    "show_test_data_groups";

// An unknown key with one of these in it, or at its start, was probably meant to change verdicts.
constexpr std::string_view kPartsThatMatter =
    "alidat limit toler flag float sensitiv check interact scor grad precis epsilon memory multipl "
    "margin format_ver";
constexpr std::string_view kStartsThatMatter =
    "vali time mem out code arg type lang const objec multi eps tl ml";

int64_t Milliseconds(double seconds) { return std::llround(seconds * 1000); }

int64_t Whole(const YAML::Node& value) { return std::llround(AsNumber(value, 1, kMostMib)); }

void ReadVersion(const YAML::Node& value, Metadata& meta) {
  const std::string version = AsText(value);
  if (IsOneOf(version, Words("legacy legacy-icpc"))) return;
  if (!IsOneOf(version, Words("2025-09 2025-09-draft 2023-07 2023-07-draft draft")))
    Refuse(value,
           Cat("the format version \"", version, "\" is not supported; legacy and 2025-09 are"));
  meta.legacy = meta.legacy_grading = false;
  meta.rules.limits.errors_are_output = true;
  meta.time = {.multiplier = 2, .holds_for_stated = true, .margin = 1.5};
}

// The words of `type` and `validation`.
void ReadKind(const YAML::Node& value, Metadata& meta) {
  for (const std::string& word : AsWords(value)) {
    meta.rules.scored |= word == "scoring";
    meta.custom_validation |= word == "custom";
    meta.validator_scores |= word == "score";
    meta.is_interactive |= word == "interactive";
    meta.is_multi_pass |= word == "multi-pass";
    meta.custom_validation |= meta.is_interactive || meta.is_multi_pass;
    if (!IsOneOf(word, Words("pass-fail scoring default custom score interactive multi-pass")))
      Refuse(value, Cat(word, " problems are not supported"));
  }
}

// Each of these returns whether it knows the key.
bool ReadLimit(const std::string& key, const YAML::Node& value, Metadata& meta) {
  if (key == "time_limit") {
    meta.rules.limits.time_ms = Milliseconds(AsNumber(value, 0.001, kMostSeconds));
  } else if (key == "time_multiplier" || key == "ac_to_time_limit") {
    meta.time.multiplier = AsNumber(value, 1, 1000);
  } else if (key == "time_safety_margin" || key == "time_limit_to_tle") {
    meta.time.margin = AsNumber(value, 1, 1000);
  } else if (key == "time_resolution") {
    meta.time.resolution = AsNumber(value, 0.001, kMostSeconds);
  } else if (key == "memory") {
    meta.rules.limits.memory_mib = Whole(value);
  } else if (key == "output") {
    meta.rules.limits.output_mib = Whole(value);
  } else if (key == "code") {
    meta.rules.max_source_bytes = Whole(value) << 10;
  } else if (key == "compilation_time") {
    RunLimits& limits = meta.rules.limits;
    limits.compile_ms =
        std::max(limits.compile_ms, Milliseconds(AsNumber(value, 0.001, kMostSeconds)));
  } else if (key == "compilation_memory") {
    meta.rules.limits.compile_mib = std::max(meta.rules.limits.compile_mib, Whole(value));
  } else if (key == "validation_time") {
    meta.validator_limits.time_ms = Milliseconds(AsNumber(value, 0.001, kMostSeconds));
  } else if (key == "validation_memory") {
    meta.validator_limits.memory_mib = Whole(value);
  } else if (key == "generator_time") {
    int64_t& time_ms = meta.making_limits.time_ms;
    time_ms = std::max(time_ms, Milliseconds(AsNumber(value, 0.001, kMostSeconds)));
  } else if (key == "validation_passes") {
    meta.most_passes = static_cast<int>(AsNumber(value, 1, kMostPasses));
  } else if (key == "validation_output") {
    meta.validator_limits.output_mib = Whole(value);
  } else {
    return false;
  }
  return true;
}

void ReadConstant(const std::string& name, const YAML::Node& value, Metadata& meta) {
  const TakeKey add = [&](const std::string& variant, const YAML::Node& text) {
    meta.constants[Cat("{{", name, ".", variant, "}}")] = WithoutDigitGroups(text);
    if (variant == "value") meta.constants[Cat("{{", name, "}}")] = WithoutDigitGroups(text);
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
    meta.lower_is_better = AsOneOf(value, "min max") == "min";
  } else if (meta.legacy && IsOneOf(key, Words("accept_score reject_score range on_reject"))) {
    meta.old_grading.emplace(key, value);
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

// Whether it differs from a key that matters by a letter or two, or has a part of one.
bool MayBeMeantToMatter(const std::string& key) {
  const std::string lower = Lower(key);
  std::string letters = lower;
  std::ranges::sort(letters);
  const auto is_near = [&](std::string_view known) {
    std::string theirs(known);
    std::ranges::sort(theirs);
    std::string differing;
    std::ranges::set_symmetric_difference(letters, theirs, std::back_inserter(differing));
    return differing.size() <= 2;
  };
  return std::ranges::any_of(Words(kPartsThatMatter), std::bind_front(Contains, lower)) ||
         std::ranges::any_of(Words(kStartsThatMatter),
                             [&](std::string_view start) { return lower.starts_with(start); }) ||
         std::ranges::any_of(Words("type limits grading scoring languages constants validation"),
                             is_near);
}

// DOMjudge's two files. `stated_in` is the file that the limit so far came from.
absl::Status ReadDomJudgeFile(const PackageFolder& package, const char* name,
                              std::string& stated_in, Metadata& meta) {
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
    // An export keeps the name that the server gave the package's own validator.
    const bool holds_validator = !PackageEntries(package.root / "output_validators").empty() ||
                                 !PackageEntries(package.root / "output_validator").empty();
    if ((key == "special_run" && !meta.is_interactive) ||
        (key == "special_compare" && !holds_validator))
      return BadInput(place, key, " names a script on a DOMjudge server, which is not supported");
    meta.custom_validation |= key == "special_compare";
    if (key != (file.extension() == ".ini" ? "timelimit" : "")) continue;
    const double seconds = ParseNumber(value).value_or(0);
    if (seconds < 0.001 || seconds > kMostSeconds)
      return BadInput(place, "expected a time limit in seconds, but found ", Quoted(value));
    int64_t& limit = meta.rules.limits.time_ms;
    if (limit == 0) {
      limit = Milliseconds(seconds);
      stated_in = name;
    } else if (limit != Milliseconds(seconds)) {
      meta.time.conflict = Cat(place, "the time limit is ", seconds, " s here, but ",
                               static_cast<double>(limit) / 1000, " s in ", stated_in,
                               ". Make them agree, or give --time-limit");
    }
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
      if (depth > 0 || MayBeMeantToMatter(key))
        Refuse(value,
               Cat("the key \"", key, "\" is not in the format. Mend its spelling, or remove it"));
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
  std::string stated_in = "problem.yaml";
  for (const char* name : {".timelimit", "domjudge-problem.ini"})
    RETURN_IF_ERROR(ReadDomJudgeFile(package, name, stated_in, meta));
  if (Exists(package.root / "static_validator"))
    return BadInput(package.Shown(package.root / "static_validator"),
                    ": static validators are not supported");
  return meta;
}

}  // namespace crosscheck
