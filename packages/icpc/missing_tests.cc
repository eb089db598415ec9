#include "packages/icpc/missing_tests.h"

#include "base/display.h"
#include "packages/expectation.h"
#include "packages/icpc/generators_yaml.h"

namespace crosscheck {
namespace {

constexpr const char* kYamlPath = "generators/generators.yaml";
constexpr std::string_view kExtensions = ".in .ans .out .yaml";

bool IsThere(const fs::path& file) { return Exists(file) || IsLink(file); }

absl::Status Link(const fs::path& link, const fs::path& target) {
  RETURN_IF_ERROR(MakeFolders(link.parent_path()));
  std::error_code error;
  fs::create_symlink(target, link, error);
  return error ? CannotWork("cannot make ", Printable(link), ": ", error.message())
               : absl::OkStatus();
}

absl::Status Mirror(const fs::path& folder, const fs::path& mirror) {
  for (const fs::path& entry : VisibleEntries(folder))
    RETURN_IF_ERROR(IsFolder(entry) ? Mirror(entry, mirror / entry.filename())
                                    : Link(mirror / entry.filename(), entry));
  return MakeFolders(mirror);
}

// "sample", "secret" and so on.
std::string TopGroupOf(const ListedCase& one) { return *one.name.begin(); }

bool Runs(const ListedCase& one) {
  return TopGroupOf(one) == "sample" || TopGroupOf(one) == "secret";
}

class MissingTests {
 public:
  MissingTests(PackageFolder& folder, const Metadata& meta, const Languages& languages,
               const Problem& problem)
      : folder_(folder), meta_(meta), languages_(languages), problem_(problem) {}

  absl::Status LayOut(const fs::path& data) {
    data_ = data;
    RETURN_IF_ERROR(folder_.Use("generators").status());
    ASSIGN_OR_RETURN(yaml_, ReadGeneratorsYaml(folder_, folder_.root / kYamlPath, meta_.constants));
    RETURN_IF_ERROR(Mirror(folder_.tests, data_));
    for (auto [name, text] : yaml_.group_settings) {
      const fs::path legacy = data_ / name.parent_path() / "testdata.yaml";
      if (!IsThere(legacy) && !IsThere(data_ / name))
        RETURN_IF_ERROR(WriteFile(meta_.legacy ? legacy : data_ / name, text));
    }
    for (const ListedCase& one : yaml_.cases) {
      if (Runs(one) || IsOneOf(TopGroupOf(one), Words("invalid_input invalid_output valid_output")))
        RETURN_IF_ERROR(one.source.empty() ? Add(one) : Include(one));
    }
    return absl::OkStatus();
  }

  TestRecipes recipes;
  std::vector<TestFileRemark> remarks;

 private:
  fs::path FileOf(const fs::path& name, std::string_view extension) const {
    return Cat(data_ / name, extension);
  }

  std::string PlaceOf(const ListedCase& one) const {
    return Cat(folder_.Shown(folder_.root / kYamlPath), ":", one.line, ": ");
  }

  absl::Status Include(const ListedCase& one) const {
    for (const std::string_view extension : Words(kExtensions)) {
      if (IsThere(FileOf(one.source, extension)) && !IsThere(FileOf(one.name, extension)))
        RETURN_IF_ERROR(Link(FileOf(one.name, extension), FileOf(one.source, extension)));
    }
    return absl::OkStatus();
  }

  absl::Status AddGivenFiles(const ListedCase& one) {
    for (const std::string_view extension : Words(kExtensions)) {
      const fs::path file = FileOf(one.name, extension);
      if (IsThere(file)) continue;
      if (const auto text = one.texts.find(std::string(extension)); text != one.texts.end()) {
        RETURN_IF_ERROR(WriteFile(file, text->second));
      } else if (!one.copy.empty()) {
        ASSIGN_OR_RETURN(const fs::path original,
                         folder_.Use(Cat("generators/", one.copy, extension)));
        if (Exists(original)) RETURN_IF_ERROR(Link(file, original));
      }
    }
    return absl::OkStatus();
  }

  absl::Status Add(const ListedCase& one) {
    const fs::path input = FileOf(one.name, ".in");
    const fs::path answer = FileOf(one.name, ".ans");
    const bool was_there = IsThere(input);
    RETURN_IF_ERROR(AddGivenFiles(one));
    if (!one.command.empty()) RETURN_IF_ERROR(AddCommand(one, was_there));
    if (!IsThere(input)) {
      if (TopGroupOf(one) != "sample" || (!meta_.is_interactive && !meta_.is_multi_pass))
        remarks.push_back({folder_.Shown(folder_.root / kYamlPath),
                           Cat(PlaceOf(one), "nothing gives the input of ", Printable(one.name))});
      return absl::OkStatus();
    }
    if (!Runs(one) || IsThere(answer)) return absl::OkStatus();
    if (!meta_.is_interactive && !meta_.is_multi_pass) {
      ASSIGN_OR_RETURN(recipes.answers[input], SolutionFor(one));
    }
    return WriteFile(answer, "");
  }

  absl::Status AddCommand(const ListedCase& one, bool has_its_files) {
    ASSIGN_OR_RETURN(const size_t generator, GeneratorCalled(one.command.front()));
    GeneratorCommand command = {generator, {one.command.begin() + 1, one.command.end()}};
    const bool is_seeded = Contains(Join(command.arguments, " "), kSeedWord);
    if (is_seeded && Runs(one) && one.texts.empty()) recipes.seeded[command] = {"testcase.in"};
    if (has_its_files) return absl::OkStatus();
    if (const ProgramFiles& files = recipes.generators[generator].files; !files.cannot_run.empty())
      return BadInput(PlaceOf(one), files.submission.path, " cannot run, since ", files.cannot_run);
    command.seed = is_seeded ? one.seed : 0;
    command.tries = one.tries;
    for (const std::string_view extension : Words(".in .ans .out")) {
      const fs::path file = FileOf(one.name, extension);
      if (IsThere(file)) continue;
      const bool is_input = extension == ".in";
      recipes.inputs[command].push_back(
          {file,
           {Cat("testcase", extension)},
           is_input ? GeneratedFile::kPrinted : GeneratedFile::kLeftOut});
      if (is_input || (!Runs(one) && TopGroupOf(one) != "invalid_input"))
        RETURN_IF_ERROR(WriteFile(file, ""));
    }
    return absl::OkStatus();
  }

  absl::StatusOr<ProgramFiles> ProgramIn(const fs::path& part) {
    ASSIGN_OR_RETURN(const fs::path path, folder_.Use(part));
    ProgramFiles program = ProgramAt(path, folder_.Shown(path), languages_);
    if (!Exists(path)) program.cannot_run = "it is not there";
    program.submission.constants = meta_.constants;
    return program;
  }

  absl::StatusOr<size_t> GeneratorCalled(const std::string& name) {
    if (generators_.contains(name)) return generators_.at(name);
    std::vector<std::string> files = yaml_.programs[name];
    if (files.empty()) files = {name};
    ASSIGN_OR_RETURN(ProgramFiles program, ProgramIn("generators/" + files.front()));
    for (const std::string& other : std::span(files).subspan(1)) {
      ASSIGN_OR_RETURN(program.submission.beside[fs::path(other).filename()],
                       folder_.Use("generators/" + other));
    }
    recipes.generators.push_back({"generator", std::move(program), meta_.making_limits, true});
    return generators_[name] = recipes.generators.size() - 1;
  }

  absl::StatusOr<size_t> SolutionFor(const ListedCase& one) {
    if (solutions_.contains(one.solution)) return solutions_.at(one.solution);
    ProgramFiles program = {{"an accepted submission"}, "there is none"};
    if (!one.solution.empty()) {
      ASSIGN_OR_RETURN(program, ProgramIn(one.solution));
    } else if (const JurySubmission* right = SolutionToEdit(problem_)) {
      program = right->program;
    }
    if (!program.cannot_run.empty())
      return BadInput(PlaceOf(one), program.submission.path, " cannot give the answer, since ",
                      program.cannot_run);
    recipes.solutions.push_back({"solution", std::move(program), meta_.making_limits, true});
    return solutions_[one.solution] = recipes.solutions.size() - 1;
  }

  PackageFolder& folder_;
  const Metadata& meta_;
  const Languages& languages_;
  const Problem& problem_;
  GeneratorsYaml yaml_;
  fs::path data_;
  std::map<std::string, size_t> generators_;
  std::map<std::string, size_t> solutions_;
};

}  // namespace

absl::Status AddMissingTests(PackageFolder& folder, const Metadata& meta,
                             const Languages& languages, const fs::path& work, Problem& problem) {
  if (!Exists(folder.root / kYamlPath)) return absl::OkStatus();
  const fs::path overlay = fs::weakly_canonical(FreshPath(work));
  MissingTests missing(folder, meta, languages, problem);
  const absl::Status status = missing.LayOut(overlay / "data");
  // The tests that are there may well be all.
  if (absl::IsInvalidArgument(status) &&
      std::ranges::any_of(VisibleFiles(folder.secret_tests),
                          [](const auto& file) { return file.first.ends_with(".in"); })) {
    problem.remarks.push_back({folder.Shown(folder.root / kYamlPath),
                               MessageOf(status) + ". Only the tests that are in data are used",
                               false});
    return absl::OkStatus();
  }
  RETURN_IF_ERROR(status);
  folder.overlay = overlay;
  folder.tests = overlay / "data";
  folder.secret_tests = folder.tests / "secret";
  problem.recipes = std::move(missing.recipes);
  Extend(problem.remarks, std::move(missing.remarks));
  return absl::OkStatus();
}

}  // namespace crosscheck
