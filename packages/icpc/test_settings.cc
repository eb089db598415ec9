#include "packages/icpc/test_settings.h"

#include "packages/icpc/yaml.h"
#include "task/comparison.h"

namespace crosscheck {
namespace {

using Scores = GroupScoring::Scores;
using Verdicts = GroupScoring::Verdicts;

constexpr double kMostScore = 1e18;
constexpr std::string_view kSettingsWithoutEffect =
    "hint description full_feedback input_visualizer_args output_visualizer_args";

void ReadGraderFlags(const YAML::Node& value, GroupScoring& grading) {
  static const std::map<std::string, Scores> scores = {{"sum", Scores::kSum},
                                                       {"avg", Scores::kAverage},
                                                       {"min", Scores::kMin},
                                                       {"max", Scores::kMax}};
  static const std::map<std::string, Verdicts> verdicts = {
      {"worst_error", Verdicts::kWorstError},
      {"no_errors", Verdicts::kWorstError},
      {"first_error", Verdicts::kFirstError},
      {"always_accept", Verdicts::kAlwaysAccept}};
  const std::vector<std::string>& flags = grading.grader_arguments;
  grading.scores = Scores::kSum;
  grading.verdicts = Verdicts::kWorstError;
  grading.accepts_if_any = IsOneOf("accept_if_any_accepted", flags);
  grading.ignores_sample = IsOneOf("ignore_sample", flags);
  for (const std::string& flag : flags) {
    if (scores.contains(flag)) {
      grading.scores = scores.at(flag);
    } else if (verdicts.contains(flag)) {
      grading.verdicts = verdicts.at(flag);
    } else if (flag != "accept_if_any_accepted" && flag != "ignore_sample") {
      Refuse(value, Cat("the default grader has no flag \"", flag, "\""));
    }
  }
}

void ReadRange(const YAML::Node& value, GroupScoring& grading) {
  std::vector<double> ends;
  for (const std::string& word : AsWords(value)) {
    const bool infinite = IsOneOf(word, Words("inf +inf -inf"));
    const std::optional<double> end =
        infinite ? (word == "-inf" ? -kUnbounded : kUnbounded) : ParseNumber(word);
    if (!end) Refuse(value, "a range is two numbers");
    ends.push_back(*end);
  }
  if (ends.size() != 2) Refuse(value, "a range is two numbers");
  grading.min_score = ends[0];
  grading.max_score = ends[1];
}

// Each of these returns whether it knows the key.
bool ReadLegacyGrading(const std::string& key, const YAML::Node& value, GroupScoring& grading) {
  if (key == "on_reject") {
    grading.stops_at_reject = AsOneOf(value, "break continue") == "break";
  } else if (key == "grading") {
    grading.has_own_grader = AsOneOf(value, "default custom") == "custom";
  } else if (key == "grader_flags") {
    grading.grader_arguments = AsWords(value);
  } else if (key == "accept_score" || key == "reject_score") {
    (key == "accept_score" ? grading.accept_score : grading.reject_score) =
        AsNumber(value, -kMostScore, kMostScore);
  } else if (key == "range") {
    ReadRange(value, grading);
  } else {
    return false;
  }
  return true;
}

// A draft of the format had the first two keys under `scoring`, by shorter names.
bool ReadScoring(const std::string& key, const YAML::Node& value, GroupScoring& grading) {
  if (key == "max_score" || key == "score") {
    grading.max_score = AsText(value) == "unbounded" ? kUnbounded : AsNumber(value, 0, kMostScore);
  } else if (key == "score_aggregation" || key == "aggregation") {
    const std::string word = AsOneOf(value, "pass-fail sum min");
    grading.scores = word == "pass-fail" ? Scores::kAllOrNothing
                     : word == "sum"     ? Scores::kSum
                                         : Scores::kMin;
  } else if (key == "require_pass") {
    grading.required_groups = AsWords(value);
  } else {
    return false;
  }
  return true;
}

bool ReadArguments(const std::string& key, const YAML::Node& value, const Metadata& meta,
                   TestArguments& arguments) {
  const bool named = value.IsMap() && value["name"] && value["flags"];
  if (key == "args") {
    arguments.submission = AsWords(value);
  } else if (key == "output_validator_flags" || key == "output_validator_args") {
    if (value.IsMap()) Refuse(value, "choosing an output validator for a group is not supported");
    arguments.checker = meta.validator_flags;
    Extend(arguments.checker, AsWords(value));
  } else if (key == "input_validator_flags" || key == "input_validator_args") {
    auto& by_name = arguments.input_validators;
    by_name.clear();
    const TakeKey add = [&](const std::string& name, const YAML::Node& flags) {
      by_name[name] = AsWords(flags);
    };
    if (named) {
      add(AsText(value["name"]), value["flags"]);
    } else {
      value.IsMap() ? ForEachKey(value, add) : add("", value);
    }
  } else {
    return IsOneOf(key, Words(kSettingsWithoutEffect));
  }
  return true;
}

}  // namespace

absl::Status ReadTestSettings(const PackageFolder& package, const Metadata& meta,
                              const fs::path& file, TestSettings& settings) {
  const auto read_grading = meta.legacy_grading ? ReadLegacyGrading : ReadScoring;
  const TakeKey take = [&](const std::string& key, const YAML::Node& value) {
    if (!ReadArguments(key, value, meta, settings.arguments) &&
        !read_grading(key, value, settings.grading))
      Refuse(value, Cat("the key \"", key, "\" is not supported in the ",
                        meta.legacy ? "legacy" : "2025-09", " format"));
  };
  // These are from problem.yaml, and problemtools lets them win in every group.
  const auto take_old = [&] {
    for (const auto& [key, value] : meta.old_grading) {
      if (key != "on_reject") take(key, value);
      if (key == "on_reject")
        settings.grading.stops_at_reject =
            AsOneOf(value, "first_error worst_error grade") != "grade";
    }
  };
  std::optional<YAML::Node> about_grader;
  RETURN_IF_ERROR(
      ReadYaml(package, file, meta.constants, [&](const std::string& key, const YAML::Node& value) {
        if (key == "grader_flags" || (key == "grading" && !about_grader))
          about_grader.emplace(value);
        key == "scoring" && !meta.legacy_grading ? ForEachKey(value, take) : take(key, value);
      }));
  settings.grading.ignores_sample &= !settings.grading.has_own_grader;
  if (about_grader && !settings.grading.has_own_grader)
    RETURN_IF_ERROR(
        CatchRefusal(package, file, [&] { ReadGraderFlags(*about_grader, settings.grading); }));
  return CatchRefusal(package, package.root / "problem.yaml", take_old);
}

}  // namespace crosscheck
