#include "packages/problem.h"

#include "base/display.h"

namespace crosscheck {

bool ValidatorSource::IsCalled(const std::string& name) const {
  const fs::path path = files.submission.path;
  return name.empty() || name == path.filename() || name == path.stem();
}

std::string ProblemFolder::Shown(const fs::path& file) const {
  const bool is_ours = !overlay.empty() && file.native().starts_with((overlay / "").native());
  return Printable(shown_root / file.lexically_relative(is_ours ? overlay : root));
}

CheckRules Problem::CheckRulesFor(const ProblemTest& test) const {
  CheckRules rules = {test.settings->checker, data.groups[test.group].points};
  if (!test.points) return rules;
  rules.points.most = *test.points;
  if (!rules.points.full_points && *test.points > 0) rules.points.full_points = test.points;
  return rules;
}

ProblemTest Problem::TestWithInput(const fs::path& input) const {
  // Groups often link to one file, and the path that was given says which of them is meant.
  std::error_code error;
  const fs::path named = fs::canonical(fs::absolute(input).parent_path(), error) / input.filename();
  const auto own = std::ranges::find(data.tests, folder.Shown(named), [&](const ProblemTest& test) {
    return folder.Shown(test.given_input);
  });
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
