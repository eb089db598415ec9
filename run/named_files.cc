#include "run/named_files.h"

#include <ranges>

#include "absl/strings/ascii.h"

namespace crosscheck {
namespace {

constexpr size_t kMostGuesses = 8;

bool IsPlainName(std::string_view name) {
  return !name.empty() && name.size() < 60 &&
         std::ranges::all_of(
             name,
             [](char c) { return absl::ascii_isalnum(c) || c == '_' || c == '-' || c == '.'; });
}

// Names are often put together, as in TASK ".in", "%s.in" and f"{task}.in".
std::vector<std::string> FileNames(std::string_view source) {
  std::vector<std::string> names;
  std::vector<std::string> stems;
  std::vector<std::string> endings;
  const std::string text = ReplaceAll(source, "'", "\"");
  for (const std::string_view line : Lines(text)) {
    const std::vector<std::string_view> parts = Split(line, '"');
    for (size_t i = 1; i + 1 < parts.size(); i += 2) {
      const std::string_view literal = parts[i].substr(parts[i].starts_with("./") ? 2 : 0);
      const size_t dot = literal.rfind('.');
      if (dot == std::string_view::npos) {
        if (literal.size() > 1 && IsPlainName(literal)) stems.emplace_back(literal);
      } else if (dot > 0 && IsPlainName(literal)) {
        names.emplace_back(literal);
      } else if (IsPlainName(literal.substr(dot))) {
        endings.emplace_back(literal.substr(dot));
      }
    }
  }
  for (const std::string& stem : stems | std::views::take(kMostGuesses)) {
    for (const std::string& ending : endings) names.push_back(stem + ending);
  }
  return names;
}

}  // namespace

absl::StatusOr<Execution> RunWithFiles(RunPool& pool, Invocation invocation,
                                       std::span<const NamedFiles> files) {
  for (const NamedFiles& pair : files) {
    if (!pair.input.empty()) invocation.given_files[pair.input] = invocation.input;
    if (!pair.output.empty() && !IsOneOf(pair.output, invocation.wanted_files))
      invocation.wanted_files.push_back(pair.output);
  }
  ASSIGN_OR_RETURN(Execution run, pool.Fresh(invocation));
  const auto written = std::ranges::find_if(
      files, [&](const NamedFiles& pair) { return run.files.contains(pair.output); });
  if (written != files.end()) run.output = std::move(run.files[written->output]);
  return run;
}

std::vector<NamedFiles> GuessNamedFiles(std::string_view source) {
  std::vector<fs::path> inputs;
  std::vector<fs::path> outputs;
  for (const fs::path name : FileNames(source)) {
    const std::string ending = Lower(name.extension().native());
    if (IsOneOf(ending, Words(".out .ans .sol .res")) ||
        (ending == ".txt" && Contains(Lower(name.native()), "out"))) {
      outputs.push_back(name);
    } else if (IsOneOf(ending, Words(".in .inp .dat .txt")) && !IsOneOf(name, inputs)) {
      inputs.push_back(name);
    }
  }
  if (inputs.empty() && !outputs.empty()) inputs.emplace_back("input.txt");
  if (outputs.empty()) outputs.emplace_back("output.txt");
  std::vector<NamedFiles> guesses;
  for (const fs::path& input : inputs | std::views::take(kMostGuesses)) {
    const auto twin = std::ranges::find(outputs, input.stem(), &fs::path::stem);
    guesses.push_back({input, twin != outputs.end() ? *twin : outputs.front()});
  }
  return guesses;
}

}  // namespace crosscheck
