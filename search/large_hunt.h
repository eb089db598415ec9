// The part of a hunt that needs no answers: large inputs, and runs with sanitizers.
#pragma once

#include "search/cost_search.h"
#include "search/round.h"

namespace crosscheck {

class LargeHunt {
 public:
  struct Hooks {
    // Gives an input its answer if that is likely to be quick, and else leaves it without.
    std::function<absl::Status(const std::string& input, Test&)> answer;
    std::function<bool(const std::string& input)> has_run;  // In another part of the hunt.
    // Is told of each input that ran, with its ranges in the first search's format.
    std::function<void(const Test&, const std::vector<inputs::Range>&)> note_input;
  };

  // There is a search for each format. Large inputs are kept in files below `work`.
  LargeHunt(Jury& jury, SideFindings& side, std::deque<CostSearch> searches, Hooks hooks,
            fs::path work, int jobs)
      : jury_(jury),
        side_(side),
        searches_(std::move(searches)),
        hooks_(std::move(hooks)),
        work_(std::move(work)),
        jobs_(jobs) {}

  bool has_bounds_left() const { return searches_[0].has_bounds_left(); }
  // Whether the program has come so near its time limit that a slower input may well break it.
  bool is_promising() const { return is_promising_; }
  // False once it is known that the program has no such build, or has undefined behaviour.
  bool can_sanitize() const { return can_sanitize_; }

  // Either round may be empty.
  absl::StatusOr<std::shared_ptr<const TestSet>> CostlyRound(const Program& program,
                                                             absl::Time deadline);
  absl::StatusOr<std::shared_ptr<const TestSet>> SanitizedRound(const Program& program);

  // What was left out.
  std::vector<std::string> Warnings() const;

  // Adds the timings, and the growth of the slowest input.
  absl::Status Conclude(const Program& program, Graded& graded) const;

 private:
  CostSearch& NextSearch();
  absl::Status Add(RecipeInput input, CostSearch& search, const Program& program, Round& round);

  Jury& jury_;
  SideFindings& side_;
  std::deque<CostSearch> searches_;
  Hooks hooks_;
  fs::path work_;
  int jobs_;
  bool is_promising_ = false;
  bool can_sanitize_ = true;
  std::string why_not_sanitized_;
  std::vector<Timing> timings_;
  // By their words.
  std::map<std::string, std::pair<inputs::Recipe, const RecipeInputs*>> slow_recipes_;
};

}  // namespace crosscheck
