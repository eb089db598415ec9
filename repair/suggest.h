// --suggest: hints for a rejected program, and a search for a few changed lines that make it pass.
#pragma once

#include "repair/edit_tester.h"
#include "toolchain/toolchain.h"

namespace crosscheck {

// Any thread may use it.
class Suggester {
 public:
  Suggester(Task& task, Toolchain& toolchain, absl::Duration time, int spare_jobs)
      : task_(task),
        tester_(task, spare_jobs, edits::Purpose::kMend),
        toolchain_(toolchain),
        time_(time) {}

  // It never changes a verdict, so whatever goes wrong is only a note.
  void Advise(const ProgramSource& given, const Reproducer& reproducer, Graded& graded);

 private:
  bool MayQuoteASecret(const ProgramSource& given, const Suggestion& fix);

  const Task& task_;
  EditTester tester_;
  Toolchain& toolchain_;
  absl::Duration time_;
};

// Gives a program that crashed, or may have undefined behaviour, its hints. It searches for no fix.
void PointAtCrash(Toolchain& toolchain, const ProgramSource& given, const Reproducer& reproducer,
                  Graded& graded);

}  // namespace crosscheck
