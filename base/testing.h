// What every test includes.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <stdexcept>

#include "base/files.h"

namespace crosscheck {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

// GoogleTest reports the exception as a failure of the test.
inline void Must(const absl::Status& status) {
  if (!status.ok()) throw std::runtime_error(MessageOf(status));
}

template <class Value>
Value Must(absl::StatusOr<Value> result) {
  Must(result.status());
  return *std::move(result);
}

template <class Value>
Value Must(std::optional<Value> result) {
  if (!result) throw std::runtime_error("a value is missing");
  return *std::move(result);
}

inline fs::path NewTestFolder() {
  std::string name = fs::path(testing::TempDir()) / "XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error(ErrnoText());
  return name;
}

}  // namespace crosscheck
