// Decides what a hunt or a campaign tries next, and learns from the answers. It belongs to one
// thread.
#pragma once

#include <map>
#include <unordered_set>

#include "inputs/mutate.h"
#include "jury/jury.h"
#include "search/step_search.h"

namespace crosscheck {

class InputMaker {
 public:
  enum Way { kGenerate, kMutate, kLarge, kStep, kBold };

  struct Made {
    std::string text;
    Way way;
    bool is_new = true;  // Only a search for a step repeats an input.
    size_t search = 0;
  };

  // With a validator program, a few inputs go beyond the format, which widens when they are valid.
  // With nothing but examples, it widens by itself once their ranges have been tried.
  InputMaker(const Jury& jury, const Jury::Knowledge& known, SeededChoices choices,
             bool is_bold = false);

  const inputs::Format& format() const { return format_; }

  // For inputs that only have to run. It goes as far as the examples ever lead, and keeps a size
  // that the validator does not bound to what any program can take.
  inputs::Format FormatForRecipes() const;

  // The names of such sizes.
  std::vector<std::string> UnboundedSizes() const;
  static constexpr int64_t kLargestUnboundedSize = 1000;

  // Up to `count` small inputs that it has not made before, the shortest first. Mutations
  // start from `parent`, if it is given and fits the format.
  std::vector<Made> Small(size_t count, std::string_view parent = "");
  std::vector<Made> Large();

  bool HasMade(const std::string& text) const {
    return seen_.contains(std::hash<std::string>()(text));
  }

  // One more input for each of many searches for a step in the answer.
  std::vector<Made> Steps();

  // `answer` is nothing for an input that is not valid, or has none.
  void Learn(const Made& made, const std::optional<std::string>& answer);

 private:
  struct Tally {
    int made = 2;
    int valid = 1;
  };

  bool IsUnbounded(const inputs::Field& field) const {
    return asks_validator_ && field.may_widen && field.guessed_most;
  }
  bool IsNew(const std::string& text);
  void AddIfNew(const std::optional<inputs::Node>& input, Way way, std::vector<Made>& made);
  void GoBeyondExamples(bool has_run_out);
  // A blank one, if none has been kept.
  const inputs::Node& AnyKept();
  // Inputs are kept by the shape of their answers, so that rare answers get their share.
  void Keep(const std::string& input, uint32_t behaviour);

  inputs::Format format_;
  inputs::Format known_format_;
  bool asks_validator_;
  bool has_only_examples_;
  int steps_beyond_ = 0;
  size_t small_inputs_ = 0;
  size_t large_inputs_ = 0;
  SeededChoices choices_;
  std::array<Tally, 5> tallies_;  // Generating and mutating are used as often as they succeed.
  std::vector<StepSearch> searches_;
  std::vector<std::vector<inputs::Node>> kept_;
  std::map<uint32_t, size_t> places_;  // In `kept_`, by behaviour.
  std::unordered_set<size_t> seen_;
};

}  // namespace crosscheck
