#include "report/merge.h"

#include "cli/output.h"
#include "cli/values.h"
#include "report/json.h"

namespace crosscheck {
namespace {

absl::Status Run(const Arguments& arguments, Results& results) {
  constexpr size_t kMaxFileMib = 1024;
  std::vector<ShardFile> shards;
  for (const std::string& file : arguments.operands) {
    ASSIGN_OR_RETURN(const std::string text, ReadFile(file, kMaxFileMib));
    ASSIGN_OR_RETURN(Results shard, ResultsFromJson(file, text));
    shards.push_back({file, std::move(shard)});
  }
  ASSIGN_OR_RETURN(results, MergeShards(std::move(shards)));
  return absl::OkStatus();
}

}  // namespace

Command MergeCommand(Arguments& arguments) {
  return {
      "merge",
      "Join the JSON of a run's shards into one result",
      {"crosscheck merge shard-*.json --junit results.xml"},
      Options{{"FILE",
               "",
               "What each shard printed with --json",
               AddTo(arguments.operands),
               {},
               true,
               true}} +
          ReportOptions(arguments),
      [&] { return RunAndReport("merge", arguments, std::bind_front(Run, std::cref(arguments))); }};
}

}  // namespace crosscheck
