// What a problem asks of a submission, besides right answers.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "base/limits.h"
#include "results/grounds.h"

namespace crosscheck {

struct RunLimits {
  int64_t time_ms = 2000;  // Before the language's factor.
  int64_t memory_mib = 256;
  int64_t output_mib = 8;
  bool same_time_for_all_languages = false;
  bool errors_are_output = false;  // Standard error counts towards `output_mib`.
  int64_t compile_ms = 30'000;
  int64_t compile_mib = 2048;
  bool may_fork = false;  // The limits then hold for all its processes together.
};

// Contents by relative path.
using SourceFiles = std::map<std::string, std::string>;

class Interactor;

// How a program gets its input and gives its output, if not just by the standard streams.
struct InputOutput {
  std::vector<NamedFiles> named_files;
  std::shared_ptr<const Interactor> interactor;
};

struct SubmissionRules {
  RunLimits limits;
  size_t max_source_bytes = kMaxSourceBytes;
  std::vector<std::string> languages;  // Empty for any.
  // Laid over a submission, by language. Those under "" serve every language.
  std::map<std::string, SourceFiles> included;
  bool scored = false;
  InputOutput input_output;
};

}  // namespace crosscheck
