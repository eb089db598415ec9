#include "jury/ctd_validator.h"

#include "absl/strings/str_replace.h"
#include "base/interrupt.h"
#include "base/sha256.h"
#include "ctd/match.h"

namespace crosscheck {

absl::StatusOr<std::unique_ptr<CtdValidator>> CtdValidator::Read(const JurySource& source,
                                                                 int64_t short_ms) {
  const Submission& file = source.files.submission;
  auto validator = std::make_unique<CtdValidator>();
  validator->role = source.role;
  validator->path = file.path;
  validator->language = kChecktestdata;
  validator->limits = {source.limits.time_ms, source.limits.memory_mib << 10};
  validator->short_ms_ = short_ms;
  ASSIGN_OR_RETURN(std::string text, Contents{.file = file.file}.Read(ctd::kLargestScript + 1));
  text = absl::StrReplaceAll(text, file.constants);
  validator->digest_ = Sha256(text);
  absl::StatusOr<ctd::Script> script = ctd::ParseScript(text);
  if (!script.ok()) return CannotWork(validator->title(), ":", MessageOf(script.status()));
  validator->script_ = *std::move(script);
  return validator;
}

absl::StatusOr<Execution> CtdValidator::Run(Invocation invocation, TimeLimit limit) const {
  const auto memory_bytes = static_cast<size_t>(limits.memory_kib) << 10;
  if (invocation.input.size() > memory_bytes) return Execution{{Ending::kOutOfMemory}};
  ASSIGN_OR_RETURN(const std::string input, invocation.input.Read());
  ctd::MatchResult result =
      ctd::Match(script_, input,
                 {limit == TimeLimit::kWhole ? limits.cpu_ms : std::min(limits.cpu_ms, short_ms_),
                  memory_bytes, Interrupted});
  if (Interrupted()) return InterruptedError();
  Execution run = {.errors = std::move(result.message)};
  if (result.kind == ctd::MatchResult::kInvalid) run.code = 1;
  if (result.kind == ctd::MatchResult::kFaultyScript) run.code = 2;
  if (result.kind == ctd::MatchResult::kOutOfTime) run.ending = Ending::kOutOfTime;
  if (result.kind == ctd::MatchResult::kOutOfMemory) run.ending = Ending::kOutOfMemory;
  return run;
}

}  // namespace crosscheck
