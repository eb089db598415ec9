#include "contest/contest_package.h"

#include "base/json.h"

namespace crosscheck {
namespace {

constexpr size_t kMaxFileMib = 64;

using Record = std::map<std::string, std::string>;

// The objects of a list, with those of their fields that are texts or numbers.
absl::StatusOr<std::vector<Record>> ReadRecords(const std::map<fs::path, fs::path>& documents,
                                                const fs::path& shown) {
  std::vector<Record> records;
  if (!documents.contains(shown)) return records;
  ASSIGN_OR_RETURN(const std::string text, ReadFile(documents.at(shown), kMaxFileMib));
  ASSIGN_OR_RETURN(const Json list, ParseJson(shown.native(), text));
  for (const Json& object : list) {
    Record& record = records.emplace_back();
    for (const auto& [key, value] : object.items()) {
      if (value.is_string()) record[key] = Printable(value.get<std::string>());
      if (value.is_number()) record[key] = value.dump();
    }
  }
  return records;
}

absl::StatusOr<std::map<std::string, Record>> ReadById(
    const std::map<fs::path, fs::path>& documents, const fs::path& shown) {
  ASSIGN_OR_RETURN(std::vector<Record> records, ReadRecords(documents, shown));
  std::map<std::string, Record> by_id;
  for (Record& record : records) by_id[record["id"]] = record;
  return by_id;
}

}  // namespace

absl::StatusOr<std::map<fs::path, Origin>> ReadContestPackages(
    const std::map<fs::path, fs::path>& documents, const ProblemIndex& problems) {
  std::map<fs::path, Origin> origins;
  for (const auto& [shown, file] : documents) {
    const fs::path top = shown.parent_path();
    if (shown.filename() != "submissions.json" || !documents.contains(top / "teams.json")) continue;
    ASSIGN_OR_RETURN(std::vector<Record> submissions, ReadRecords(documents, shown));
    ASSIGN_OR_RETURN(auto teams, ReadById(documents, top / "teams.json"));
    ASSIGN_OR_RETURN(auto listed, ReadById(documents, top / "problems.json"));
    for (Record& submission : submissions) {
      const std::string& team = submission["team_id"];
      Record& problem = listed[submission["problem_id"]];
      // The time is H:MM:SS.mmm, so its digits sort as it does.
      Origin origin = {.entrant = teams[team]["name"].empty() ? team : teams[team]["name"],
                       .entrant_id = team,
                       .attempt = LastNumber(
                           ReplaceAll(ReplaceAll(submission["contest_time"], ":", ""), ".", ""))};
      origin.problem = problems.Find(problem["label"]);
      if (!origin.problem) origin.problem = problems.Find(problem["name"]);
      if (!origin.problem) NameProblem(submission["problem_id"], problems, origin);
      origins[top / "submissions" / submission["id"]] = origin;
    }
  }
  return origins;
}

}  // namespace crosscheck
