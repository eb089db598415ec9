#include "jury/jury_program.h"

#include "absl/strings/cord.h"
#include "absl/time/time.h"
#include "base/display.h"
#include "run/error_line.h"
#include "run/warm_builds.h"

namespace crosscheck {
namespace {

constexpr const char* kJuryFault = "jury-fault";

std::string HowItEnds(const Execution& run, const Limits& limits) {
  if (limits.sanitized && ShowsUndefinedBehaviour(run.errors)) return "has undefined behaviour";
  switch (run.ending) {
    case Ending::kExited: return Cat("ends with exit code ", run.code);
    case Ending::kSignalled: return Cat("is killed by signal ", run.code);
    case Ending::kOutOfTime:
    case Ending::kIdle:
      return Cat("takes more than ", absl::FormatDuration(absl::Milliseconds(limits.cpu_ms)));
    case Ending::kOutOfMemory: return Cat("needs more than ", limits.memory_kib >> 10, " MiB");
    case Ending::kDeadlock: return "waits for the interactor in vain";
    case Ending::kEndlessDialogue: return "talks on until the interactor's time is over";
    case Ending::kStopped: return "is not accepted by the interactor";
    case Ending::kTooManyThreads: return "starts too many threads";
    default: return "writes too much";
  }
}

}  // namespace

absl::StatusOr<Execution> JuryProgram::Solve(const Test& test, TimeLimit limit) const {
  Invocation invocation = {test.input, test.arguments};
  StartBeside(test.files, invocation);
  return Run(std::move(invocation), limit);
}

absl::StatusOr<std::vector<Execution>> JuryProgram::RunEach(
    std::span<const std::string_view> inputs, Runs runs,
    const std::vector<std::string>& arguments) const {
  std::vector<Execution> all;
  while (all.size() < inputs.size()) {
    const std::span rest = inputs.subspan(all.size());
    ASSIGN_OR_RETURN(std::vector<Execution> some,
                     RunWarm(rest.first(runs == Runs::kWarm ? rest.size() : 0), arguments));
    if (some.empty()) {
      ASSIGN_OR_RETURN(some.emplace_back(),
                       Run({{std::string(rest.front())}, arguments}, TimeLimit::kShort));
    }
    Extend(all, std::move(some));
  }
  return all;
}

void JuryProgram::StartBeside(const std::map<std::string, Contents>& files,
                              Invocation& invocation) const {
  if (files.empty()) return;
  invocation.in_scratch = true;
  for (const auto& [name, text] : data_files) invocation.given_files.try_emplace(name, text);
  invocation.given_files.insert(files.begin(), files.end());
}

Invocation JuryProgram::Writing(std::vector<std::string> names) const {
  Invocation invocation = {.wanted_files = std::move(names), .in_scratch = true};
  for (const auto& [name, text] : data_files) invocation.given_files[name].text = text;
  return invocation;
}

absl::Status JuryProgram::Fault(const Execution& run, std::string_view input) const {
  std::string words = LastWords(run.errors);
  if (!words.empty()) words.insert(0, ": ");
  const std::string how = Cat(title(), " ", HowItEnds(run, limits));
  return AsJuryFault(CannotWork(how, " on ", Printable(input), words), how + words);
}

std::vector<uint32_t> JuryProgram::CoverageOf(const Execution& run) const {
  return limits.sanitized ? CoverageIn(run.errors) : std::vector<uint32_t>();
}

absl::Status AsJuryFault(absl::Status error, std::string_view how) {
  error.SetPayload(kJuryFault, absl::Cord(ForAbseil(how)));
  return error;
}

std::optional<std::string> JuryFaultIn(const absl::Status& error) {
  const auto how = error.GetPayload(kJuryFault);
  return how ? std::optional(std::string(*how)) : std::nullopt;
}

std::string LastWords(std::string_view text) {
  const std::string_view telling = TellingLine(text);
  return Printable(telling.empty() ? Tail(Trim(text), 3, 300) : Head(telling, 1, 300));
}

std::string NameWithInput(const Test& test) {
  return Cat(test.name, ", whose input is ",
             Quoted(Head(test.input.Read(201).value_or(""), 20, 200)));
}

}  // namespace crosscheck
