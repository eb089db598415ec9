// Errors are absl::Status values, and the code says whose fault it is (see cli/exit_code.h).
#pragma once

#include <cerrno>
#include <string>
#include <system_error>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "base/strings.h"

#define RETURN_IF_ERROR(expression)                                         \
  do {                                                                      \
    if (absl::Status failure = (expression); !failure.ok()) return failure; \
  } while (false)

#define CROSSCHECK_PASTE_EXPANDED(a, b) a##b
#define CROSSCHECK_PASTE(a, b) CROSSCHECK_PASTE_EXPANDED(a, b)
// NOLINTBEGIN(bugprone-macro-parentheses): `target` is a declaration.
#define CROSSCHECK_ASSIGN(holder, target, expression) \
  auto holder = (expression);                         \
  if (!holder.ok()) return holder.status();           \
  target = *std::move(holder)
// NOLINTEND(bugprone-macro-parentheses)
#define ASSIGN_OR_RETURN(target, expression) \
  CROSSCHECK_ASSIGN(CROSSCHECK_PASTE(status_or_, __COUNTER__), target, expression)

namespace crosscheck {

// The user can mend it: bad usage or bad input.
template <class... Pieces>
absl::Status BadInput(const Pieces&... pieces) {
  return absl::InvalidArgumentError(Cat(pieces...));
}

// The fault is ours or the machine's.
template <class... Pieces>
absl::Status CannotWork(const Pieces&... pieces) {
  return absl::InternalError(Cat(pieces...));
}

inline std::string ErrnoText(int number = errno) { return std::generic_category().message(number); }

inline std::string MessageOf(const absl::Status& status) { return std::string(status.message()); }

}  // namespace crosscheck
