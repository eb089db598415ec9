// Options that several commands share. Each keeps a reference to the value that it fills in.
#pragma once

#include "base/parallel.h"
#include "base/shard.h"
#include "cli/command.h"

namespace crosscheck {

using Options = std::vector<Option>;

Options operator+(Options options, const Options& more);

// One of the built-in problems, or any number of them.
Option BuiltInOperand(std::string& name);
Option BuiltInsOperand(std::vector<std::string>& names);

Option SeedOption(uint64_t& seed);
Option CorpusOption(std::vector<std::string>& folders);
Option SolverOption(std::string& name, const std::string& help);
Option JsonOption(bool& json);

struct ReportArguments {
  Options options();

  bool json = false;
  std::string junit;
  std::string csv;
  std::string html;
};

// What the commands share that do long work in parts.
struct RunArguments : ReportArguments {
  Options options();

  uint64_t seed = 1;
  uint64_t jobs = CoreCount();
  Shard shard;
  std::vector<std::string> corpus;
};

// For the text by which `merge` tells runs apart: a short digest of the files in or below `paths`,
// which does not depend on where they are. Empty when there are none.
std::string DescribeFiles(std::string_view label, const std::vector<std::string>& paths);

}  // namespace crosscheck
