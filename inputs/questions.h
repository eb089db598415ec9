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

  bool Ask(const std::string& text) {
    const auto [answer, is_new] = answers_.try_emplace(std::hash<std::string>()(text), false);
    if (is_new && !over()) answer->second = is_valid_(text);
    return answer->second;
  }

 private:
  const IsValid& is_valid_;
  absl::Time deadline_;
  std::map<size_t, bool> answers_;
};

}  // namespace crosscheck::inputs
