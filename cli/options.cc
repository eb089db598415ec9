#include "cli/options.h"

#include <set>

#include "base/contents.h"
#include "base/sha256.h"
#include "chess/harness/catalogue.h"
#include "cli/values.h"

namespace crosscheck {

Options operator+(Options options, const Options& more) {
  Extend(options, more);
  return options;
}

Option BuiltInOperand(std::string& name) {
  return {"PROBLEM",      "",  Cat("One of ", Join(SubjectNames(), ", ")), Text(name),
          SubjectNames(), true};
}

Option BuiltInsOperand(std::vector<std::string>& names) {
  return {.name = "PROBLEM",
          .help = Cat("Any of ", Join(SubjectNames(), ", "), "; by default all"),
          .take = AddTo(names),
          .words = SubjectNames(),
          .repeats = true};
}

Option SeedOption(uint64_t& seed) {
  return {"--seed", "N", "The same seed gives the same cases on every machine (default 1)",
          Number(seed, 0, UINT64_MAX)};
}

Option CorpusOption(std::vector<std::string>& folders) {
  return Repeated(
      {"--corpus", "DIR", "Add your own corpus files to the built-in ones", AddTo(folders)});
}

Option SolverOption(std::string& name, const std::string& help) {
  Option option = {"--solver,--backend", "NAME", help, Text(name)};
  for (const Backend backend : kAllBackends) option.words.emplace_back(NameOf(backend));
  return option;
}

Option JsonOption(bool& json) {
  return {"--json", "", "Print one JSON object instead of text", Switch(json)};
}

Options ReportArguments::options() {
  return {JsonOption(json),
          {"--junit", "FILE", "Write a JUnit XML report", Text(junit)},
          {"--csv", "FILE", "Write a table for spreadsheets", Text(csv)},
          {"--html", "FILE", "Write a self-contained web page", Text(html)}};
}

Options RunArguments::options() {
  return Options{SeedOption(seed),
                 {"--jobs,-j", "N", "How many things to run at once (default: every core)",
                  Number(jobs, 1, 1024)},
                 {"--shard", "I/N", "Do part I of N, counting from 1; `merge` joins the parts",
                  ShardValue(shard)},
                 CorpusOption(corpus)} +
         ReportArguments::options();
}

std::string DescribeFiles(std::string_view label, const std::vector<std::string>& paths) {
  std::string digest;
  for (const std::string& path : paths) {
    // A package may link to a folder beside it, as for a shared checker.
    std::error_code error;
    const fs::path parent = fs::canonical(path, error).parent_path() / "";
    std::set<fs::path> linked;
    for (std::vector<fs::path> open = {path}; !open.empty();) {
      const fs::path next = std::move(open.back());
      open.pop_back();
      const fs::path real = fs::canonical(next, error);
      if (fs::is_regular_file(real, error)) {
        digest =
            Sha256(Cat(digest, next.lexically_relative(path), Contents{.file = next}.Digest()));
      } else if (next == path || !IsLink(next) ||
                 (real.native().starts_with(parent.native()) && linked.insert(real).second)) {
        std::ranges::reverse_copy(ListFolder(next), std::back_inserter(open));
      }
    }
  }
  return digest.empty() ? "" : Cat(", ", label, " ", digest.substr(0, 16));
}

}  // namespace crosscheck
