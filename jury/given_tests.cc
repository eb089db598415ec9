#include "jury/given_tests.h"

#include <atomic>
#include <ranges>

#include "base/display.h"
#include "base/parallel.h"
#include "base/progress.h"

namespace crosscheck {
namespace {

class JuryReader {
 public:
  JuryReader(Jury& jury, fs::path work) : jury_(jury), work_(std::move(work)) {}

  absl::StatusOr<std::optional<Test>> Read(const TestFolder& folder, const TestFiles& files,
                                           std::vector<TestFileRemark>& remarks) {
    const auto remark = [&](const fs::path& file, const std::string& text, bool fatal = true) {
      const std::string path = Printable(folder.Shown(file));
      remarks.push_back(RemarkOn(path, text, fatal));
      return std::nullopt;
    };
    Test test = {folder.Shown(files.input)};
    ASSIGN_OR_RETURN(test.input.file, TidiedCopy(files.input, work_));
    ASSIGN_OR_RETURN(const std::optional<std::string> flaw,
                     jury_.validators.FlawIn(test, NameWithInput(test)));
    if (flaw) return remark(files.input, *flaw);
    const bool answered = !files.answer.empty() && !jury_.ignores_answers;
    test.has_answer =
        answered || (jury_.needs_answers && !jury_.interactor_decides) || !jury_.solutions.empty();
    if (!test.has_answer) return test;
    if (answered) {
      ASSIGN_OR_RETURN(test.answer.file, TidiedCopy(files.answer, work_));
    }
    if (answered && (jury_.solutions.empty() || test.input.size() >= too_large_)) return test;
    if (jury_.solutions.empty())
      return remark(files.input, "it has no answer, and there is no --reference");
    if (!answered && jury_.has_examples()) RETURN_IF_ERROR(jury_.CheckOutputsServeAsAnswers());

    const JuryProgram& solution = *jury_.solutions.front();
    ASSIGN_OR_RETURN(const Execution solved, solution.Solve(test, TimeLimit::kWhole));
    if (answered &&
        (solved.ending == Ending::kOutOfTime || solved.ending == Ending::kOutOfMemory)) {
      too_large_ = std::min<uint64_t>(too_large_, test.input.size());
      remark(files.input,
             Cat("too large for the ", solution.role,
                 ", so the answers to inputs of this size or more are taken as given"),
             false);
      return test;
    }
    if (!solved.Succeeded()) return solution.Fault(solved, NameWithInput(test));
    if (answered && jury_.interactor_decides) return test;
    Test given = test;
    RETURN_IF_ERROR(WriteFile(test.answer.file = FreshPath(work_), solved.output));
    if (!answered) return test;

    const std::unique_ptr<Checker> checker = jury_.new_checker();
    checker->submission = &solution.sources;
    ASSIGN_OR_RETURN(const std::string given_text, given.answer.Read());
    const absl::StatusOr<Ruling> ruling = checker->Check(test, given_text);
    if (ruling.ok() && ruling->accepted) return test;
    const auto accepts_solution = [&](const Test& with_answer) {
      return checker->Check(with_answer, solved.output).value_or(Ruling{false}).accepted;
    };
    // A checker's answer files may be hints, and no outputs.
    if (jury_.checker_is_a_program && accepts_solution(given) &&
        (Words(given_text).size() != Words(solved.output).size() || !accepts_solution(test)))
      return given;
    RETURN_IF_ERROR(ruling.status());
    remark(
        files.answer,
        Cat("it differs from what the ", solution.role, " prints. Mend one of them",
            jury_.may_need_checker ? ", or give --checker FILE if several answers are right" : ""));
    return test;
  }

 private:
  Jury& jury_;
  fs::path work_;
  std::atomic<uint64_t> too_large_ = UINT64_MAX;  // The solution is spared inputs of this size.
};

}  // namespace

absl::StatusOr<GivenTests> LoadGivenTests(TestFolder folder, int jobs, const ReadTest& read) {
  GivenTests given = {std::move(folder)};
  const std::vector<TestFiles>& files = given.folder.tests;
  std::vector<std::optional<Test>> tests(files.size());
  std::vector<std::vector<TestFileRemark>> remarks(files.size());
  Progress progress;
  RETURN_IF_ERROR(TryEach(files.size(), jobs, [&](size_t i, int) {
    progress.ShowCount("reading test", i, files.size());
    ASSIGN_OR_RETURN(tests[i], read(given.folder, files[i], remarks[i]));
    return absl::OkStatus();
  }));
  for (std::optional<Test>& test : tests) {
    if (test) given.tests.push_back(*std::move(test));
  }
  remarks.push_back(given.folder.strays);
  std::ranges::move(remarks | std::views::join, std::back_inserter(given.remarks));
  return given;
}

ReadTest ReadingWith(Jury& jury, const fs::path& work) {
  return std::bind_front(&JuryReader::Read, std::make_shared<JuryReader>(jury, work));
}

}  // namespace crosscheck
