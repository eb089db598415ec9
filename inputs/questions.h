// What learning asks of a validator.
#pragma once

#include <map>

#include "absl/time/clock.h"
#include "inputs/format.h"

namespace crosscheck::inputs {

// Never asks twice about one text. Once the time is over, each new one counts as invalid.
class Questions {
 public:
  Questions(const IsValid& is_valid, absl::Time deadline)
      : is_valid_(is_valid), deadline_(deadline) {}

  bool over() const { return absl::Now() >= deadline_; }

  // Whether the validator starts slowly for each question.
  bool are_slow() const {
    return answers_.size() > kAskedBeforeWarm && quickest_ > absl::Milliseconds(10);
  }

  bool Ask(const std::string& text) {
    const auto [answer, is_new] = answers_.try_emplace(std::hash<std::string>()(text), false);
    if (!is_new || over()) return answer->second;
    const absl::Time start = absl::Now();
    answer->second = is_valid_(text);
    quickest_ = std::min(quickest_, absl::Now() - start);
    return answer->second;
  }

 private:
  static constexpr size_t kAskedBeforeWarm = 20;

  const IsValid& is_valid_;
  absl::Time deadline_;
  absl::Duration quickest_ = absl::InfiniteDuration();
  std::map<size_t, bool> answers_;
};

}  // namespace crosscheck::inputs
