#include "chess/task/trial.h"

namespace crosscheck {
namespace {

std::string LowerCaseTokens(std::string_view output, size_t max_bytes) {
  Lexer lexer("output", output, Lexer::Source::kProgram);
  std::string tokens;
  for (Token token = lexer.Next(); !token.text.empty() && tokens.size() < max_bytes;
       token = lexer.Next())
    Append(tokens, token.text, "\n");
  return Lower(tokens);
}

class ChessChecker : public Checker {
 public:
  explicit ChessChecker(const ChessRules& rules) : rules_(rules) {}

  absl::StatusOr<Ruling> Check(const Test& test, const std::string& output) override {
    if (output == test.answer.text) return Ruling();
    Lexer lexer("output", output, Lexer::Source::kProgram);
    OutputChecker checker(rules_.subject, lexer, rules_.ignore_case);
    WrongAnswers wrong;
    const auto note = [&](Remark remark, uint32_t number) {
      if (remark.fault == Fault::kNone) return;
      std::vector<uint32_t>& cases =
          remark.fault == Fault::kLetterCase ? wrong.miscased : wrong.wrong_cases;
      if (cases.empty() || cases.back() != number) cases.push_back(number);
      if (Outranks(remark.fault, wrong.remark.fault)) wrong.remark = std::move(remark);
    };
    uint32_t cases = 0;
    for (std::string_view answers = test.answer.text; !answers.empty(); ++cases)
      note(checker.Next(TakeAnswer(rules_.subject, answers)), cases);
    note(checker.Finish(), cases - 1);
    if (wrong.remark.fault == Fault::kNone) return Ruling();
    wrong.tokens = LowerCaseTokens(output, 2 * test.answer.text.size() + 100);
    return Ruling{.accepted = false,
                  .minor = wrong.remark.fault == Fault::kLetterCase,
                  .detail = std::move(wrong)};
  }

 private:
  ChessRules rules_;
};

}  // namespace

PreparedInput Prepare(const Subject& subject, Batch batch) {
  std::string text = FormatInput(subject, batch);
  std::string expected = ExpectedOutput(subject, batch);
  return {std::move(batch), std::move(text), std::move(expected)};
}

Test AsTest(const PreparedInput& input, size_t number) {
  return {"", {input.text}, {input.expected}, number};
}

Attempt AsAttempt(TestRun run) {
  Attempt attempt = {run.verdict, std::move(run.execution)};
  if (auto* wrong = std::any_cast<WrongAnswers>(&run.ruling.detail)) {
    attempt.remark = std::move(wrong->remark);
    attempt.miscased = std::move(wrong->miscased);
    attempt.wrong_cases = std::move(wrong->wrong_cases);
  }
  return attempt;
}

std::unique_ptr<Checker> NewChessChecker(const ChessRules& rules) {
  return std::make_unique<ChessChecker>(rules);
}

absl::StatusOr<Attempt> Trial::Try(const PreparedInput& input) {
  ASSIGN_OR_RETURN(TestRun run, RunTest(*runner_, *checker_, AsTest(input)));
  return AsAttempt(std::move(run));
}

}  // namespace crosscheck
