// The ways in which judges name a test's two files.
#pragma once

#include "base/files.h"

namespace crosscheck {

struct TestName {
  enum Role { kUnknown, kInput, kAnswer };

  Role role = kUnknown;
  std::string key;  // The same for an input and its answer.
};

// For names such as input01.txt, in/1.txt, task.in.1, TASK.INP and I.1. `path` is relative to the
// folder of all the tests.
TestName ReadTestName(const fs::path& path);

}  // namespace crosscheck
