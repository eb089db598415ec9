#include "base/display.h"
#include "cli/contest_problems.h"
#include "cli/grading_options.h"
#include "cli/output.h"
#include "cli/output_paths.h"
#include "cli/values.h"
#include "report/feedback.h"

namespace crosscheck {
namespace {

struct ContestArguments : GradingArguments {
  std::vector<std::string> problems;
  std::string roster;
  std::string pattern;
  std::string attempt = "best";
  std::string scoring = "verdict";
  std::string feedback;
};

Option ChoiceOption(const std::string& name, const std::string& value_name, const std::string& help,
                    std::string& choice, std::string_view words) {
  const auto take = [&choice, words](const std::string& value) {
    choice = Lower(value);
    return IsOneOf(choice, Words(words)) ? absl::OkStatus() : BadInput(Join(Words(words), " or "));
  };
  return {name, value_name, help, take, Strings(words)};
}

absl::Status ReadClues(const ContestArguments& arguments, Clues& clues) {
  constexpr size_t kMaxRosterMib = 16;
  if (!arguments.roster.empty()) {
    ASSIGN_OR_RETURN(const std::string bytes, ReadFile(arguments.roster, kMaxRosterMib));
    ASSIGN_OR_RETURN(clues.roster, Roster::Parse(arguments.roster, bytes));
  }
  if (arguments.pattern.empty()) return absl::OkStatus();
  absl::StatusOr<Pattern> pattern = CompileUserPattern(arguments.pattern);
  if (!pattern.ok()) {
    return BadInput("--pattern ", Quoted(arguments.pattern), ": ", MessageOf(pattern.status()),
                    "\nWrite it like '^(?<entrant>[^_]+)_(?<problem>[A-Z])'.");
  }
  clues.pattern = *std::move(pattern);
  return absl::OkStatus();
}

std::vector<std::string> JuryFiles(const ContestArguments& arguments,
                                   const std::vector<LabelledProblem>& problems) {
  std::vector<std::string> files = {arguments.roster};
  for (const LabelledProblem& problem : problems) Extend(files, problem.arguments.Files());
  std::erase(files, "");
  return files;
}

// Every shard knows every entrant, so none sets another's pages aside.
absl::Status PrepareFeedback(const ContestArguments& arguments, const Attribution& attribution,
                             std::vector<std::string>& warnings) {
  if (arguments.feedback.empty()) return absl::OkStatus();
  const auto pages = Mapped(attribution.hand_ins, [&](const HandIn& hand_in) {
    return fs::path(arguments.feedback) / FeedbackFileName(hand_in.entrant);
  });
  RETURN_IF_ERROR(CheckFeedbackPaths(pages, arguments.run));
  if (arguments.run.shard.index != 1) return absl::OkStatus();
  ASSIGN_OR_RETURN(const std::vector<std::string> moved,
                   SetEarlierPagesAside(arguments.feedback, pages));
  Extend(warnings, moved);
  return absl::OkStatus();
}

absl::Status MarkAll(const ContestArguments& arguments,
                     const std::vector<LabelledProblem>& problems, Results& results) {
  RETURN_IF_ERROR(CheckHidesNoWork("--feedback", arguments.feedback, arguments.operands));
  RETURN_IF_ERROR(CheckHidesNoWork("--save", arguments.save, arguments.operands));
  RETURN_IF_ERROR(arguments.PrepareFolders());
  RETURN_IF_ERROR(PrepareToSave(arguments.feedback));
  ASSIGN_OR_RETURN(const std::unique_ptr<Toolchain> toolchain,
                   Toolchain::Open(arguments.problem.toolchain));
  const Scoring scoring = arguments.scoring == "tests" ? Scoring::kTests : Scoring::kVerdict;
  IntakeOptions intake = arguments.ForIntake(JuryFiles(arguments, problems));
  const RunArguments& reports = arguments.run;
  Extend(intake.leave_out,
         {reports.csv, reports.html, reports.junit, arguments.save, arguments.feedback});
  ClassOptions options = arguments.ForClass();
  options.shard = {};
  options.every_test = scoring == Scoring::kTests;
  options.announce = true;

  std::vector<std::unique_ptr<Task>> tasks;
  std::vector<ProblemNames> names;
  std::vector<ProblemToMark> to_mark;
  std::vector<std::string> warnings;
  results.run = Cat(arguments.attempt, " attempt, scoring by ", arguments.scoring);
  for (const LabelledProblem& problem : problems) {
    RunArguments run = arguments.run;
    if (!problem.takes_corpus) run.corpus.clear();
    ASSIGN_OR_RETURN(tasks.emplace_back(), problem.arguments.OpenTask(run, *toolchain));
    Task& task = *tasks.back();
    names.push_back(NamesOf(problem, task));
    to_mark.push_back(ToMark(names.back().label, task, scoring, warnings));
    options.grading.shows_score = to_mark.back().scale.by_package || !task.Facts().best_score;
    to_mark.back().grade = [&, options](std::vector<Submission> submissions) {
      return arguments.Grade(problem.arguments, task, *toolchain, {std::move(submissions)}, options,
                             GradeClass);
    };
    Append(results.run, "; ", names.back().label, "=", Printable(task.name()),
           arguments.Describe(problem.arguments, run.shard.count > 1));
  }
  RETURN_IF_ERROR(CheckLabelsDiffer(names));
  const ProblemIndex index(names);
  Clues clues = {index};
  RETURN_IF_ERROR(ReadClues(arguments, clues));

  ASSIGN_OR_RETURN(Discovery found, FindSources(arguments.operands, *toolchain, intake));
  if (arguments.run.shard.count > 1) {
    Append(results.run, "; pattern ", Quoted(arguments.pattern),
           DescribeFiles("roster", {arguments.roster}), ", submissions ",
           DigestOf(found.submissions).substr(0, 16));
  }
  Extend(warnings, std::move(found.warnings));
  if (clues.roster) Extend(warnings, clues.roster->warnings());
  ASSIGN_OR_RETURN(Attribution attribution, Attribute(arguments.operands, std::move(found), clues));
  RETURN_IF_ERROR(PrepareFeedback(arguments, attribution, warnings));
  ASSIGN_OR_RETURN(ContestResult marked,
                   MarkContest(to_mark, std::move(attribution), clues.roster,
                               {arguments.attempt == "last", arguments.run.shard}));
  marked.warnings.insert(marked.warnings.begin(), warnings.begin(), warnings.end());
  results.body = std::move(marked);
  return absl::OkStatus();
}

absl::Status WriteFeedback(const fs::path& folder, const Results& results) {
  if (folder.empty()) return absl::OkStatus();
  const auto& marked = std::get<ContestResult>(results.body);
  absl::Status status;
  for (const Entrant& entrant : marked.entrants)
    status.Update(
        WriteAtomically(folder / FeedbackFileName(entrant.name), FeedbackPage(marked, entrant)));
  return status;
}

absl::StatusOr<int> RunContest(ContestArguments& arguments) {
  if (arguments.problems.empty())
    return BadInput("--problem is required, once for each problem, as in --problem A=rook");
  // As in --problem A=rook B=queens.
  const auto is_problem = [](const std::string& word) {
    return Contains(word, "=") && !Exists(word);
  };
  std::ranges::copy_if(arguments.operands, std::back_inserter(arguments.problems), is_problem);
  std::erase_if(arguments.operands, is_problem);
  if (arguments.operands.empty()) return BadInput("PATH is required");
  ASSIGN_OR_RETURN(const std::vector<LabelledProblem> problems,
                   ParseProblems(arguments.problems, arguments.problem));
  std::vector<std::string> inputs = JuryFiles(arguments, problems);
  Extend(inputs, arguments.operands);
  return RunAndReport("contest", arguments.run, inputs,
                      std::bind_front(MarkAll, std::cref(arguments), std::cref(problems)),
                      std::bind_front(WriteFeedback, arguments.feedback));
}

}  // namespace

Command ContestCommand() {
  const auto arguments = std::make_shared<ContestArguments>();
  return {
      "contest",
      "Mark every entrant's files for every problem",
      {"crosscheck contest export.zip --problem A=rook --problem B=queens --csv marks.csv",
       "crosscheck contest class --problem A=problems/stretch --roster pupils.csv --feedback pages",
       "crosscheck contest export.zip --problem A=rook --scoring tests --dir results"},
      Options{
          Repeated(Required({"PATH", "", "The export: folders, archives or source files",
                             AddTo(arguments->operands)})),
          Repeated({"--problem", "LABEL=PROBLEM", "A built-in problem or a package, and its label",
                    AddTo(arguments->problems)}),
          {"--roster", "FILE", "A CSV file with the entrants' names, in one column or two",
           Text(arguments->roster)},
          {"--pattern", "REGEX", "Finds the groups entrant, problem and attempt in a file's path",
           Text(arguments->pattern)},
          ChoiceOption("--attempt", "WHICH", "Which attempt counts: best (the default) or last",
                       arguments->attempt, "best last"),
          ChoiceOption("--scoring", "HOW",
                       "By verdict (the default), or by the share of tests passed: tests",
                       arguments->scoring, "verdict tests"),
          {"--feedback", "DIR", "Write a page for each entrant", Text(arguments->feedback)},
          arguments->ResultFolderOption(),
          arguments->problem.CasesOption()} +
          arguments->SharedOptions(),
      [arguments] { return RunContest(*arguments); }};
}

}  // namespace crosscheck
