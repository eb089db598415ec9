#include "packages/icpc/reader.h"

#include "absl/strings/str_replace.h"
#include "base/display.h"
#include "packages/icpc/missing_tests.h"
#include "packages/icpc/new_tests.h"
#include "packages/icpc/submissions.h"
#include "packages/icpc/test_data.h"

namespace crosscheck {
namespace {

constexpr double kAbsurdTolerance = 100;
constexpr std::string_view kPartsInUse =
    "problem.yaml .timelimit domjudge-problem.ini data submissions include input_validators "
    "input_format_validators output_validator output_validators";
constexpr RunLimits kInputValidatorLimits = {60'000, 2048, 64, true};

// Headers serve the programs beside them, and backups, templates and notes are no programs.
bool IsStray(const fs::path& entry) {
  return (IsFolder(entry)
              ? std::ranges::all_of(VisibleEntries(entry), IsStray)
              : IsOneOf(Lower(entry.extension().native()),
                        Words(".h .hpp .hh .bak .orig .md .txt .bin .exe .out .o .pyc .class "
                              ".template .tmpl .sample .example .old .swp .log .pdf .yaml .json")));
}

class PackageReader {
 public:
  PackageReader(PackageFolder folder, const Languages& languages)
      : folder_(std::move(folder)), languages_(languages) {}

  absl::StatusOr<Problem> Read(const fs::path& work) {
    for (const std::string_view part : Words(kPartsInUse))
      RETURN_IF_ERROR(folder_.Use(part).status());
    folder_.tests = folder_.root / "data";
    folder_.secret_tests = folder_.tests / "secret";
    folder_.validators = folder_.root / "input_validators";
    folder_.accepted = folder_.root / "submissions/accepted";
    ASSIGN_OR_RETURN(meta_, ReadMetadata(folder_, problem_.remarks));
    problem_.name = folder_.name;
    problem_.titles = meta_.titles;
    problem_.rules = meta_.rules;
    problem_.time = meta_.time;
    problem_.lower_is_better = meta_.lower_is_better;
    problem_.requirements_skip_uncounted = meta_.legacy;
    std::vector<TestFileRemark> on_submissions;
    ASSIGN_OR_RETURN(problem_.submissions,
                     ReadSubmissions(folder_, meta_, languages_, on_submissions));
    RETURN_IF_ERROR(AddMissingTests(folder_, meta_, languages_, work, problem_));
    ASSIGN_OR_RETURN(problem_.data, ReadTestData(folder_, meta_, problem_.remarks));
    Extend(problem_.remarks, std::move(on_submissions));
    // The statement of such a problem says what the program reads, and not what a test holds.
    if (!meta_.is_interactive && !meta_.is_multi_pass) FindStatement();
    RETURN_IF_ERROR(FindGrader());
    FindInputValidators();
    RemarkOnUnknownValidators();
    RETURN_IF_ERROR(FindOutputValidators());
    if (meta_.is_interactive || meta_.is_multi_pass) {
      RETURN_IF_ERROR(MakeValidatorTheInteractor());
    } else if (problem_.checkers.programs.empty()) {
      RETURN_IF_ERROR(CheckComparisons());
    }
    RETURN_IF_ERROR(ReadIncludedFiles());
    problem_.folder = folder_;
    problem_.write_new_tests = IcpcTestWriter(meta_);
    return std::move(problem_);
  }

 private:
  ProgramFiles ProgramIn(const fs::path& path) const {
    ProgramFiles program = ProgramAt(
        path, folder_.Shown(path), languages_,
        {.may_be_checktestdata = path.parent_path().filename().native().starts_with("input_")});
    program.submission.constants = meta_.constants;
    return program;
  }

  void AddProgramsIn(const char* name, std::vector<ProgramFiles>& programs) {
    for (const fs::path& entry : PackageEntries(folder_.root / name)) {
      if (!IsStray(entry)) programs.push_back(ProgramIn(entry));
    }
    const bool has_others = !programs.empty();
    for (const fs::path& entry : IgnoredEntries(folder_.root / name)) {
      if (IsStray(entry)) continue;
      // With no other, the package would seem to need none.
      if (has_others) problem_.remarks.push_back(RemarkOnIgnored(folder_, entry));
      if (!has_others) programs.push_back({{folder_.Shown(entry)}, std::string(kWhyIgnored)});
    }
  }

  // In English if there is one, since only that language's prose is read.
  void FindStatement() {
    std::vector<fs::path> files = PackageEntries(folder_.root / "statement");
    Extend(files, PackageEntries(folder_.root / "problem_statement"));
    for (const fs::path& file : files) {
      if (!file.filename().native().starts_with("problem.") ||
          !IsOneOf(file.extension(), Words(".tex .md .html")))
        continue;
      const bool is_english = file.stem() == "problem" || file.stem() == "problem.en";
      if (!problem_.statement || is_english)
        problem_.statement = {
            file, folder_.Shown(file), {meta_.constants.begin(), meta_.constants.end()}};
    }
  }

  void FindInputValidators() {
    std::vector<ProgramFiles> programs;
    for (const char* name : {"input_validators", "input_format_validators"})
      AddProgramsIn(name, programs);
    if (const fs::path misspelt = folder_.root / "input_validator";
        programs.empty() && Exists(misspelt))
      programs.push_back(
          {{folder_.Shown(misspelt)}, "the format calls this folder input_validators"});
    for (const ProgramFiles& files : programs) {
      const bool is_ctd = files.is_checktestdata();
      problem_.validators.push_back(
          {{"input validator", files, kInputValidatorLimits}, {is_ctd ? 0 : 42}, !is_ctd});
    }
  }

  void RemarkOnUnknownValidators() {
    const TestData& data = problem_.data;
    std::map<std::string, fs::path> first_tests;
    for (const auto* tests :
         {&data.tests, &data.invalid_inputs, &data.invalid_outputs, &data.valid_outputs}) {
      for (const ProblemTest& test : *tests) {
        for (const auto& [name, flags] : test.settings->input_validators)
          first_tests.emplace(name, test.given_input);
      }
    }
    for (const auto& [name, test] : first_tests) {
      const auto is_it = [&name](const ValidatorSource& one) { return one.IsCalled(name); };
      if (name.empty() || std::ranges::any_of(problem_.validators, is_it)) continue;
      const std::string path = folder_.Shown(test);
      problem_.validator_faults.push_back(
          RemarkOn(path, Cat("it has arguments for the input validator ", Quoted(name),
                             ", but there is none of that name")));
    }
  }

  absl::Status FindOutputValidators() {
    std::vector<ProgramFiles> programs;
    const fs::path single = folder_.root / "output_validator";
    if (!std::ranges::all_of(VisibleEntries(single), IsStray))
      programs.push_back(ProgramIn(single));
    if (programs.empty()) AddProgramsIn("output_validators", programs);
    if (meta_.custom_validation && programs.empty())
      return BadInput(yaml_, ": validation is custom, but there is no output validator");
    if (meta_.legacy && !meta_.custom_validation && !programs.empty()) {
      programs.clear();
      problem_.remarks.push_back(
          RemarkOn(yaml_, "validation is not custom, so the output validator is not used", false));
    }
    CheckerSources& checkers = problem_.checkers;
    checkers.protocol = CheckerProtocol::kIcpc;
    for (const ProgramFiles& files : programs) {
      if (!files.cannot_run.empty())
        return BadInput(files.submission.path, ": this output validator cannot run, since ",
                        files.cannot_run);
      checkers.programs.push_back({"output validator", files, meta_.validator_limits});
    }
    for (const JurySubmission& submission : problem_.submissions) {
      for (const Requirement& one : submission.requirements) {
        if (!one.message.empty()) checkers.awaited_messages.push_back(one.message);
      }
    }
    return absl::OkStatus();
  }

  absl::Status MakeValidatorTheInteractor() {
    CheckerSources& checkers = problem_.checkers;
    if (checkers.programs.size() != 1)
      return BadInput(
          yaml_, ": an interactive or multi-pass problem has one output validator, and this has ",
          checkers.programs.size());
    checkers.interactor = std::exchange(checkers.programs, {}).front();
    checkers.is_interactive = meta_.is_interactive;
    checkers.most_passes = meta_.is_multi_pass ? meta_.most_passes : 1;
    return absl::OkStatus();
  }

  absl::Status FindGrader() {
    const auto& groups = problem_.data.groups;
    if (std::ranges::none_of(groups,
                             [](const TestGroup& one) { return one.grading.has_own_grader; }))
      return absl::OkStatus();
    ASSIGN_OR_RETURN(const fs::path folder, folder_.Use("graders"));
    std::vector<ProgramFiles> programs;
    AddProgramsIn("graders", programs);
    if (programs.size() != 1)
      return BadInput(folder_.Shown(folder),
                      ": the grading is custom, so this must hold one grader, and it holds ",
                      programs.size());
    if (!programs[0].cannot_run.empty())
      return BadInput(programs[0].submission.path, ": this grader cannot run, since ",
                      programs[0].cannot_run);
    problem_.grader = {"grader", programs[0], meta_.validator_limits};
    return absl::OkStatus();
  }

  absl::Status CheckComparisons() const {
    for (const ProblemTest& test : problem_.data.tests) {
      if (problem_.data.groups[test.group].grading.accept_score == kUnbounded)
        return BadInput(yaml_, ": the test ", Printable(test.name),
                        " has no max_score, and no output validator scores it");
      const absl::StatusOr<Comparison> comparison = ParseComparison(test.settings->checker);
      const absl::Status flags =
          comparison.ok() && comparison->relative_tolerance >= kAbsurdTolerance
              ? BadInput(
                    "the tolerance accepts nearly any number. Is a minus sign missing, as in 1e-6?")
              : comparison.status();
      if (!flags.ok())
        return BadInput(yaml_, ": for the test ", Printable(test.name), ", ", MessageOf(flags));
    }
    return absl::OkStatus();
  }

  absl::Status ReadIncludedFiles() {
    size_t room = kMaxJurySourceBytes;
    for (const fs::path& folder : VisibleEntries(folder_.root / "include")) {
      const std::string language =
          folder.filename() == "default" ? "" : LanguageName(folder.filename());
      for (const auto& [name, file] : VisibleFiles(folder)) {
        ASSIGN_OR_RETURN(const std::string text, Contents{.file = file}.Read(room + 1));
        if (text.size() > room) {
          return BadInput(folder_.Shown(folder),
                          ": the included files are larger than the limit of ",
                          kMaxJurySourceBytes >> 20, " MiB");
        }
        room -= text.size();
        // That is how a driver runs the parts of a communication problem apart.
        problem_.rules.limits.may_fork |= Contains(text, "fork()");
        problem_.rules.included[language][name] = absl::StrReplaceAll(text, meta_.constants);
      }
    }
    return absl::OkStatus();
  }

  PackageFolder folder_;
  const Languages& languages_;
  const std::string yaml_ = folder_.Shown(folder_.root / "problem.yaml");
  Metadata meta_;
  Problem problem_;
};

}  // namespace

absl::StatusOr<Problem> ReadIcpcPackage(PackageFolder folder, const Languages& languages,
                                        const fs::path& work) {
  return PackageReader(std::move(folder), languages).Read(work);
}

}  // namespace crosscheck
