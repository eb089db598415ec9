#include <set>

#include "absl/strings/str_format.h"
#include "report/checks.h"
#include "report/formats.h"
#include "report/lines_text.h"
#include "report/markup.h"

namespace crosscheck {
namespace {

std::string TestCase(const Check& check) {
  const std::string start =
      Cat("    <testcase classname=\"", Escaped(check.group), "\" name=\"", Escaped(check.name),
          "\" time=\"", absl::StrFormat("%.3f", static_cast<double>(check.time_ms) / 1000), "\"");
  if (check.outcome == Outcome::kPassed)
    return Cat(start, "><system-out>", Escaped(check.summary), "</system-out></testcase>\n");
  const char* element = "error";
  if (check.outcome == Outcome::kSkipped) element = "skipped";
  if (check.outcome == Outcome::kFailed) element = "failure";
  return Cat(start, "><", element, " message=\"", Escaped(check.summary), "\">",
             Escaped(check.details), "</", element, "></testcase>\n");
}

}  // namespace

std::string ToJunit(const Results& results) {
  const std::vector<Check> checks = ChecksOf(results);
  const auto count = [&](Outcome outcome) {
    return std::ranges::count(checks, outcome, &Check::outcome);
  };
  const std::string totals =
      Cat("name=\"crosscheck ", Escaped(results.command), "\" tests=\"", checks.size(),
          "\" failures=\"", count(Outcome::kFailed), "\" errors=\"",
          count(Outcome::kBadInput) + count(Outcome::kError), "\"");
  std::string xml =
      Cat("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites ", totals, ">\n  <testsuite ",
          totals, " skipped=\"", count(Outcome::kSkipped), "\">\n");
  // Readers keep one test case of each name, and an archive may hold a name twice.
  std::set<std::pair<std::string, std::string>> taken;
  for (Check check : checks) {
    const std::string name = check.name;
    for (int copy = 2; !taken.emplace(check.group, check.name).second; ++copy)
      check.name = Cat(name, " (", copy, ")");
    xml += TestCase(check);
  }
  if (const auto* scored = std::get_if<MutantsResult>(&results.body);
      scored != nullptr && !scored->path.empty())
    Append(xml, "    ", Element("system-out", ScoreText(*scored)), "\n");
  return xml + "  </testsuite>\n</testsuites>\n";
}

}  // namespace crosscheck
