#include "cli/grading_options.h"

#include "base/display.h"
#include "cli/output.h"
#include "cli/values.h"
#include "repair/suggest.h"
#include "report/json.h"

namespace crosscheck {
namespace {

absl::Status AddNamedFiles(std::vector<NamedFiles>& files, const std::string& value) {
  const std::vector<std::string_view> names = Split(value, ',');
  const auto is_plain = [](std::string_view name) {
    return !name.empty() && name.size() < 256 && !Contains(name, "/") && name != "." &&
           name != "..";
  };
  if (names.size() != 2 || !std::ranges::all_of(names, is_plain) || names[0] == names[1])
    return BadInput("two different file names, such as chess.in,chess.out");
  files.push_back({std::string(names[0]), std::string(names[1])});
  return absl::OkStatus();
}

absl::Status TakeVerdict(Verdict& verdict, const std::string& name) {
  verdict = ParseVerdict(Upper(name)).value_or(Verdict::kError);
  return verdict != Verdict::kError
             ? absl::OkStatus()
             : BadInput("a verdict: AC, WA, TLE, MLE, OLE, RE, CE or SUSPECT");
}

}  // namespace

Options GradingArguments::SharedOptions() {
  return problem.LimitOptions() +
         Options{
             {"--sanitize", "",
              "Build C and C++ with sanitizers, and report undefined behaviour as RE",
              Switch(problem.toolchain.sanitize)},
             {"--language", "NAME", "Take every text file to be in this language",
              Text(intake.language)},
             Repeated({"--files", "IN,OUT",
                       "Also offer the input as the file IN, and read the output from OUT if it is "
                       "written",
                       std::bind_front(AddNamedFiles, std::ref(named_files))}),
             {"--archive-encoding", "NAME",
              "The code page of archive names that do not say theirs, such as CP866",
              Text(intake.archive_encoding)},
             {"--save", "DIR", "Write each counterexample whole, as NAME.in and NAME.ans",
              Text(save)},
             {"--shrink-time", "TIME", "Time to spend on shrinking each failure (default 10s)",
              Time(shrink_time, absl::ZeroDuration())},
             {"--suggest", "",
              "Look for the faulty lines of each rejected submission, and for a small fix",
              Switch(suggest)},
             {"--suggest-time", "TIME", "Time for each such search (default 60s)",
              Time(suggest_time)},
             NoWarmOption(problem.toolchain),
             {"--cache-size", "SIZE", "Cap on the compile cache (default 1G)",
              Mebibytes(problem.toolchain.cache_mib)}} +
         ToolchainFlags(problem.toolchain) + run.options();
}

Options GradingArguments::options() {
  return problem.LooseOptions() +
         Options{{"--expect", "VERDICT",
                  "Exit 0 only if every submission gets this verdict (default AC)",
                  std::bind_front(TakeVerdict, std::ref(expect)),
                  Strings("AC WA TLE MLE OLE RE CE SUSPECT")}} +
         SharedOptions();
}

Option GradingArguments::ResultFolderOption() {
  return {"--dir", "DIR",
          "Keep each result, so that the same command judges only what is new or changed",
          Text(problem.result_folder)};
}

absl::Status GradingArguments::PrepareFolders() const {
  RETURN_IF_ERROR(PrepareToSave(save));
  return problem.result_folder.empty() ? absl::OkStatus()
                                       : ResultFolder::Prepare(problem.result_folder);
}

ClassOptions GradingArguments::ForClass() const {
  ClassOptions options = {.jobs = static_cast<int>(run.jobs),
                          .shard = run.shard,
                          .kept = {problem.result_folder, "", GradedToJson, GradedFromJson}};
  options.grading.named_files = named_files;
  options.grading.shrink_time = shrink_time.value_or(options.grading.shrink_time);
  options.grading.save = save;
  return options;
}

IntakeOptions GradingArguments::ForIntake(std::vector<std::string> leave_out) const {
  IntakeOptions options = intake;
  options.leave_out = std::move(leave_out);
  options.leave_out.push_back(problem.result_folder);
  return options;
}

// All that can change a verdict, which shards must agree on.
std::string GradingArguments::Describe(const ProblemArguments& of, bool with_files) const {
  std::string text = of.Describe(run, with_files);
  if (!intake.language.empty()) Append(text, ", language ", Lower(intake.language));
  for (const NamedFiles& pair : named_files)
    Append(text, ", files ", Printable(pair.input), ",", Printable(pair.output));
  return text;
}

absl::StatusOr<JudgeResult> GradingArguments::Grade(const ProblemArguments& of, Task& task,
                                                    Toolchain& toolchain, Discovery found,
                                                    ClassOptions options, const Work& work) const {
  const bool suggests = suggest || suggest_time;
  const absl::Duration search_time = suggest_time.value_or(absl::Minutes(1));
  const int idle_jobs =
      options.jobs - static_cast<int>(std::min<size_t>(options.jobs, found.submissions.size()));
  Suggester suggester(task, toolchain, search_time, idle_jobs);
  if (suggests) options.grading.afterwards = std::bind_front(&Suggester::Advise, &suggester);
  if (!options.kept.folder.empty()) {
    options.kept.run = Cat(
        Version(), ", ", task.name(), ", seed ", run.seed, Describe(of, true), ", shrink ",
        absl::FormatDuration(options.grading.shrink_time),
        suggests ? ", suggest " + absl::FormatDuration(search_time) : "",
        options.every_test ? ", every test" : "", options.grading.shows_score ? "" : ", no score",
        of.toolchain.no_warm ? ", no-warm" : "", of.toolchain.no_sandbox ? ", no-sandbox" : "");
  }
  return work(task, toolchain, std::move(found), options);
}

absl::StatusOr<int> GradingArguments::Run(std::string_view command, const Work& work) {
  RETURN_IF_ERROR(problem.TakeProblem(operands));
  if (operands.empty())
    return BadInput("no submission is named\nSee `crosscheck ", command, " --help`.");
  std::vector<std::string> inputs = problem.Files();
  Extend(inputs, operands);
  return RunAndReport(command, run, inputs, [&](Results& results) {
    RETURN_IF_ERROR(PrepareFolders());
    IntakeOptions options = ForIntake({});
    ASSIGN_OR_RETURN(const std::unique_ptr<Toolchain> toolchain,
                     Toolchain::Open(problem.toolchain));
    ASSIGN_OR_RETURN(const std::unique_ptr<Task> task, problem.OpenTask(run, *toolchain));
    options.problem = task->name();
    ASSIGN_OR_RETURN(Discovery found, FindSubmissions(operands, *toolchain, options));
    const bool in_shards = run.shard.count > 1;
    results.run =
        Cat(Printable(task->name()), ", expect ", NameOf(expect), Describe(problem, in_shards),
            in_shards ? ", submissions " + DigestOf(found.submissions).substr(0, 16) : "");
    ASSIGN_OR_RETURN(JudgeResult judged,
                     Grade(problem, *task, *toolchain, std::move(found), ForClass(), work));
    judged.expected = expect;
    results.body = std::move(judged);
    return absl::OkStatus();
  });
}

}  // namespace crosscheck
