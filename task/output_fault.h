// Tells an output that has the right values in the wrong form from one that is simply wrong.
#pragma once

#include "task/task.h"

namespace crosscheck {

// Such as kExtraText. The answers of other tests tell a label from a word that is a result.
std::optional<std::string> FindOutputFault(std::string_view input, std::string_view answer,
                                           std::string_view output,
                                           std::span<const std::string> other_answers);

// That of `shown`, which was shrunk from `first` or is the same. It may run a few more of the
// tests.
std::optional<std::string> FindOutputFault(const FailedTest& shown, const FailedTest& first,
                                           const TestSet& tests, const Program& program);

}  // namespace crosscheck
