#include "jury/jury.h"

#include <ranges>

#include "absl/time/clock.h"
#include "base/display.h"
#include "inputs/check.h"
#include "inputs/infer.h"
#include "inputs/parse.h"

namespace crosscheck {
namespace {

constexpr size_t kSmallestExamples = 12;
constexpr size_t kExamplesAnswered = 3;
constexpr size_t kSpreadExamples = 24;
constexpr uint64_t kExampleBytes = 256 << 10;
constexpr uint64_t kLargestExample = 4 << 20;
constexpr std::string_view kNeedsAnswers =
    "the interactor needs an answer file, which a new input lacks";

class ShortcutChecker : public Checker {
 public:
  ShortcutChecker(std::unique_ptr<Checker> checker, bool may_fail, bool trusts_answers = true)
      : checker_(std::move(checker)), may_fail_(may_fail), trusts_answers_(trusts_answers) {}

  absl::StatusOr<Ruling> Check(const Test& test, const std::string& output) override {
    if (trusts_answers_ && !output.empty() && output == test.answer.text) return Ruling();
    checker_->submission = submission;
    absl::StatusOr<Ruling> ruling = checker_->Check(test, output);
    if (ruling.ok() || !may_fail_ || absl::IsCancelled(ruling.status())) return ruling;
    return Ruling{.accepted = false, .message = MessageOf(ruling.status())};
  }

 private:
  std::unique_ptr<Checker> checker_;
  bool may_fail_;
  bool trusts_answers_;
};

}  // namespace

// The smallest show the shape best, and some of the others show the ranges.
std::vector<const Test*> ChooseExamples(const std::vector<Test>& tests) {
  std::multimap<uint64_t, const Test*> by_size;
  for (const Test& test : tests) by_size.emplace(test.input.size(), &test);
  std::vector<const Test*> chosen;
  uint64_t bytes = 0;
  size_t place = 0;
  for (const auto& [size, test] : by_size) {
    const bool wanted =
        place < kSmallestExamples || place % (1 + tests.size() / kSpreadExamples) == 0;
    ++place;
    if (!wanted || bytes + size > (chosen.empty() ? kLargestExample : kExampleBytes)) continue;
    bytes += size;
    chosen.push_back(test);
  }
  return chosen;
}

std::optional<std::string> Jury::voucher() const {
  if (validates()) return has_validators() ? kByValidator : kByFormat;
  return stated_ && stated_->unread.empty() ? std::optional<std::string>(kByStatement)
                                            : std::nullopt;
}

std::vector<std::string> Jury::unread() const {
  return stated_ && !validates() ? stated_->unread : std::vector<std::string>();
}

const inputs::Format* Jury::stated_format() const {
  if (validators.format != nullptr) return validators.format;
  if (script_format && script_format->is_whole) return &script_format->format;
  return stated_ && (!has_validators() || stated_->unread.empty()) ? &stated_->format : nullptr;
}

absl::Status Jury::SetExamples(std::vector<Test> tests,
                               const std::optional<StatementSource>& statement) {
  examples_ = std::move(tests);
  statement_ = statement;
  for (const Test* test : script_format ? ChooseExamples(examples_) : std::vector<const Test*>()) {
    ASSIGN_OR_RETURN(const std::string text, test->input.Read());
    if (script_format && inputs::FlawIn(script_format->format, text)) script_format.reset();
  }
  if (!statement || validators.format != nullptr || (has_validators() && !statement->was_given))
    return absl::OkStatus();
  // A generator may itself break the statement.
  std::vector<Test> given = examples_;
  std::erase_if(given, [](const Test& test) { return test.validated_by == kByGenerator; });
  std::vector<std::string> texts;
  for (const Test* test : ChooseExamples(given.empty() ? examples_ : given)) {
    ASSIGN_OR_RETURN(texts.emplace_back(), test->input.Read());
  }
  ASSIGN_OR_RETURN(stated_, ReadStatedInput(*statement, texts));
  return absl::OkStatus();
}

absl::StatusOr<std::vector<bool>> Jury::AreValid(std::span<const std::string_view> inputs,
                                                 Runs runs) const {
  ASSIGN_OR_RETURN(std::vector<bool> valid, validators.Accept(inputs, runs));
  for (size_t i = 0; stated_ && !validates() && i < inputs.size(); ++i)
    valid[i] = valid[i] && !inputs::FlawIn(stated_->format, inputs[i]);
  return valid;
}

absl::StatusOr<bool> Jury::IsValid(std::string_view input, Runs runs) const {
  ASSIGN_OR_RETURN(const std::vector<bool> valid, AreValid({&input, 1}, runs));
  return valid[0];
}

absl::StatusOr<Execution> Jury::Solve(size_t solution, std::string_view input, Runs runs) const {
  ASSIGN_OR_RETURN(std::vector<Execution> solved, solutions[solution]->RunEach({&input, 1}, runs));
  return std::move(solved[0]);
}

std::unique_ptr<Checker> Jury::NewChecker() const {
  return std::make_unique<ShortcutChecker>(new_checker(), false);
}

std::unique_ptr<Checker> Jury::NewCheckerForMadeUpInputs() const {
  return std::make_unique<ShortcutChecker>(new_checker(), !voucher() || solutions_are_audited,
                                           !solutions_are_audited);
}

absl::Status Jury::CheckAnswer(const Test& test) const {
  if (!checker_is_a_program) return absl::OkStatus();
  const std::unique_ptr<Checker> checker = new_checker();
  checker->submission = &solutions[0]->sources;
  const absl::StatusOr<Ruling> ruling = checker->Check(test, test.answer.text);
  if (absl::IsCancelled(ruling.status()) || (ruling.ok() && ruling->accepted))
    return ruling.status();
  return CannotWork("the checker does not take the output of ", solutions[0]->title(),
                    " as the answer to ", NameWithInput(test),
                    ". Either that is wrong, or the checker's answer files are not outputs, so a "
                    "new input has no answer");
}

absl::Status Jury::TryOutputsAsAnswers() const {
  if (try_without_answers) {
    const absl::Status tried = try_without_answers(Mapped(
        ChooseExamples(examples_), [](const Test* test) { return Test{test->name, test->input}; }));
    if (!tried.ok())
      return absl::IsCancelled(tried)
                 ? tried
                 : CannotWork(kNeedsAnswers, ". Without one, ", MessageOf(tried));
  }
  if ((!checker_is_a_program && !has_interactor) || solutions.empty()) return absl::OkStatus();
  for (const Test* example : ChooseExamples(examples_) | std::views::take(kExamplesAnswered)) {
    ASSIGN_OR_RETURN(const Execution solved,
                     solutions[0]->Run({example->input}, TimeLimit::kShort));
    if (solved.ending == Ending::kStopped)
      return CannotWork(MessageOf(solutions[0]->Fault(solved, example->name)),
                        ". Either that is wrong, or ", kNeedsAnswers);
    if (solved.Succeeded())
      RETURN_IF_ERROR(CheckAnswer({example->name, example->input, {solved.output}}));
  }
  return absl::OkStatus();
}

absl::Status Jury::CheckPassesWithoutAnswers(const Program& program) const {
  if (!try_without_answers || !solutions.empty()) return absl::OkStatus();
  for (const Test* example : ChooseExamples(examples_)) {
    ASSIGN_OR_RETURN(const ProgramRun run,
                     program.NewRunner()->Run({example->name, example->input}));
    if (run.verdict != Verdict::kAC) return CannotWork(kNeedsAnswers);
  }
  return absl::OkStatus();
}

absl::Status Jury::CheckOutputsServeAsAnswers() {
  const std::lock_guard lock(outputs_mutex_);
  if (absl::IsCancelled(outputs_serve_)) outputs_serve_ = TryOutputsAsAnswers();
  return outputs_serve_;
}

absl::StatusOr<std::vector<std::string>> Jury::ValidExamples() const {
  std::vector<std::string> valid;
  std::string trouble = Cat("the smallest is larger than ", kLargestExample >> 20, " MiB");
  for (const Test* test : ChooseExamples(examples_)) {
    ASSIGN_OR_RETURN(const std::optional<std::string> flaw,
                     validators.FlawIn(*test, test->name, TimeLimit::kShort));
    if (flaw) {
      trouble = Cat("for ", Printable(test->name), ", ", *flaw);
      continue;
    }
    ASSIGN_OR_RETURN(valid.emplace_back(), test->input.Read());
  }
  if (valid.empty() && stated_format() == nullptr)
    return CannotWork("no test can serve as an example: ", trouble);
  return valid;
}

absl::StatusOr<const Jury::Knowledge*> Jury::Learn(absl::Duration time, int64_t longest_count) {
  const std::lock_guard lock(mutex_);
  if (knowledge_) return &*knowledge_;
  RETURN_IF_ERROR(CheckOutputsServeAsAnswers());
  ASSIGN_OR_RETURN(std::vector<std::string> texts, ValidExamples());
  if (const inputs::Format* stated = stated_format()) {
    std::erase_if(texts, [&](const std::string& text) { return !inputs::Parse(*stated, text); });
    return &knowledge_.emplace(*stated, std::move(texts));
  }
  absl::Status status;
  const auto is_valid = [&](const std::string& input) {
    const absl::StatusOr<bool> valid = status.ok() ? IsValid(input, Runs::kWarm) : status;
    status = valid.status();
    return valid.value_or(false);
  };
  const absl::Time deadline = absl::Now() + time;
  // What only some of the validators allow may still be invalid.
  inputs::Format format = validates()
                              ? inputs::LearnFormat(texts, is_valid, {deadline, longest_count})
                              : inputs::InferFormats(texts, 1).front();
  RETURN_IF_ERROR(status);
  Knowledge known = {std::move(format), std::move(texts), validates() && absl::Now() >= deadline};
  if (script_format) known.other_formats.push_back(script_format->format);
  std::optional<StatedInput> stated = stated_;
  if (statement_ && !stated && has_validators()) {
    ASSIGN_OR_RETURN(stated, ReadStatedInput(*statement_, known.examples));
  }
  if (stated) known.other_formats.push_back(std::move(stated->format));
  return &knowledge_.emplace(std::move(known));
}

bool GaveUp(const Execution& run) {
  return IsOneOf(run.ending, std::array{Ending::kOutOfTime, Ending::kIdle, Ending::kEndlessDialogue,
                                        Ending::kOutOfMemory, Ending::kTooMuchOutput}) ||
         Contains(run.errors, "RecursionError");
}

}  // namespace crosscheck
