// A validator, a checker, a generator or a solution. Its failure is never a submission's verdict.
// Unit tests put a function in its place.
#pragma once

#include "task/program.h"

namespace crosscheck {

// Made-up inputs are many and small, so they get only a few seconds.
enum class TimeLimit { kWhole, kShort };

// Only fresh runs can be the ground of a finding.
enum class Runs { kWarm, kFresh };

// Any thread may use it. An error is the machine's fault, and never the program's.
class JuryProgram {
 public:
  virtual ~JuryProgram() = default;

  // In a fresh process.
  virtual absl::StatusOr<Execution> Run(Invocation invocation, TimeLimit limit) const = 0;

  // Of a solution: its output on a test. An interactor gets the test's answer and rules.
  virtual absl::StatusOr<Execution> Solve(const Test& test, TimeLimit limit) const;

  // Changes with any of its files, and with its compiler.
  virtual std::string digest() const { return ""; }

  // The runs of the first few inputs; none if the first has to run fresh.
  virtual absl::StatusOr<std::vector<Execution>> RunWarm(
      std::span<const std::string_view> /*inputs*/,
      const std::vector<std::string>& /*arguments*/) const {
    return std::vector<Execution>();
  }
  // A warm run has differed from a fresh one, so all later runs are fresh.
  virtual void DistrustWarm() const {}

  // One run for each input, under the short limit.
  absl::StatusOr<std::vector<Execution>> RunEach(
      std::span<const std::string_view> inputs, Runs runs,
      const std::vector<std::string>& arguments = {}) const;

  // Has the run start in a folder with `files` and the program's own data. Of two with one name,
  // the one that is there already stays, and then the program's own.
  void StartBeside(const std::map<std::string, Contents>& files, Invocation& invocation) const;

  // For a run that may write these files, beside the program's own data.
  Invocation Writing(std::vector<std::string> names) const;

  // Names the program, how its run ended and `input`, which is such as "secret/03".
  absl::Status Fault(const Execution& run, std::string_view input) const;

  // Of a build with sanitizers. Empty for any other.
  std::vector<uint32_t> CoverageOf(const Execution& run) const;

  // "the checker checkers/check.cpp".
  std::string title() const { return Cat("the ", role, " ", path); }
  // The same wherever its package lies.
  std::string name() const { return fs::path(path).filename(); }

  std::string role;
  std::string path;
  std::string language;
  Limits limits;
  SourceFiles sources;
  SourceFiles data_files;
};

// Marks an error as the fault of a jury's program, and not the machine's. `how` names the program
// and what it did, but no input.
absl::Status AsJuryFault(absl::Status error, std::string_view how);
std::optional<std::string> JuryFaultIn(const absl::Status& error);

// The line that says why a program failed, or else the end of `text`. It is printable.
std::string LastWords(std::string_view text);

// The test's name and the start of its input, for a message about the jury's programs.
std::string NameWithInput(const Test& test);

}  // namespace crosscheck
