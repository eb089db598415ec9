#include "packages/custom_grader.h"

#include "absl/strings/str_format.h"
#include "base/display.h"

namespace crosscheck {
namespace {

// The format knows no other verdicts than these four.
std::string_view CodeOf(Verdict verdict) {
  return IsOneOf(verdict, std::array{Verdict::kAC, Verdict::kWA, Verdict::kTLE}) ? NameOf(verdict)
                                                                                 : "RTE";
}

class CustomGrader {
 public:
  explicit CustomGrader(std::shared_ptr<const JuryProgram> program)
      : program_(std::move(program)) {}

  GroupResult Grade(std::span<const GroupResult> parts, const std::vector<std::string>& arguments) {
    std::string input;
    for (const GroupResult& part : parts)
      Append(input, CodeOf(part.verdict), absl::StrFormat(" %.15g\n", part.score));
    const absl::StatusOr<std::string> output = Ask(input, arguments);
    if (!output.ok()) return {.fault = output.status()};
    std::vector<std::string_view> words = Words(*output);
    if (words.size() != 2) words = {"", ""};
    const auto alike = std::ranges::find(
        parts, words[0], [](const GroupResult& part) { return CodeOf(part.verdict); });
    const std::optional<double> score = ParseNumber(words[1]);
    if (score && IsOneOf(words[0], Words("AC WA TLE RTE MLE OLE")))
      return {alike != parts.end() ? alike->verdict : ParseVerdict(words[0]).value_or(Verdict::kRE),
              *score};
    return {.fault = CannotWork(program_->title(), " prints ", Quoted(Head(*output, 2, 60)),
                                ", which is not a verdict and a score")};
  }

 private:
  absl::StatusOr<std::string> Ask(const std::string& input,
                                  const std::vector<std::string>& arguments) {
    const std::lock_guard lock(mutex_);
    if (const auto known = outputs_.find({input, arguments}); known != outputs_.end())
      return known->second;
    ASSIGN_OR_RETURN(const Execution run, program_->Run({{input}, arguments}, TimeLimit::kWhole));
    if (!run.Succeeded()) return program_->Fault(run, Quoted(Head(input, 5, 100)));
    return outputs_[{input, arguments}] = run.output;
  }

  std::shared_ptr<const JuryProgram> program_;
  std::mutex mutex_;
  std::map<std::pair<std::string, std::vector<std::string>>, std::string> outputs_;
};

}  // namespace

GroupGrader NewCustomGrader(std::shared_ptr<const JuryProgram> program) {
  return std::bind_front(&CustomGrader::Grade, std::make_shared<CustomGrader>(std::move(program)));
}

}  // namespace crosscheck
