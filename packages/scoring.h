// From the results of single tests to those of groups, and to which tests still matter.
#pragma once

#include "packages/test_data.h"
#include "task/task.h"

namespace crosscheck {

// Tests that a contest system would not have reached do not count, even if they ran.
GroupResult ResultOfGroup(const TestData& data, size_t group, std::span<const TestResult> results);

// The test that a contest system would run after `test`, or the number of tests.
size_t NextTest(const TestData& data, size_t test, std::span<const TestResult> results);

// Whether it is a sample that does not count.
bool IsIgnored(const TestData& data, size_t test);

}  // namespace crosscheck
