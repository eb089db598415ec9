#include "packages/icpc/test_data.h"

#include "base/display.h"
#include "intake/program_files.h"

namespace crosscheck {
namespace {

using Scores = GroupScoring::Scores;

class TestDataReader {
 public:
  TestDataReader(const PackageFolder& package, const Metadata& meta,
                 std::vector<TestFileRemark>& remarks)
      : package_(package), meta_(meta), remarks_(remarks), top_(package.tests) {}

  absl::StatusOr<TestData> Read() {
    TestSettings settings = {{.checker = meta_.validator_flags}};
    data_.usual_arguments = settings.arguments;
    RETURN_IF_ERROR(ReadSettingsIn(top_, settings));
    data_.groups.push_back({.grading = settings.grading});
    settings.grading.ignores_sample = false;
    if (!meta_.legacy_grading && meta_.rules.scored) {
      data_.groups[0].grading = {.stops_at_reject = false,
                                 .verdicts = GroupScoring::Verdicts::kAlwaysAccept,
                                 .ignores_sample = true};
    }
    for (const fs::path& entry : VisibleEntries(top_))
      RETURN_IF_ERROR(AddTopEntry(entry, settings));
    data_.groups[0].end = data_.tests.size();
    RemarkOnOtherFolders();
    if (!meta_.legacy_grading) RETURN_IF_ERROR(ShareOutScores());
    for (TestGroup& group : data_.groups) {
      group.is_sample = group.name == "sample";
      group.is_subtask = data_.groups[group.parent].name == "secret";
      group.points = PointsRuleFor(group);
    }
    return std::move(data_);
  }

 private:
  void Remark(const fs::path& file, std::string_view text, bool fatal = true) {
    remarks_.push_back(RemarkOn(package_.Shown(file), text, fatal));
  }

  PointsRule PointsRuleFor(const TestGroup& group) const {
    const bool scored = meta_.rules.scored;
    const double most = group.grading.accept_score;
    PointsRule rule = {
        .ignored = scored && !meta_.legacy_grading && group.name.starts_with("sample"),
        .required = scored && (meta_.validator_scores || most == kUnbounded),
        .most = most,
        .bounded = !meta_.legacy_grading};
    if (!scored) {
      rule.why_forbidden = " for a problem that is not scored";
    } else if (meta_.legacy && !meta_.validator_scores) {
      rule.why_forbidden = ", and problem.yaml lacks \"validation: custom score\"";
    } else if (group.grading.scores == Scores::kAllOrNothing) {
      rule.why_forbidden = " in a group that is scored pass-fail";
    }
    return rule;
  }

  // Packages in a draft of the format still use the legacy name.
  fs::path SettingsFileIn(const fs::path& folder) const {
    const fs::path current = folder / "test_group.yaml";
    return !meta_.legacy && Exists(current) ? current : folder / "testdata.yaml";
  }

  absl::Status ReadSettingsIn(const fs::path& folder, TestSettings& settings) const {
    if (meta_.legacy && Exists(folder / "test_group.yaml")) {
      return BadInput(
          package_.Shown(folder / "test_group.yaml"),
          ": the legacy format has no such file; set problem_format_version in problem.yaml");
    }
    return ReadTestSettings(package_, meta_, SettingsFileIn(folder), settings);
  }

  absl::Status AddTopEntry(const fs::path& entry, const TestSettings& settings) {
    const std::string name = entry.filename();
    if (name == "sample" || name == "secret") return AddGroup(entry, 0, settings);
    for (const auto& [folder, tests] : {std::pair{"invalid_input", &data_.invalid_inputs},
                                        {"invalid_output", &data_.invalid_outputs},
                                        {"valid_output", &data_.valid_outputs}}) {
      if (name == folder || name == Cat(folder, "s")) {
        TestSettings own = settings;
        RETURN_IF_ERROR(ReadSettingsIn(entry, own));
        return AddEntries(entry, 0, own, *tests);
      }
    }
    const auto is_input = [](const fs::path& file) { return file.extension() == ".in"; };
    if (std::ranges::any_of(FilesUnder(entry), is_input)) others_.push_back(entry);
    return absl::OkStatus();
  }

  // Where there is no secret test, they may well be in a folder with a mistyped name.
  void RemarkOnOtherFolders() {
    const bool no_secret = data_.tests.empty() || !data_.tests.back().name.starts_with("secret/");
    for (const fs::path& other : others_)
      Remark(other, "only the tests in data/sample and data/secret are run", no_secret);
    for (const fs::path& entry : ignored_)
      remarks_.push_back(RemarkOnIgnored(package_, entry, no_secret));
    if (no_secret && !data_.tests.empty())
      Remark(top_ / "secret", "there is no secret test", false);
  }

  absl::Status AddGroup(const fs::path& folder, size_t parent, TestSettings settings) {
    const std::string name = folder.lexically_relative(top_);
    // The legacy format inherits the grading too.
    if (!meta_.legacy_grading) {
      settings.grading = name == "secret" ? GroupScoring{.max_score = 100}
                                          : GroupScoring{.scores = Scores::kAllOrNothing};
    }
    RETURN_IF_ERROR(ReadSettingsIn(folder, settings));
    settings.grading.ignores_sample = false;
    if (name == "secret") data_.usual_arguments = settings.arguments;
    const size_t group = data_.groups.size();
    data_.groups.push_back({name, parent, data_.tests.size(), 0, {}, settings.grading});
    RETURN_IF_ERROR(AddEntries(folder, group, settings, data_.tests));
    data_.groups[group].end = data_.tests.size();
    if (data_.groups[group].begin < data_.tests.size())
      data_.groups[parent].subgroups.push_back(group);
    return absl::OkStatus();
  }

  absl::Status AddEntries(const fs::path& folder, size_t group, const TestSettings& settings,
                          std::vector<ProblemTest>& tests) {
    std::multimap<std::string, fs::path> by_base_name;
    for (const fs::path& entry : IgnoredEntries(folder)) {
      if (IsFolder(entry) || entry.extension() == ".in") ignored_.push_back(entry);
    }
    for (const fs::path& entry : PackageEntries(folder))
      by_base_name.emplace(IsFolder(entry) ? entry.filename() : entry.stem(), entry);
    const auto arguments = std::make_shared<const TestArguments>(settings.arguments);
    for (const auto& [base_name, entry] : by_base_name) {
      const fs::path extension = entry.extension();
      const fs::path input = fs::path(entry).replace_extension(".in");
      if (!Exists(entry)) {
        Remark(entry, "a link that leads nowhere");
      } else if (IsFolder(entry) && extension != ".files") {
        const bool is_group =
            &tests == &data_.tests && (meta_.legacy_grading || Exists(SettingsFileIn(entry)));
        TestSettings own = settings;
        if (!is_group) RETURN_IF_ERROR(ReadSettingsIn(entry, own));
        RETURN_IF_ERROR(is_group ? AddGroup(entry, group, own)
                                 : AddEntries(entry, group, own, tests));
      } else if (extension == ".in") {
        RETURN_IF_ERROR(AddTest(
            {(folder / base_name).lexically_relative(top_), entry, group, arguments}, tests));
      } else if (extension == ".ans" && !Exists(input) && !IsLink(input)) {
        // A sample that is only shown.
        if (!Exists(fs::path(entry).replace_extension(".interaction")) &&
            !Exists(Cat(input, ".download")))
          Remark(entry, "an answer with no input");
      }
    }
    return absl::OkStatus();
  }

  absl::Status AddTest(ProblemTest test, std::vector<ProblemTest>& tests) {
    if (tests.size() == kMaxPackageTests)
      return BadInput(package_.Shown(top_), ": more than the limit of ",
                      WithCommas(kMaxPackageTests), " tests");
    if ((meta_.is_interactive || meta_.is_multi_pass) && !Exists(test.given_answer) &&
        !IsLink(test.given_answer)) {
      test.answer = {};
    } else if (&tests != &data_.invalid_inputs && !Exists(test.With(".ans"))) {
      if (!IsLink(test.With(".ans"))) Remark(test.given_input, "an input with no answer");
      return absl::OkStatus();
    }
    if (!meta_.legacy && Exists(test.With(".yaml"))) {
      TestSettings own = {*test.settings};
      RETURN_IF_ERROR(ReadTestSettings(package_, meta_, test.With(".yaml"), own));
      test.settings = std::make_shared<const TestArguments>(own.arguments);
      test.arguments = own.arguments.submission;
    }
    test.number = tests.size();
    test.is_sample = test.name.starts_with("sample/");
    tests.push_back(std::move(test));
    return absl::OkStatus();
  }

  // In the 2025-09 format, the score of a test follows from its group's.
  absl::Status ShareOutScores() {
    for (TestGroup& group : data_.groups) {
      GroupScoring& grading = group.grading;
      if (!meta_.rules.scored || group.name.empty() || group.begin == group.end) continue;
      if (group.name == "sample") grading.max_score = 0;
      if (group.name == "secret") data_.groups[0].grading.max_score = grading.max_score;
      const std::string shown = package_.Shown(SettingsFileIn(top_ / group.name));
      if (grading.scores == Scores::kAllOrNothing && grading.max_score == kUnbounded)
        return BadInput(shown, ": a group that is scored pass-fail needs a max_score");
      for (const std::string& name : grading.required_groups) {
        const auto required = std::ranges::find(data_.groups, name, &TestGroup::name);
        if (name != "sample" && (required == data_.groups.end() || required->end > group.begin))
          return BadInput(shown, ": require_pass names ", Quoted(name),
                          ", which is not an earlier group");
      }
      const bool sums = grading.scores == Scores::kSum;
      const auto is_own = [&](const ProblemTest& test) {
        return &data_.groups[test.group] == &group;
      };
      if (!group.subgroups.empty() && std::ranges::any_of(data_.tests, is_own))
        return BadInput(package_.Shown(top_ / group.name),
                        ": it has groups, and also tests that are in none");
      double parts = 0;
      for (const size_t subgroup : group.subgroups)
        parts += data_.groups[subgroup].grading.max_score;
      if (sums && parts > grading.max_score * (1 + 1e-9))
        return BadInput(shown, ": its groups can score ", parts,
                        ", which is more than its max_score of ", grading.max_score);
      grading.stops_at_reject = !sums && group.subgroups.empty();
      grading.verdicts = GroupScoring::Verdicts::kFirstError;
      grading.accept_score =
          grading.max_score / (sums ? static_cast<double>(group.end - group.begin) : 1);
    }
    return absl::OkStatus();
  }

  const PackageFolder& package_;
  const Metadata& meta_;
  std::vector<TestFileRemark>& remarks_;
  fs::path top_;
  TestData data_;
  std::vector<fs::path> others_;  // Parts of data/ with inputs that are not run.
  std::vector<fs::path> ignored_;
};

}  // namespace

absl::StatusOr<TestData> ReadTestData(const PackageFolder& package, const Metadata& meta,
                                      std::vector<TestFileRemark>& remarks) {
  return TestDataReader(package, meta, remarks).Read();
}

}  // namespace crosscheck
