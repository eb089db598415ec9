#include "packages/icpc/missing_tests.h"

#include "base/display.h"
#include "packages/expectation.h"
#include "packages/icpc/generators_yaml.h"

namespace crosscheck {
namespace {

constexpr const char* kYamlPath = "generators/generators.yaml";
constexpr std::string_view kExtensions = ".in .ans .out .yaml .files";

constexpr std::string_view kGroupsForValidators =
    "invalid_input invalid_inputs invalid_output invalid_outputs valid_output valid_outputs";

bool IsThere(const fs::path& file) { return Exists(file) || IsLink(file); }

absl::Status Link(const fs::path& link, const fs::path& target) {
  RETURN_IF_ERROR(MakeFolders(link.parent_path()));
  std::error_code error;
  fs::create_symlink(target, link, error);
  return error ? CannotWork("cannot make ", Printable(link), ": ", error.message())
               : absl::OkStatus();
}

// A link in `data` that leads nowhere yet may lead to a test that is to be made.
absl::Status Mirror(const fs::path& folder, const fs::path& data, const fs::path& mirror) {
  for (const fs::path& entry : VisibleEntries(folder)) {
    std::error_code error;
    const fs::path target =
        (folder / fs::read_symlink(entry, error)).lexically_normal().lexically_relative(data);
    const bool is_awaited = !Exists(entry) && !target.native().starts_with("..");
    RETURN_IF_ERROR(IsFolder(entry) ? Mirror(entry, data, mirror)
                                    : Link(mirror / entry.lexically_relative(data),
                                           is_awaited ? mirror / target : entry));
  }
  return MakeFolders(mirror / folder.lexically_relative(data));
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
    RETURN_IF_ERROR(folder_.Use(kYamlPath).status());
    ASSIGN_OR_RETURN(yaml_, ReadGeneratorsYaml(folder_, folder_.root / kYamlPath, meta_.constants));
    RETURN_IF_ERROR(Mirror(folder_.tests, folder_.tests, data_));
    for (const auto& [name, text] : yaml_.group_settings) {
      const fs::path legacy = data_ / name.parent_path() / "testdata.yaml";
      if (!IsThere(legacy) && !IsThere(data_ / name))
        RETURN_IF_ERROR(WriteFile(meta_.legacy ? legacy : data_ / name, text));
    }
    for (const ListedCase& one : yaml_.cases) {
      if (Runs(one) || IsOneOf(TopGroupOf(one), Words(kGroupsForValidators))) {
        RETURN_IF_ERROR(one.source.empty() ? Add(one) : Include(one));
      } else if (!IsThere(FileOf(one.name, ".in"))) {
        // So that it is listed as not run.
        RETURN_IF_ERROR(WriteFile(FileOf(one.name, ".in"), ""));
      }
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
                           Cat(PlaceOf(one), "nothing gives the input of ", Printable(one.name),
                               one.copy.empty() ? ""
                                                : Cat(", since there is no generators/",
                                                      Printable(one.copy), ".in"))});
      return absl::OkStatus();
    }
    if (!Runs(one) || IsThere(answer)) return absl::OkStatus();
    if (!meta_.is_interactive && !meta_.is_multi_pass) recipes.answers[input] = SolutionFor(one);
    return WriteFile(answer, "");
  }

  absl::Status AddCommand(const ListedCase& one, bool has_its_files) {
    const size_t generator = GeneratorCalled(one.command.front());
    GeneratorCommand command = {generator, {one.command.begin() + 1, one.command.end()}};
    const bool is_seeded = Contains(Join(command.arguments, " "), kSeedWord);
    if (is_seeded && Runs(one) && one.texts.empty()) recipes.seeded[command] = {"testcase.in"};
    if (has_its_files) return absl::OkStatus();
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
      if (is_input || (!Runs(one) && !TopGroupOf(one).starts_with("invalid_input")))
        RETURN_IF_ERROR(WriteFile(file, ""));
    }
    return absl::OkStatus();
  }

  // Its faults show only if it is needed.
  ProgramFiles ProgramIn(const fs::path& part, std::span<const std::string> others = {}) {
    const fs::path path = (folder_.root / part).lexically_normal();
    absl::Status usable = folder_.Use(part).status();
    if (!usable.ok() || !Exists(path))
      return {{folder_.Shown(path)}, usable.ok() ? "it is not there" : MessageOf(usable)};
    ProgramFiles program = ProgramAt(path, folder_.Shown(path), languages_);
    program.submission.constants = meta_.constants;
    for (const std::string& other : others)
      program.submission.beside[fs::path(other).filename()] = folder_.root / "generators" / other;
    for (const auto& [name, file] : program.submission.beside)
      usable.Update(folder_.Use(file.lexically_relative(folder_.root)).status());
    if (!usable.ok()) program.cannot_run = MessageOf(usable);
    return program;
  }

  size_t GeneratorCalled(const std::string& name) {
    if (generators_.contains(name)) return generators_.at(name);
    std::vector<std::string> files = yaml_.programs[name];
    if (files.empty()) files = {name};
    ProgramFiles program = ProgramIn("generators/" + files.front(), std::span(files).subspan(1));
    recipes.generators.push_back({"generator", std::move(program), meta_.making_limits, true});
    return generators_[name] = recipes.generators.size() - 1;
  }

  size_t SolutionFor(const ListedCase& one) {
    if (solutions_.contains(one.solution)) return solutions_.at(one.solution);
    ProgramFiles program = {{"for the answers"}, "there is no accepted submission"};
    if (!one.solution.empty()) {
      program = ProgramIn(one.solution);
    } else if (const JurySubmission* right = SolutionToEdit(problem_)) {
      program = right->program;
    }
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
  if (!Exists(folder.root / kYamlPath)) {
    const fs::path misnamed = (folder.root / kYamlPath).replace_extension(".yml");
    return Exists(misnamed) ? BadInput(folder.Shown(misnamed), ": only generators.yaml is read")
                            : absl::OkStatus();
  }
  const fs::path overlay = fs::weakly_canonical(FreshPath(work));
  MissingTests missing(folder, meta, languages, problem);
  RETURN_IF_ERROR(missing.LayOut(overlay / "data"));
  folder.overlay = overlay;
  folder.tests = overlay / "data";
  folder.secret_tests = folder.tests / "secret";
  problem.recipes = std::move(missing.recipes);
  Extend(problem.remarks, std::move(missing.remarks));
  return absl::OkStatus();
}

}  // namespace crosscheck
