#include "chess/task/diagnose.h"

#include <set>

#include "base/display.h"
#include "chess/board/notation.h"
#include "chess/task/wrong_squares.h"

namespace crosscheck {
namespace {

bool GivesOutput(const Solver& solver, const Batch& batch, std::string_view output) {
  for (const Position& position : batch) {
    const std::string answer = Lower(solver.Answer(position));
    if (!SameAnswer(answer, output.substr(0, answer.size()))) return false;
    output.remove_prefix(std::min(answer.size(), output.size()));
  }
  return output.empty();
}

// The text before the right answer, if the output ends with that.
std::optional<std::string_view> Prompt(const Subject& subject, std::string_view output,
                                       std::string_view expected) {
  const std::vector<std::string_view> tokens = Words(output);
  const size_t wanted = Words(expected).size();
  if (tokens.size() < wanted || IsWellFormed(subject.token_form, tokens.front()))
    return std::nullopt;
  // A prompt with no space after it sticks to the first token.
  const std::string_view first = tokens[tokens.size() - wanted];
  const size_t start = first.data() - output.data() + (first.find_last_of(":?>=") + 1);
  if (!SameAnswer(output.substr(start), expected)) return std::nullopt;
  return Trim(output.substr(0, start));
}

std::optional<Diagnosis> FormatSlip(const Subject& subject, const PreparedInput& input,
                                    const Attempt& attempt) {
  const std::string_view output = attempt.run.output;
  if (Trim(output).empty()) return {{std::nullopt, "It prints nothing for this input."}};
  if (const auto prompt = Prompt(subject, output, input.expected)) {
    return {
        {"prompt", Cat("The answer is right here, but a prompt or label comes before it (",
                       Quoted(Head(*prompt, 1, 40)), "). Print the answers and nothing else.")}};
  }
  const std::string counts = Cat(Count(Words(output).size(), "token"), " where the answer has ",
                                 Words(input.expected).size());
  switch (attempt.remark.fault) {
    case Fault::kTooFew:
      return {{"too-few-tokens", Cat("The output has too few tokens: ", counts, ".")}};
    case Fault::kTooMany:
      return {{"too-many-tokens", Cat("The output has too many tokens: ", counts,
                                      ". Print the answers and nothing else.")}};
    case Fault::kMalformed:
      return {{std::nullopt,
               Cat("The output is not in the statement's format: ", attempt.remark.text, ".")}};
    default: return std::nullopt;
  }
}

// Up to three tags that every failing position has, and that are not nearly everywhere.
void AddSharedTags(const Subject& subject, const Suite& suite, const SuiteOutcome& outcome,
                   const std::vector<const Position*>& wrong, std::vector<std::string>& traits) {
  TagSet shared = ~TagSet{0};
  for (const Position* position : wrong) shared &= subject.tags_of(*position);
  if (shared == 0) return;
  std::vector<uint64_t> counts(subject.tags.size());
  uint64_t total = 0;
  for (const PreparedInput& input : std::span(suite.inputs).first(outcome.inputs_run)) {
    for (const Position& position : input.batch) {
      const TagSet tags = subject.tags_of(position);
      for (size_t i = 0; i < counts.size(); ++i) counts[i] += tags >> i & 1;
      ++total;
    }
  }
  std::set<std::pair<uint64_t, std::string_view>> rarest_first;
  for (size_t i = 0; i < counts.size(); ++i) {
    if ((shared >> i & 1) != 0 && counts[i] < total * 9 / 10)
      rarest_first.emplace(counts[i], subject.tags[i].meaning);
  }
  for (const auto& [count, meaning] : rarest_first) {
    if (traits.size() < 3) traits.emplace_back(meaning);
  }
}

// The position that is shown is one of them, so every trait can be seen on its board.
std::string WhatFailuresShare(const Subject& subject, const Suite& suite,
                              const SuiteOutcome& outcome, const Position& shown) {
  std::vector<const Position*> wrong = outcome.wrong_positions;
  if (wrong.size() == outcome.cases && wrong.size() > 1)
    return "Every position is answered wrongly.";
  const bool shown_is_new =
      std::ranges::none_of(wrong, [&](const Position* position) { return *position == shown; });
  if (shown_is_new) wrong.push_back(&shown);
  std::vector<std::string> traits;
  AddSharedTags(subject, suite, outcome, wrong, traits);
  if (wrong.size() > 1) {
    uint64_t always_taken = ~uint64_t{0};
    for (const Position* position : wrong)
      always_taken &= SquareList(std::span(*position).last(subject.min_pieces)).bits();
    for (const Square square : *wrong.front()) {
      if ((always_taken & square.bit()) != 0)
        traits.push_back(Cat("a piece stands on ", NameOf(square)));
    }
    const std::string answer = subject.reference.Answer(*wrong.front());
    if (std::ranges::all_of(
            wrong, [&](const Position* p) { return subject.reference.Answer(*p) == answer; })) {
      traits.push_back(Cat("the right answer is ", Trim(answer)));
    }
  }
  if (traits.empty())
    return wrong.size() == 1 ? "" : "The failing positions share no trait that crosscheck knows.";
  const size_t counted = outcome.wrong_positions.size();
  return Cat("In ", shown_is_new ? "this position and in " : "",
             counted == 1 ? "the one failing position"
                          : Cat("all ", WithCommas(counted), " failing positions"),
             shown_is_new ? " of the tests, " : ", ", ListInWords(traits), ".");
}

}  // namespace

const KnownMistake* MatchMistake(const Subject& subject, const Suite& suite,
                                 const SuiteOutcome& outcome) {
  if (outcome.wrong_positions.empty() || outcome.stopper || outcome.interrupted) return nullptr;
  for (const KnownMistake& mistake : subject.mistakes) {
    // The wrong outputs come first, since they rule most mistakes out at once.
    bool matches = std::ranges::all_of(outcome.wrong_outputs, [&](const auto& wrong) {
      return GivesOutput(mistake.solver, suite.inputs[wrong.first].batch, wrong.second);
    });
    for (size_t i = 0; matches && i < outcome.inputs_run; ++i) {
      matches = outcome.wrong_outputs.contains(i) ||
                GivesOutput(mistake.solver, suite.inputs[i].batch, Lower(suite.inputs[i].expected));
    }
    if (matches) return &mistake;
  }
  return nullptr;
}

Diagnosis DiagnoseWrongAnswer(const Subject& subject, const Suite& suite,
                              const SuiteOutcome& outcome, const KnownMistake* mistake,
                              const PreparedInput& smallest, const Attempt& attempt) {
  if (attempt.OnlyLetterCase()) {
    return {"letter-case", Cat("Every answer is right but for its capitals: ", attempt.remark.text,
                               ". --ignore-case accepts that.")};
  }
  const std::string also =
      outcome.miscased > 0 ? " Besides, the letter case is wrong; --ignore-case accepts that." : "";
  if (Trim(attempt.run.output).empty() && outcome.wrong_positions.size() == outcome.cases)
    return {"no-output",
            "The program prints nothing. It must write its answers to standard output."};
  const std::optional<WrongSquares> squares =
      smallest.batch.size() == 1 ? CompareSquares(smallest.expected, attempt.run.output)
                                 : std::nullopt;
  const std::string named = squares ? Describe(*squares) + " " : "";
  if (mistake != nullptr) return {mistake->solver.name, Cat(named, mistake->sentence, also)};
  if (std::optional<Diagnosis> slip = FormatSlip(subject, smallest, attempt); slip && !squares)
    return *slip;
  const std::string traits =
      WhatFailuresShare(subject, suite, outcome, smallest.batch[attempt.FirstWrongCase()]);
  return {std::nullopt, Cat(Trim(Cat(named, "No known mistake matches. ", traits)), also)};
}

}  // namespace crosscheck
