// Holds a package's accepted solutions against one another. They run in the sandbox, so libFuzzer
// learns what they did from extra counters, and not from this program's own branches. The inputs
// and the comparing come from search/, as a hunt's do; libFuzzer only keeps the corpus.

#include <cstdio>

#include "absl/strings/numbers.h"
#include "fuzz/package_target.h"
#include "fuzz/protocol.h"
#include "fuzz/targets/runtime.h"
#include "search/behaviour.h"
#include "search/input_maker.h"

namespace crosscheck {
namespace {

constexpr int kSmallInputsForALargeOne = 50;

[[gnu::section("__libfuzzer_extra_counters"),
  gnu::used]] alignas(64) std::array<uint8_t, 8 * kCoverageBits> behaviours;

template <class Value>
Value OrExit(absl::StatusOr<Value> result) {
  if (result.ok()) return *std::move(result);
  std::fputs(Cat("\n", MessageOf(result.status()), "\n").c_str(), stderr);
  _exit(3);
}

PackageTarget& ThePackage() {
  static PackageTarget* const package = OrExit(PackageTarget::FromEnvironment()).release();
  return *package;
}

// Running what is stored and learning the format each get this much. Outside a campaign, all it
// takes.
absl::Duration QuarterOfTurn() {
  int64_t ms = 0;
  return absl::SimpleAtoi(Variable(kTurnVariable), &ms) ? absl::Milliseconds(ms) / 4
                                                        : absl::InfiniteDuration();
}

struct MadeInputs {
  InputMaker maker;
  std::optional<InputMaker::Made> latest;
};

// Nothing until the first mutation, since running stored inputs needs no format.
std::optional<MadeInputs>& TheMadeInputs() {
  static auto* const inputs = new std::optional<MadeInputs>();
  return *inputs;
}

void NoteBehaviour(const SolutionRuns& opinions) {
  for (size_t solution = 0; solution < opinions.runs.size(); ++solution) {
    for (const uint32_t bit : CoverageIn(opinions.runs[solution].errors))
      behaviours[(solution * kCoverageBits + bit) % behaviours.size()] = 1;
  }
  behaviours[ShapeOf(opinions.answer.value_or("")) * 2654435761U % behaviours.size()] = 1;
}

// Returns whether the input may be kept.
bool FuzzPackage(const std::string& input) {
  static Jury& jury = *OrExit(ThePackage().jury());
  static Checker* const checker = jury.NewChecker().release();
  static const absl::Time end_of_stored_inputs = absl::Now() + QuarterOfTurn();
  std::optional<MadeInputs>& made = TheMadeInputs();
  const bool is_made_up = made && made->latest && made->latest->text == input;
  if (!is_made_up && absl::Now() > end_of_stored_inputs) return false;
  const SolutionRuns opinions = OrExit(FindDispute(jury, *checker, input, IsKnownMismatch));
  if (is_made_up) made->maker.Learn(*std::exchange(made->latest, {}), opinions.answer);
  if (!opinions.compared) return false;
  // A campaign that only ran what it had has checked nothing new.
  if (is_made_up || end_of_stored_inputs == absl::InfiniteFuture()) CountComparison();
  if (opinions.dispute) ReportMismatch(opinions.dispute->key, opinions.dispute->summary);
  if (!opinions.dispute) NoteBehaviour(opinions);
  return !opinions.dispute;
}

size_t MutateInput(std::span<uint8_t> room, size_t size, SeededChoices choices) {
  std::optional<MadeInputs>& made = TheMadeInputs();
  if (!made) {
    const Jury::Knowledge& known = *OrExit(ThePackage().Learn(QuarterOfTurn()));
    made = {InputMaker(*OrExit(ThePackage().jury()), known, choices)};
  }
  const std::string parent(room.begin(), room.begin() + static_cast<ptrdiff_t>(size));
  const std::vector<InputMaker::Made> next =
      choices.OneIn(kSmallInputsForALargeOne) ? made->maker.Large() : made->maker.Small(1, parent);
  if (next.empty() || next[0].text.size() > room.size()) return size;
  made->latest = next[0];
  return std::ranges::copy(next[0].text, room.begin()).out - room.begin();
}

}  // namespace
}  // namespace crosscheck

// Building the programs must not count towards the first input's time.
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  crosscheck::OrExit(crosscheck::ThePackage().jury());
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  return crosscheck::FuzzPackage(std::string(crosscheck::BeginRun(data, size))) ? 0 : -1;
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t room, unsigned seed) {
  return crosscheck::MutateInput({data, room}, size, crosscheck::SeededChoices(seed));
}
