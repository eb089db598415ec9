// How a package's missing files are made. A reader fills this in, and runs nothing.
#pragma once

#include "jury/sandboxed_jury_program.h"

namespace crosscheck {

// Stands for the seed among a generator's arguments.
inline constexpr const char* kSeedWord = "{seed}";

// Nothing if a quote is not closed.
std::optional<std::vector<std::string>> ShellWords(std::string_view command);

struct GeneratorCommand {
  std::vector<std::string> ArgumentsFor(uint64_t any_seed) const;

  size_t generator = 0;  // Its place in TestRecipes::generators.
  std::vector<std::string> arguments;
  uint32_t seed = 0;
  int tries = 1;  // Each further one has the next seed.

  auto operator<=>(const GeneratorCommand&) const = default;
};

// A file that a generator makes.
struct GeneratedFile {
  fs::path file;
  std::vector<std::string> names;  // It is the first of these that the generator writes.
  enum { kPrinted, kError, kLeftOut } if_not_written = kPrinted;
};

// Each file that it names is empty until it is made, and lies in the problem's overlay.
struct TestRecipes {
  std::vector<JurySource> generators;
  std::vector<JurySource> solutions;
  std::map<GeneratorCommand, std::vector<GeneratedFile>> inputs;
  // The solution for each missing answer that no generator writes, by the test's `given_input`.
  std::map<fs::path, size_t> answers;

  // Those that give another input with another seed, whether their tests are missing or not. Each
  // comes with the names under which it may write that.
  std::map<GeneratorCommand, std::vector<std::string>> seeded;
};

inline constexpr RunLimits kMakingLimits = {60'000, 2048, 512, true};

}  // namespace crosscheck
