// Decides whether the problem allows an input. Every input that is validated comes through here.
#pragma once

#include "inputs/format.h"
#include "jury/jury_program.h"

namespace crosscheck {

struct Validator {
  const JuryProgram* program;
  std::vector<std::string> arguments;
  std::vector<int> valid_codes;
};

// Any thread may use it.
struct Validators {
  // For somebody's own test. Nothing if it is valid, and else what the first to reject it said. A
  // validator says no with an exit code or a failed assertion; any other end is an error, in which
  // the input is called `name`.
  absl::StatusOr<std::optional<std::string>> FlawIn(const Test& test, std::string_view name,
                                                    TimeLimit limit = TimeLimit::kWhole) const;

  // For made-up inputs. One that makes a validator crash is not valid.
  absl::StatusOr<std::vector<bool>> Accept(std::span<const std::string_view> inputs,
                                           Runs runs) const;

  std::vector<Validator> list;
  const inputs::Format* format = nullptr;  // The user's file, which counts as one more.
  bool complete = true;                    // False if the problem has one that cannot run here.
};

}  // namespace crosscheck
