// --suggest: hints for a rejected program, and a search for one changed line that makes it pass.
#pragma once

#include "hints/proving_ground.h"
#include "judge/workshop.h"

namespace crosscheck {

// Any thread may use it.
class Suggester {
 public:
  Suggester(Task& task, Workshop& workshop, absl::Duration time, int spare_jobs)
      : ground_(task, spare_jobs), workshop_(workshop), time_(time) {}

  // It never changes a verdict, so whatever goes wrong is only a note.
  void Advise(const Draft& draft, const Examined& examined, Graded& graded);

 private:
  ProvingGround ground_;
  Workshop& workshop_;
  absl::Duration time_;
};

}  // namespace crosscheck
