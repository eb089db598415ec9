// How the supervisor starts the program.
#pragma once

#include <sys/types.h>

#include <optional>
#include <span>
#include <string>

#include "base/fd.h"
#include "run/sandbox/protocol.h"

namespace crosscheck {

struct RunSetup {
  Limits limits;
  char** argv;
  int input;    // A file in memory, so that a program which never reads blocks nobody.
  int channel;  // The run is abandoned when the judge hangs up.
  uint64_t fork_key;
  const char* folder = nullptr;    // Where it starts, if not in the supervisor's.
  std::optional<Streams> streams;  // They stand in place of `input` and of the output.
};

struct Pipe {
  // Only the supervisor's end never blocks.
  explicit Pipe(bool supervisor_reads = true);

  // False when there was nothing to read.
  bool ReadInto(std::string& text) const;

  Fd reader;
  Fd writer;
};

struct Child {
  pid_t pid = -1;
  Fd handle;
  int failure = 0;  // The errno, if it did not start.
};

// `files` become its descriptors 0, 1, 2 and so on.
Child StartChild(const RunSetup& setup, std::span<const int> files);

}  // namespace crosscheck
