#include "chess/task/test_plan.h"

#include <unordered_set>

#include "absl/strings/str_format.h"

namespace crosscheck {
namespace {

// The first `limit` different boards that it is offered.
class DistinctBoards {
 public:
  DistinctBoards(const Rules& rules, uint64_t limit) : rules_(rules), limit_(limit) {}

  bool full() const { return keys_.size() >= limit_; }

  Batch Admit(const Batch& offered) {
    Batch admitted;
    for (const Position& position : offered) {
      if (!full() && keys_.insert(BoardKey(rules_, position)).second) admitted.push_back(position);
    }
    return admitted;
  }

 private:
  const Rules& rules_;
  uint64_t limit_;
  std::unordered_set<std::string> keys_;
};

void AddInputs(const Rules& rules, std::string_view kind, const Batch& positions,
               std::vector<TestInput>& inputs) {
  const size_t per_input = std::max<size_t>(1, rules.max_cases);
  for (size_t start = 0; start < positions.size(); start += per_input) {
    const auto part =
        std::span(positions).subspan(start, std::min(per_input, positions.size() - start));
    inputs.push_back({std::string(kind), {part.begin(), part.end()}});
  }
}

Position WithPawnsShuffled(const Rules& rules, const Position& position, Choices& choices) {
  std::vector<Square> squares(position.begin(), position.end());
  std::span pawns = std::span(squares).first(position.size() - rules.min_pieces);
  choices.Shuffle(pawns);
  return Position(squares);
}

void PlanEnumerated(const Subject& subject, const Batch& samples, const Batch& corpus,
                    const PlanOptions& options, std::vector<TestInput>& inputs) {
  SeededChoices choices(options.seed);
  Batch all = AllPositions(subject, options.domain);
  const Batch simplest = {*std::min_element(all.begin(), all.end())};
  choices.Shuffle(all);
  DistinctBoards boards(subject, options.cases == 0 ? all.size() : options.cases);
  AddInputs(subject, "single", boards.Admit(simplest), inputs);
  AddInputs(subject, "sample", boards.Admit(samples), inputs);
  AddInputs(subject, "corpus", boards.Admit(corpus), inputs);
  if (options.cases != 0 && options.cases < all.size()) all = boards.Admit(all);
  if (all.empty()) return;

  Batch repeats;
  for (const size_t i : {0, 0, 1, 0, 2, 2, 2, 1}) repeats.push_back(all[i % all.size()]);
  AddInputs(subject, "repeats", repeats, inputs);
  AddInputs(subject, "shuffled", all, inputs);
}

void PlanGenerated(const Subject& subject, const Batch& samples, Batch corpus,
                   const PlanOptions& options, std::vector<TestInput>& inputs) {
  SeededChoices choices(options.seed);
  // A user's corpus must not push the designed boards out of a default run.
  const Batch cover = subject.cover(choices);
  DistinctBoards boards(subject, options.cases != 0
                                     ? options.cases
                                     : std::max(kDefaultCases, corpus.size() + cover.size()));
  std::sort(corpus.begin(), corpus.end());
  for (Position& position : corpus) position = WithPawnsShuffled(subject, position, choices);
  AddInputs(subject, "sample", boards.Admit(samples), inputs);
  AddInputs(subject, "corpus", boards.Admit(corpus), inputs);
  AddInputs(subject, "cover", boards.Admit(cover), inputs);
  Batch random;
  while (!boards.full()) {
    const Position position =
        (choices.OneIn(2) ? TrickyPosition : UniformPosition)(subject, options.domain, choices);
    for (const Position& fresh : boards.Admit({WithPawnsShuffled(subject, position, choices)}))
      random.push_back(fresh);
  }
  AddInputs(subject, "random", random, inputs);
}

}  // namespace

std::string BoardKey(const Rules& rules, const Position& position) {
  std::string key;
  if (rules.enumerable()) {
    for (const Square square : position) key += static_cast<char>(square.index());
    return key;
  }
  const size_t pawns = position.size() - rules.min_pieces;
  key.assign(kSquareCount, '.');
  for (size_t i = 0; i < position.size(); ++i)
    key[position[i].index()] = i < pawns ? 'p' : rules.letters[i - pawns];
  return key;
}

std::vector<TestInput> PlanInputs(const Subject& subject, const Corpus& corpus,
                                  const PlanOptions& options) {
  const Batch samples = PositionsOf(corpus, subject, options.domain, kSampleKind);
  const Batch tricky = PositionsOf(corpus, subject, options.domain);
  std::vector<TestInput> inputs;
  if (subject.enumerable()) {
    PlanEnumerated(subject, samples, tricky, options, inputs);
  } else {
    PlanGenerated(subject, samples, tricky, options, inputs);
  }
  const int digits = std::max(2, static_cast<int>(Cat(inputs.size()).size()));
  for (size_t i = 0; i < inputs.size(); ++i)
    inputs[i].name = absl::StrFormat("%0*d-%s", digits, i + 1, inputs[i].name);
  return inputs;
}

}  // namespace crosscheck
