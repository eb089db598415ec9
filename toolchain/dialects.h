// Builds one source in each dialect of its language that is worth trying.
#pragma once

#include "results/judge.h"
#include "toolchain/builder.h"

namespace crosscheck {

struct DialectBuild {
  std::string name;  // Empty for a language that has no dialects.
  bool is_usual = true;
  Built built;
  Language language;  // As the dialect changes it, and so is the source.
  Source source;
};

// The line of the source that a compiler's first error is on, or 0.
int FirstErrorLine(std::string_view output);

class DialectSearch {
 public:
  DialectSearch(Builder& builder, const Language& language, Source source, const RunLimits& limits);

  // The first that compiles, or else the one whose compiler got furthest.
  absl::StatusOr<DialectBuild> First();

  // A later one that compiles and may cure `verdict`, if there is any.
  absl::StatusOr<std::optional<DialectBuild>> Next(Verdict verdict);

 private:
  absl::StatusOr<DialectBuild> Build(const Dialect& dialect);

  Builder& builder_;
  const Language& language_;
  Source source_;
  RunLimits limits_;
  std::vector<Dialect> dialects_;  // Those whose tools are installed.
  size_t next_ = 0;
};

}  // namespace crosscheck
