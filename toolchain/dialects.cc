#include "toolchain/dialects.h"

#include <charconv>

#include "toolchain/tools.h"

namespace crosscheck {
namespace {

Language InDialect(Language language, const Dialect& dialect) {
  const auto change = [&](std::string& word) {
    if (dialect.replace.contains(word)) word = dialect.replace.at(word);
  };
  for (auto* command : {&language.compile, &language.sanitize, &language.run})
    std::ranges::for_each(*command, change);
  change(language.source);
  return language;
}

}  // namespace

// Compilers write it as in main.cpp:3:, main.pas(3, or "main.py", line 3.
int FirstErrorLine(std::string_view output) {
  for (const std::string_view line : Lines(output)) {
    if (!Contains(Lower(line), "error") && !Contains(line, ", line ") && !Contains(line, "js:"))
      continue;
    const size_t digits = line.find_first_of("123456789");
    if (digits == std::string_view::npos) continue;
    int number = 0;
    std::from_chars(&line[digits], line.end(), number);
    return number;
  }
  return 0;
}

DialectSearch::DialectSearch(Builder& builder, const Language& language, Source source,
                             const RunLimits& limits)
    : builder_(builder), language_(language), source_(std::move(source)), limits_(limits) {
  for (const Dialect& dialect : language.dialects) {
    const Language changed = InDialect(language, dialect);
    if (changed.compile.empty() || FindTool(changed, changed.compile[0]).ok())
      dialects_.push_back(dialect);
  }
  if (dialects_.empty()) dialects_.emplace_back();
}

absl::StatusOr<DialectBuild> DialectSearch::Build(const Dialect& dialect) {
  const bool is_usual = &dialect == dialects_.data();
  Language language = InDialect(language_, dialect);
  // Precompiling costs more than it saves for a dialect that few programs need.
  if (!is_usual) language.precompiled_header.clear();
  Source source = source_;
  for (const auto& [name, lines] : dialect.files) source.beside[name] = Join(lines, "\n");
  ASSIGN_OR_RETURN(Built built, builder_.BuildFiles(language, source, limits_));
  return DialectBuild{dialect.name, is_usual, std::move(built), std::move(language),
                      std::move(source)};
}

absl::StatusOr<DialectBuild> DialectSearch::First() {
  ASSIGN_OR_RETURN(DialectBuild best, Build(dialects_[next_++]));
  std::string errors = best.built.compiler_output;
  const auto reported = [&](const std::string& sign) { return Contains(errors, sign); };
  while (!best.built.compile_error.empty() && !best.built.broke_a_limit &&
         next_ < dialects_.size()) {
    const Dialect& dialect = dialects_[next_++];
    if (!IsOneOf("CE", dialect.after) ||
        (!dialect.errors.empty() && std::ranges::none_of(dialect.errors, reported)))
      continue;
    ASSIGN_OR_RETURN(DialectBuild other, Build(dialect));
    errors += other.built.compiler_output;
    if (other.built.compile_error.empty() ||
        FirstErrorLine(other.built.compiler_output) > FirstErrorLine(best.built.compiler_output))
      best = std::move(other);
  }
  return best;
}

absl::StatusOr<std::optional<DialectBuild>> DialectSearch::Next(Verdict verdict) {
  while (next_ < dialects_.size()) {
    const Dialect& dialect = dialects_[next_++];
    if (!IsOneOf(NameOf(verdict), dialect.after)) continue;
    ASSIGN_OR_RETURN(DialectBuild other, Build(dialect));
    if (other.built.compile_error.empty()) return other;
  }
  return std::nullopt;
}

}  // namespace crosscheck
