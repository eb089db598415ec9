#include "packages/polygon/reader.h"

#include <cmath>
#include <set>

#include "base/display.h"
#include "packages/polygon/groups.h"
#include "packages/polygon/new_tests.h"
#include "packages/polygon/programs.h"

namespace crosscheck {
namespace {

constexpr double kMostMs = 3'600'000;
constexpr double kMostBytes = 1e12;
constexpr int64_t kOutputMib = 256;

class PolygonReader {
 public:
  PolygonReader(PackageFolder folder, const Languages& languages, const fs::path& work)
      : folder_(std::move(folder)), programs_(xml_, languages), work_(work) {}

  absl::StatusOr<Problem> Read() {
    RETURN_IF_ERROR(xml_.Load());
    folder_.overlay = fs::weakly_canonical(FreshPath(work_));
    folder_.tests = folder_.secret_tests = folder_.root / "tests";
    folder_.validators = folder_.root / "problem.xml";
    folder_.accepted = folder_.root / "solutions";
    problem_.name = folder_.name;
    problem_.titles = {Attribute(xml_.problem(), "short-name")};
    for (const pugi::xml_node name : xml_.problem().child("names").children("name"))
      problem_.titles.push_back(Attribute(name, "value"));
    std::erase(problem_.titles, "");
    const pugi::xml_node judging = xml_.problem().child("judging");
    testset_ = xml_.JudgedTests();
    if (testset_.child("tests").child("test").empty())
      return xml_.Refusal(judging, "there is no test in a <testset> called tests");
    RETURN_IF_ERROR(programs_.AddTo(problem_));
    RETURN_IF_ERROR(ReadLimits(judging));
    RETURN_IF_ERROR(ReadTests());
    RETURN_IF_ERROR(ReadInvalidInputs());
    if (!problem_.checkers.interactor) RETURN_IF_ERROR(ReadCheckerTests());
    // That of an interactive problem says what the program reads, and not what a test holds.
    if (!problem_.checkers.interactor) RETURN_IF_ERROR(FindStatement());
    problem_.folder = folder_;
    problem_.write_new_tests = PolygonTestWriter(folder_);
    return std::move(problem_);
  }

 private:
  absl::Status ReadLimits(pugi::xml_node judging) {
    if (judging.attribute("run-count").as_int(1) != 1)
      return xml_.Refusal(judging, "a run-count other than 1 is not supported");
    ASSIGN_OR_RETURN(const double ms,
                     xml_.Number(testset_, testset_.child_value("time-limit"), 1, kMostMs));
    ASSIGN_OR_RETURN(const double bytes, xml_.Number(testset_, testset_.child_value("memory-limit"),
                                                     1 << 20, kMostBytes));
    problem_.rules.limits = {
        std::llround(ms), std::llround(bytes / (1 << 20)), kOutputMib, true, false, 60'000};
    NamedFiles files = {Attribute(judging, "input-file"), Attribute(judging, "output-file")};
    for (std::string* name : {&files.input, &files.output}) {
      if (*name == "stdin" || *name == "stdout") name->clear();
      if (Contains(*name, "/") || name->starts_with('.') || name->size() > NAME_MAX)
        return xml_.Refusal(judging, Cat(Quoted(*name), " is no plain file name"));
    }
    if (!problem_.checkers.interactor && files.input != files.output)
      problem_.rules.input_output.named_files = {files};
    return absl::OkStatus();
  }

  // One that was made on Windows has CRLF, which a validator that is built here would reject.
  absl::StatusOr<fs::path> TestFile(const fs::path& path) {
    ASSIGN_OR_RETURN(fs::path given, folder_.Use(path));
    fs::path ours = folder_.overlay / path;
    if (!Exists(given)) {
      RETURN_IF_ERROR(WriteFile(ours, ""));
      missing_.insert(ours);
      return ours;
    }
    ASSIGN_OR_RETURN(const fs::path clean, TidiedCopy(given, work_));
    if (clean == given) return given;
    RETURN_IF_ERROR(MakeFolders(ours.parent_path()));
    if (rename(clean.c_str(), ours.c_str()) == 0) return ours;
    return CannotWork("cannot write ", Printable(ours), ": ", ErrnoText());
  }

  std::shared_ptr<const TestArguments> ArgumentsFor(const std::string& group) {
    std::shared_ptr<const TestArguments>& known = arguments_[group];
    if (known) return known;
    std::vector<std::string> words = {"--testset", "tests"};
    if (!group.empty()) Extend(words, {"--group", group});
    TestArguments arguments = {.input_validators = {{"", words}}};
    // An older testlib refuses them in a checker.
    const std::string checker = SourceText(problem_.checkers.programs[0].files.submission.file);
    if (Contains(checker, "checker.group(") || Contains(checker, "checker.testset("))
      arguments.checker = words;
    return known = std::make_shared<const TestArguments>(std::move(arguments));
  }

  absl::Status ReadTests() {
    std::vector<ProblemTest> tests;
    for (const pugi::xml_node node : testset_.child("tests").children("test")) {
      const size_t number = tests.size() + 1;
      if (number > kMaxPackageTests)
        return xml_.Refusal(node,
                            Cat("more than the limit of ", WithCommas(kMaxPackageTests), " tests"));
      ASSIGN_OR_RETURN(const fs::path name, xml_.TestPath(testset_, "input-path-pattern", number));
      ASSIGN_OR_RETURN(const fs::path answer_name,
                       xml_.TestPath(testset_, "answer-path-pattern", number));
      ASSIGN_OR_RETURN(const fs::path input, TestFile(name));
      ProblemTest& test =
          tests.emplace_back(name, input, 0, ArgumentsFor(Attribute(node, "group")));
      test.is_sample = node.attribute("sample").as_bool();
      ASSIGN_OR_RETURN(test.given_answer, TestFile(answer_name));
      test.answer.file = test.given_answer;
      RETURN_IF_ERROR(AddCommand(node, number, input));
      if (missing_.contains(test.given_answer)) problem_.recipes.answers[input] = 0;
    }
    if (testset_.child("test-count").text().as_ullong(tests.size()) != tests.size())
      return xml_.Refusal(
          testset_.child("test-count"),
          Cat("this differs from the ", Count(tests.size(), "test"), " in the list"));
    if (!problem_.recipes.answers.empty()) {
      ASSIGN_OR_RETURN(problem_.recipes.solutions.emplace_back(), programs_.MainSolution());
    }
    problem_.data.usual_arguments = *ArgumentsFor("");
    return AddGroupedTests(xml_, testset_, std::move(tests), problem_);
  }

  absl::Status AddCommand(pugi::xml_node node, size_t number, const fs::path& input) {
    TestRecipes& recipes = problem_.recipes;
    const bool is_missing = missing_.contains(input);
    const std::optional<std::vector<std::string>> split = ShellWords(Attribute(node, "cmd"));
    if (!split) return is_missing ? xml_.Refusal(node, "a quote is not closed") : absl::OkStatus();
    const std::vector<std::string>& words = *split;
    if (words.empty()) {
      return is_missing
                 ? BadInput(folder_.Shown(input), ": this test is missing, and no command makes it")
                 : absl::OkStatus();
    }
    if (!generators_.contains(words[0])) {
      absl::StatusOr<JurySource> generator = programs_.Generator(words[0], node);
      if (!generator.ok()) return is_missing ? generator.status() : absl::OkStatus();
      generators_[words[0]] = recipes.generators.size();
      recipes.generators.push_back(*std::move(generator));
    }
    GeneratorCommand command = {generators_.at(words[0]), {words.begin() + 1, words.end()}};
    const std::string written = Attribute(node, "from-file");
    if (Contains(written, "/")) return xml_.Refusal(node, "from-file is no plain file name");
    if (is_missing) {
      recipes.inputs[command].push_back(
          written.empty()
              ? GeneratedFile{input}
              : GeneratedFile{input,
                              {written, Cat(number), Cat("0", number), Cat("00", number)},
                              GeneratedFile::kError});
    }
    // testlib takes its seed from all the arguments. One more may also mean something else, which
    // only a validator can tell.
    command.arguments.emplace_back(kSeedWord);
    if (written.empty() && !problem_.validators.empty()) recipes.seeded[command];
    return absl::OkStatus();
  }

  absl::Status ReadInvalidInputs() {
    const pugi::xml_node testset =
        xml_.problem().child("assets").child("validators").child("validator").child("testset");
    size_t number = 0;
    for (const pugi::xml_node node : testset.child("tests").children("test")) {
      ASSIGN_OR_RETURN(const fs::path name, xml_.TestPath(testset, "input-path-pattern", ++number));
      if (Attribute(node, "verdict") != "invalid") continue;
      ASSIGN_OR_RETURN(const fs::path input, TestFile(name));
      if (missing_.contains(input)) {
        problem_.remarks.push_back(
            RemarkOn(folder_.Shown(input), "this test of the validator is missing", false));
      } else {
        problem_.data.invalid_inputs.emplace_back(name, input, 0,
                                                  ArgumentsFor(Attribute(node, "group")));
      }
    }
    return absl::OkStatus();
  }

  absl::Status ReadCheckerTests() {
    const pugi::xml_node testset = xml_.problem().child("assets").child("checker").child("testset");
    TestData& data = problem_.data;
    data.outputs_need_valid_inputs = false;
    size_t number = 0;
    for (const pugi::xml_node node : testset.child("tests").children("test")) {
      ++number;
      const std::string verdict = Attribute(node, "verdict");
      if (!IsOneOf(verdict, Words("ok wrong-answer presentation-error"))) continue;
      std::vector<fs::path> files;
      for (const char* pattern :
           {"input-path-pattern", "answer-path-pattern", "output-path-pattern"}) {
        ASSIGN_OR_RETURN(const fs::path name, xml_.TestPath(testset, pattern, number));
        ASSIGN_OR_RETURN(files.emplace_back(), folder_.Use(name));
      }
      if (!std::ranges::all_of(files, Exists)) {
        problem_.remarks.push_back(
            RemarkOn(folder_.Shown(files[0]), "this test of the checker lacks a file", false));
        continue;
      }
      ProblemTest& test = (verdict == "ok" ? data.valid_outputs : data.invalid_outputs)
                              .emplace_back(files[0].lexically_relative(folder_.root), files[0], 0,
                                            ArgumentsFor(""));
      test.answer.file = test.given_answer = files[1];
      test.given_output = files[2];
    }
    return absl::OkStatus();
  }

  // In English if there is one, since only that language's prose is read.
  absl::Status FindStatement() {
    for (const pugi::xml_node node : xml_.problem().child("statements").children("statement")) {
      if (Attribute(node, "type") != "application/x-tex") continue;
      ASSIGN_OR_RETURN(const fs::path file, folder_.Use(Attribute(node, "path")));
      if (Exists(file) && (!problem_.statement || Attribute(node, "language") == "english"))
        problem_.statement = {file, folder_.Shown(file)};
    }
    return absl::OkStatus();
  }

  PackageFolder folder_;
  ProblemXml xml_{folder_};
  PolygonPrograms programs_;
  const fs::path& work_;
  pugi::xml_node testset_;
  Problem problem_;
  std::set<fs::path> missing_;
  std::map<std::string, size_t> generators_;
  std::map<std::string, std::shared_ptr<const TestArguments>> arguments_;  // By group.
};

}  // namespace

absl::StatusOr<Problem> ReadPolygonPackage(PackageFolder folder, const Languages& languages,
                                           const fs::path& work) {
  return PolygonReader(std::move(folder), languages, work).Read();
}

}  // namespace crosscheck
