#include "packages/problem.h"

#include "base/display.h"

namespace crosscheck {

bool ValidatorSource::IsCalled(const std::string& name) const {
  const fs::path path = files.submission.path;
  return name.empty() || name == path.filename() || name == path.stem();
}

std::string ProblemFolder::Shown(const fs::path& file) const {
  return Printable(shown_root / file.lexically_relative(root));
}

ProblemTest Problem::TestWithInput(const fs::path& input) const {
  // Groups often link to one file, and the path that was given says which of them is meant.
  std::error_code error;
  const fs::path named = fs::canonical(fs::absolute(input).parent_path(), error) / input.filename();
  const auto own = std::ranges::find(data.tests, named, &ProblemTest::given_input);
  if (own != data.tests.end()) return *own;
  return {input, input, 0, std::make_shared<const TestArguments>(data.usual_arguments)};
}

absl::Status Problem::CheckComplete() const {
  const auto fault = std::ranges::find(remarks, true, &TestFileRemark::fatal);
  if (fault != remarks.end()) return BadInput(fault->message, "; `verify` lists all such faults");
  if (!data.tests.empty()) return absl::OkStatus();
  return BadInput(folder.Shown(folder.tests), ": there is no test in sample or secret");
}

}  // namespace crosscheck
