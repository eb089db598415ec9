// Reads the facts of a compile error, a crash or a broken limit out of what the tools printed.
#pragma once

#include "task/program.h"
#include "toolchain/dialects.h"

namespace crosscheck {

// These set the outcome and the details.
void NoteCompileError(const DialectBuild& build, Graded& graded);
void NoteRunFailure(const TestRun& failed, const Program& program, Graded& graded);

// Makes a rejection an ERROR when the source is in a dialect that we have no tools for.
void ExcuseForeignDialect(std::string_view source, Graded& graded);

}  // namespace crosscheck
