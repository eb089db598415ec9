#include "cli/grading_options.h"

#include "base/display.h"
#include "cli/output.h"
#include "cli/values.h"
#include "hints/suggest.h"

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
  return verdict != Verdict::kError ? absl::OkStatus()
                                    : BadInput("a verdict: AC, WA, TLE, MLE, OLE, RE or CE");
}

// All that can change a verdict, which shards must agree on.
std::string Describe(const GradingArguments& arguments, const Task& task, const Discovery& found) {
  std::string text = Cat(Printable(task.name()), ", expect ", NameOf(arguments.expect),
                         arguments.problem.Describe(arguments.run));
  const auto add = [&](bool given, const auto&... pieces) {
    if (given) Append(text, ", ", pieces...);
  };
  add(!arguments.judging.language.empty(), "language ", Lower(arguments.judging.language));
  for (const NamedFiles& pair : arguments.judging.grading.named_files)
    add(true, "files ", Printable(pair.input), ",", Printable(pair.output));
  if (arguments.run.shard.count == 1) return text;
  return Cat(text, ", submissions ", DigestOf(found.submissions).substr(0, 16));
}

}  // namespace

Options GradingArguments::options() {
  return problem.LooseOptions() + problem.LimitOptions() +
         Options{
             {"--expect", "VERDICT",
              "Exit 0 only if every submission gets this verdict (default AC)",
              std::bind_front(TakeVerdict, std::ref(expect)), Strings("AC WA TLE MLE OLE RE CE")},
             {"--sanitize", "",
              "Build C and C++ with sanitizers, and report undefined behaviour as RE",
              Switch(problem.workshop.sanitize)},
             {"--language", "NAME", "Take every text file to be in this language",
              Text(judging.language)},
             {.name = "--files",
              .value_name = "IN,OUT",
              .help = "Also offer the input as the file IN, and read the output from OUT if it is "
                      "written",
              .take = std::bind_front(AddNamedFiles, std::ref(judging.grading.named_files)),
              .repeats = true},
             {"--archive-encoding", "NAME",
              "The code page of archive names that do not say theirs, such as CP866",
              Text(judging.archive_encoding)},
             {"--save", "DIR", "Write each counterexample whole, as NAME.in and NAME.ans",
              Text(save)},
             {"--shrink-time", "TIME", "Time to spend on shrinking each failure (default 10s)",
              Time(shrink_time, absl::ZeroDuration())},
             {"--suggest", "",
              "Look for the faulty line of each rejected submission, and for a fix",
              Switch(suggest)},
             {"--suggest-time", "TIME", "Time for each such search (default 60s)",
              Time(suggest_time)},
             NoWarmOption(problem.workshop),
             {"--cache-size", "SIZE", "Cap on the compile cache (default 1G)",
              Mebibytes(problem.workshop.cache_mib)}} +
         WorkshopFlags(problem.workshop) + run.options();
}

absl::StatusOr<int> GradingArguments::Run(std::string_view command, const Work& work) {
  RETURN_IF_ERROR(problem.TakeProblem(operands));
  if (operands.empty())
    return BadInput("no submission is named\nSee `crosscheck ", command, " --help`.");
  judging.grading.shrink_time = shrink_time.value_or(judging.grading.shrink_time);
  judging.grading.save = save;
  judging.jobs = static_cast<int>(run.jobs);
  judging.shard = run.shard;
  std::vector<std::string> inputs = problem.Files();
  inputs.insert(inputs.end(), operands.begin(), operands.end());
  return RunAndReport(command, run, inputs, [&](Results& results) {
    RETURN_IF_ERROR(PrepareToSave(save));
    ASSIGN_OR_RETURN(const std::unique_ptr<Workshop> workshop, Workshop::Open(problem.workshop));
    ASSIGN_OR_RETURN(const std::unique_ptr<Task> task, problem.OpenTask(run, *workshop));
    ASSIGN_OR_RETURN(Discovery found, FindSubmissions(operands, *workshop, judging));
    const int idle_jobs =
        judging.jobs - static_cast<int>(std::min<size_t>(judging.jobs, found.submissions.size()));
    Suggester suggester(*task, *workshop, suggest_time.value_or(absl::Minutes(1)), idle_jobs);
    if (suggest || suggest_time)
      judging.grading.afterwards = std::bind_front(&Suggester::Advise, &suggester);
    results.run = Describe(*this, *task, found);
    ASSIGN_OR_RETURN(JudgeResult judged, work(*task, *workshop, std::move(found), judging));
    judged.expected = expect;
    results.body = std::move(judged);
    return absl::OkStatus();
  });
}

}  // namespace crosscheck
