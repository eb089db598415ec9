#include "cli/arguments.h"

#include "base/sha256.h"
#include "cli/values.h"

namespace crosscheck {

JudgeOptions Arguments::Judging(const Subject& problem) const {
  JudgeOptions options = {workshop, {domain(), ignore_case}, Plan(), language,
                          tests,    static_cast<int>(jobs),  shard};
  options.grade.limits = {
      time_limit ? absl::ToInt64Milliseconds(*time_limit) : problem.time_limit_ms,
      memory_mib != 0 ? static_cast<int64_t>(memory_mib) : problem.memory_limit_mib};
  options.grade.shrink_time = shrink_time.value_or(options.grade.shrink_time);
  options.grade.files = files;
  options.archive_encoding = archive_encoding;
  return options;
}

std::string DescribeFiles(std::string_view label, const std::vector<std::string>& paths) {
  std::string digest;
  for (const std::string& path : paths) {
    for (const fs::path& file : FilesUnder(path)) {
      digest = Sha256(Cat(digest, file.lexically_relative(path)));
      Contents{.file = file}
          .Stream([&](std::string_view piece) {
            digest = Sha256(Cat(digest, piece));
            return absl::OkStatus();
          })
          .IgnoreError();
    }
  }
  return digest.empty() ? "" : Cat(", ", label, " ", digest.substr(0, 16));
}

std::string Arguments::DescribeJudging(const Subject& problem) const {
  std::string named_files;
  for (const NamedFiles& pair : files)
    Append(named_files, ", files ", pair.input, ",", pair.output);
  const RunLimits limits = Judging(problem).grade.limits;
  return Cat(problem.name, ", ", limits.time_ms, " ms, ", limits.memory_mib, " MiB, expect ",
             NameOf(expect), cases == 0 ? "" : Cat(", ", cases, " cases"),
             allow_check ? ", allow-check" : "", ignore_case ? ", ignore-case" : "",
             workshop.sanitize ? ", sanitize" : "",
             language.empty() ? "" : Cat(", language ", Lower(language)), named_files,
             DescribeFiles("jury tests", {tests}), DescribeFiles("corpus", corpus),
             DescribeFiles("settings", {SettingsFile(workshop.settings)}));
}

Options operator+(Options options, const Options& more) {
  options.insert(options.end(), more.begin(), more.end());
  return options;
}

Option ProblemOperand(Arguments& arguments) {
  return {
      "PROBLEM",      "",  Cat("One of ", Join(SubjectNames(), ", ")), AddTo(arguments.problems),
      SubjectNames(), true};
}

Option ProblemsOperand(Arguments& arguments) {
  return {"PROBLEM",
          "",
          Cat("Any of ", Join(SubjectNames(), ", "), "; by default all"),
          AddTo(arguments.problems),
          SubjectNames(),
          false,
          true};
}

Option SeedOption(Arguments& arguments) {
  return {"--seed", "N", "The same seed gives the same cases on every machine (default 1)",
          Number(arguments.seed, 0, UINT64_MAX)};
}

Option CorpusOption(Arguments& arguments) {
  return {.name = "--corpus",
          .value_name = "DIR",
          .help = "Add your own corpus files to the built-in ones",
          .take = AddTo(arguments.corpus),
          .repeats = true};
}

Option SolverOption(Arguments& arguments, const std::string& help) {
  Option option = {"--solver,--backend", "NAME", help, Text(arguments.solver)};
  for (const Backend backend : kAllBackends) option.words.emplace_back(NameOf(backend));
  return option;
}

Option AllowCheckOption(Arguments& arguments) {
  return {"--allow-check", "", "Include positions in which Black is already in check",
          Switch(arguments.allow_check)};
}

Option IgnoreCaseOption(Arguments& arguments) {
  return {"--ignore-case", "", "Accept answers in any letter case", Switch(arguments.ignore_case)};
}

Option TestsOption(Arguments& arguments, const std::string& help) {
  return {"--tests", "DIR", help, Text(arguments.tests)};
}

Option JsonOption(Arguments& arguments) {
  return {"--json", "", "Print one JSON object instead of text", Switch(arguments.json)};
}

Options ReportOptions(Arguments& arguments) {
  return {JsonOption(arguments),
          {"--junit", "FILE", "Write a JUnit XML report", Text(arguments.junit)},
          {"--csv", "FILE", "Write a table for spreadsheets", Text(arguments.csv)},
          {"--html", "FILE", "Write a self-contained web page", Text(arguments.html)}};
}

Options RunOptions(Arguments& arguments) {
  return Options{SeedOption(arguments),
                 {"--jobs,-j", "N", "How many things to run at once (default: every core)",
                  Number(arguments.jobs, 1, 1024)},
                 {"--shard", "I/N", "Do part I of N, counting from 1; `merge` joins the parts",
                  ShardValue(arguments.shard)},
                 CorpusOption(arguments)} +
         ReportOptions(arguments);
}

Options PlanningOptions(Arguments& arguments) {
  return {{"--cases", "N", "Distinct positions to run (default: all of them, or 500 for queens)",
           Number(arguments.cases, 1, 1'000'000)},
          AllowCheckOption(arguments)};
}

Options WorkshopFlags(Arguments& arguments) {
  return {
      {"--settings", "FILE",
       "Languages to add or change (default: crosscheck/settings.json in the XDG config folder)",
       Text(arguments.workshop.settings)},
      {"--no-sandbox", "", "Run programs unconfined; only for code that you trust",
       Switch(arguments.workshop.no_sandbox)}};
}

Options GradingOptions(Arguments& arguments) {
  const auto expect = [&arguments](const std::string& name) {
    arguments.expect = ParseVerdict(Upper(name)).value_or(Verdict::kError);
    return arguments.expect != Verdict::kError
               ? absl::OkStatus()
               : BadInput("a verdict: AC, WA, TLE, MLE, OLE, RE or CE");
  };
  const auto add_files = [&arguments](const std::string& value) {
    const std::vector<std::string_view> names = Split(value, ',');
    const auto is_plain = [](std::string_view name) {
      return !name.empty() && name.size() < 256 && !Contains(name, "/") && name != "." &&
             name != "..";
    };
    if (names.size() != 2 || !std::ranges::all_of(names, is_plain) || names[0] == names[1])
      return BadInput("two different file names, such as chess.in,chess.out");
    arguments.files.push_back({std::string(names[0]), std::string(names[1])});
    return absl::OkStatus();
  };
  return Options{{"--time-limit", "TIME",
                  "CPU time for one input before the language's factor, such as 2s or 500ms "
                  "(default: the problem's)",
                  Time(arguments.time_limit)},
                 {"--memory-limit", "SIZE",
                  "Such as 256M or 1G; a bare number is MiB (default: the problem's)",
                  Mebibytes(arguments.memory_mib)},
                 IgnoreCaseOption(arguments),
                 {"--expect", "VERDICT",
                  "Exit 0 only if every submission gets this verdict (default AC)", expect,
                  Strings("AC WA TLE MLE OLE RE CE")},
                 {"--sanitize", "",
                  "Build C and C++ with sanitizers, and report undefined behaviour as RE",
                  Switch(arguments.workshop.sanitize)},
                 {"--language", "NAME", "Take every text file to be in this language",
                  Text(arguments.language)},
                 {.name = "--files",
                  .value_name = "IN,OUT",
                  .help = "Also offer the input as the file IN, and read the output from OUT if it "
                          "is written",
                  .take = add_files,
                  .repeats = true},
                 {"--archive-encoding", "NAME",
                  "The code page of archive names that do not say theirs, such as CP866",
                  Text(arguments.archive_encoding)},
                 {"--save", "DIR", "Write each counterexample whole, as NAME.in and NAME.ans",
                  Text(arguments.save)},
                 {"--shrink-time", "TIME", "Time to spend on shrinking each failure (default 10s)",
                  Time(arguments.shrink_time)},
                 {"--cache-size", "SIZE", "Cap on the compile cache (default 1G)",
                  Mebibytes(arguments.workshop.cache_mib)}} +
         WorkshopFlags(arguments);
}

}  // namespace crosscheck
