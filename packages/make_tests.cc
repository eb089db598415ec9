#include "packages/make_tests.h"

#include <set>

#include "base/display.h"
#include "base/parallel.h"
#include "base/progress.h"
#include "base/sha256.h"

namespace crosscheck {
namespace {

// No generator is asked for a file of this name.
constexpr const char* kPrinted = ".printed";

using Files = std::map<std::string, std::string>;

class FileMaker {
 public:
  FileMaker(const Problem& problem, ProblemJury& jury, Toolchain& toolchain)
      : problem_(problem), jury_(jury), toolchain_(toolchain) {}

  absl::Status Generate(const GeneratorCommand& command, const std::vector<GeneratedFile>& wanted) {
    ASSIGN_OR_RETURN(const JuryProgram* generator,
                     jury_.Built(problem_.recipes.generators[command.generator]));
    std::set<std::string> names;
    for (const GeneratedFile& one : wanted) names.insert(one.names.begin(), one.names.end());
    Invocation invocation = generator->Writing({names.begin(), names.end()});
    const std::string shown = problem_.folder.Shown(wanted.front().file);
    const auto run = [&]() -> absl::StatusOr<Files> {
      Execution made;
      for (int tries = 0;
           tries == 0 || (tries < command.tries && !made.Succeeded() && !GaveUp(made)); ++tries) {
        invocation.arguments = command.ArgumentsFor(uint64_t{command.seed} + tries);
        ASSIGN_OR_RETURN(made, generator->Run(invocation, TimeLimit::kWhole));
      }
      if (!made.Succeeded()) return generator->Fault(made, shown);
      for (const std::string& name : made.empty_files) made.files[name] = "";
      if (!made.output.empty()) made.files[kPrinted] = std::move(made.output);
      return std::move(made.files);
    };
    ASSIGN_OR_RETURN(
        const CompileCache::Entry made,
        FindOrMake({generator->digest(), Join(command.ArgumentsFor(command.seed), {"\0", 1}),
                    Cat(command.tries), Join(names, "/")},
                   run));
    for (GeneratedFile one : wanted) {
      if (one.if_not_written == GeneratedFile::kPrinted) one.names.emplace_back(kPrinted);
      const auto name = std::ranges::find_if(
          one.names, [&](const std::string& any) { return Exists(made.folder / any); });
      if (name != one.names.end()) {
        RETURN_IF_ERROR(Copy(made.folder / *name, one.file));
      } else if (one.if_not_written != GeneratedFile::kLeftOut) {
        return CannotWork(generator->title(), " makes nothing for ",
                          problem_.folder.Shown(one.file));
      }
    }
    return absl::OkStatus();
  }

  absl::Status Answer(const ProblemTest& test) {
    const auto place = problem_.recipes.answers.find(test.given_input);
    if (place == problem_.recipes.answers.end()) return absl::OkStatus();
    ASSIGN_OR_RETURN(const JuryProgram* solution,
                     jury_.Solution(problem_.recipes.solutions[place->second]));
    std::vector<std::string> facts = {solution->digest(), QuickDigest(test.input),
                                      Join(test.arguments, {"\0", 1})};
    for (const auto& [name, contents] : test.files) Extend(facts, {name, QuickDigest(contents)});
    for (const auto& [input, output] : problem_.rules.input_output.named_files)
      Extend(facts, {input, output});
    if (problem_.checkers.interactor) facts.push_back(jury_.Digest());
    const auto run = [&]() -> absl::StatusOr<Files> {
      ASSIGN_OR_RETURN(Execution solved, solution->Solve(test, TimeLimit::kWhole));
      if (!solved.Succeeded())
        return solution->Fault(solved, problem_.folder.Shown(test.given_input));
      return Files{{kPrinted, std::move(solved.output)}};
    };
    ASSIGN_OR_RETURN(const CompileCache::Entry made, FindOrMake(facts, run));
    return Copy(made.folder / kPrinted, test.given_answer);
  }

  bool WasMade(const fs::path& file) {
    const std::lock_guard lock(mutex_);
    return made_.contains(file);
  }

 private:
  absl::StatusOr<CompileCache::Entry> FindOrMake(
      const std::vector<std::string>& facts, const std::function<absl::StatusOr<Files>()>& make) {
    const std::string key = Sha256(Join(Mapped(facts, Sha256), ""));
    if (std::optional<CompileCache::Entry> kept = toolchain_.package_cache().Find(key))
      return *std::move(kept);
    ASSIGN_OR_RETURN(const Files files, make());
    const RemovedLater folder(FreshPath(toolchain_.work()));
    for (const auto& [name, text] : files) RETURN_IF_ERROR(WriteFile(folder.path() / name, text));
    return toolchain_.package_cache().Store(key, folder.path());
  }

  // The cache may drop its own file at any time.
  absl::Status Copy(const fs::path& from, const fs::path& to) {
    std::error_code error;
    fs::copy_file(from, to, fs::copy_options::overwrite_existing, error);
    const std::lock_guard lock(mutex_);
    made_.insert(to);
    return error ? CannotWork("cannot write ", Printable(to), ": ", error.message())
                 : absl::OkStatus();
  }

  const Problem& problem_;
  ProblemJury& jury_;
  Toolchain& toolchain_;
  std::mutex mutex_;
  std::set<fs::path> made_;
};

}  // namespace

absl::Status MakeMissingFiles(Problem& problem, ProblemJury& jury, Toolchain& toolchain, int jobs) {
  FileMaker maker(problem, jury, toolchain);
  Progress progress;
  const auto commands = Mapped(problem.recipes.inputs, [](const auto& one) { return &one; });
  RETURN_IF_ERROR(TryEach(commands.size(), jobs, [&](size_t i, int) {
    progress.ShowCount(Cat(Printable(problem.name), ": making input"), i, commands.size());
    return maker.Generate(commands[i]->first, commands[i]->second);
  }));
  const std::vector<ProblemTest>& tests = problem.data.tests;
  for (const ProblemTest& test : tests) {
    if (maker.WasMade(test.given_answer)) problem.recipes.answers.erase(test.given_input);
  }
  if (problem.recipes.answers.empty()) return absl::OkStatus();
  RETURN_IF_ERROR(TryEach(tests.size(), jobs, [&](size_t i, int) {
    progress.ShowCount(Cat(Printable(problem.name), ": making answer"), i, tests.size());
    return maker.Answer(tests[i]);
  }));
  if (problem.checkers.interactor || !std::ranges::all_of(tests, &Test::has_blank_answer))
    return absl::OkStatus();
  return CannotWork("every answer from ", problem.recipes.solutions.front().files.submission.path,
                    " is empty, so nothing would be checked");
}

absl::Status TidyTests(Problem& problem, const fs::path& work) {
  std::vector<fs::path> untidy;
  for (ProblemTest& test : problem.data.tests) {
    for (fs::path* file : {&test.input.file, &test.answer.file}) {
      if (file->empty()) continue;
      ASSIGN_OR_RETURN(const fs::path clean, TidiedCopy(*file, work));
      if (clean != *file) untidy.push_back(std::exchange(*file, clean));
    }
  }
  if (untidy.empty()) return absl::OkStatus();
  const std::string first = problem.folder.Shown(untidy.front());
  problem.remarks.push_back(
      {first,
       Cat(first, untidy.size() > 1 ? Cat(" and ", Count(untidy.size() - 1, "more file")) : "",
           ": saved with a BOM, CRLF or UTF-16, which the format forbids. Programs are given a "
           "clean copy"),
       false});
  return absl::OkStatus();
}

}  // namespace crosscheck
