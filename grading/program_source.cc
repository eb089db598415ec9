#include "grading/program_source.h"

namespace crosscheck {

const std::string& ProgramSource::text() const {
  static const std::string none;
  if (source.driven.empty()) return source.text;
  return source.beside.contains(source.driven) ? source.beside.at(source.driven) : none;
}

ProgramSource ProgramSource::WithText(std::string text) const {
  ProgramSource changed = *this;
  (source.driven.empty() ? changed.source.text : changed.source.beside[source.driven]) =
      std::move(text);
  return changed;
}

SandboxedProgram ProgramOf(const ProgramSource& given, const Built& built, const Sandbox& sandbox) {
  SandboxedProgram program(sandbox, given.language, built.job, given.limits.memory_mib,
                           built.warm_job, built.is_native);
  program.input_output = given.input_output;
  program.data_files = DataFiles(given.language, given.source);
  program.sources = CodeFiles(given.language, given.source);
  return program;
}

absl::StatusOr<std::unique_ptr<BuiltProgram>> BuiltProgram::Build(Builder& builder,
                                                                  ProgramSource given) {
  ASSIGN_OR_RETURN(Built built, builder.BuildFiles(given.language, given.source, given.limits));
  auto result = std::make_unique<BuiltProgram>();
  result->given = std::move(given);
  result->built = std::move(built);
  if (result->built.compile_error.empty())
    result->program.emplace(ProgramOf(result->given, result->built, builder.sandbox()));
  return result;
}

}  // namespace crosscheck
