#include "report/merge.h"

#include "cli/output.h"
#include "cli/values.h"
#include "report/json.h"

namespace crosscheck {
namespace {

struct MergeArguments : RunArguments {
  std::vector<std::string> files;
};

absl::Status RunMerge(const MergeArguments& arguments, Results& results) {
  constexpr size_t kMaxFileMib = 1024;
  std::vector<ShardFile> shards;
  for (const std::string& file : arguments.files) {
    ASSIGN_OR_RETURN(const std::string text, ReadFile(file, kMaxFileMib));
    ASSIGN_OR_RETURN(Results shard, ResultsFromJson(file, text));
    shards.push_back({file, std::move(shard)});
  }
  ASSIGN_OR_RETURN(results, MergeShards(std::move(shards)));
  return absl::OkStatus();
}

}  // namespace

Command MergeCommand() {
  const auto arguments = std::make_shared<MergeArguments>();
  return {"merge",
          "Join the JSON of a run's shards into one result",
          {"crosscheck merge shard-*.json --junit results.xml"},
          Options{Repeated(Required(
              {"FILE", "", "What each shard printed with --json", AddTo(arguments->files)}))} +
              arguments->ReportArguments::options(),
          [arguments] {
            return RunAndReport("merge", *arguments, arguments->files,
                                std::bind_front(RunMerge, std::cref(*arguments)));
          }};
}

}  // namespace crosscheck
