#include "packages/test_data.h"

namespace crosscheck {

ProblemTest::ProblemTest(std::string name, const fs::path& input_file, size_t group,
                         std::shared_ptr<const TestArguments> settings)
    : Test{std::move(name), {.file = input_file}},
      given_input(input_file),
      group(group),
      settings(std::move(settings)) {
  answer.file = given_answer = With(".ans");
  given_output = With(".out");
  arguments = this->settings->submission;
  for (const auto& [path, file] : VisibleFiles(With(".files"))) files[path].file = file;
}

Test ProblemTest::AsGiven() const {
  Test test = *this;
  test.input.file = given_input;
  return test;
}

}  // namespace crosscheck
