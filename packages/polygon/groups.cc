#include "packages/polygon/groups.h"

#include <set>

#include "base/display.h"

namespace crosscheck {
namespace {

constexpr double kMostPoints = 1e9;
constexpr size_t kMostGroups = 1000;

class GroupOrder {
 public:
  GroupOrder(const ProblemXml& xml, pugi::xml_node testset, TestData& data)
      : xml_(xml), groups_(testset.child("groups")), data_(data) {}

  absl::Status Add(const std::string& name) {
    if (done_.contains(name)) return absl::OkStatus();
    const pugi::xml_node node = groups_.find_child_by_attribute("name", name.c_str());
    if (!begun_.insert(name).second) return xml_.Refusal(node, "this group depends on itself");
    if (begun_.size() > kMostGroups)
      return xml_.Refusal(groups_, Cat("there are more than ", kMostGroups, " groups"));
    TestGroup group = {.name = name.empty() ? "ungrouped" : name, .is_subtask = true};
    for (const pugi::xml_node dependency : node.child("dependencies").children("dependency")) {
      const std::string other = Attribute(dependency, "group");
      if (!members.contains(other))
        return xml_.Refusal(dependency, Cat("no test is in the group ", Quoted(other)));
      RETURN_IF_ERROR(Add(other));
      group.grading.required_groups.push_back(other);
    }
    done_.insert(name);
    RETURN_IF_ERROR(ReadPolicy(node, members.at(name), group.grading));
    group.points.full_points = full_points;
    group.begin = data_.tests.size();
    for (ProblemTest& test : members.at(name)) {
      test.group = data_.groups.size();
      data_.tests.push_back(std::move(test));
    }
    group.end = data_.tests.size();
    data_.groups[0].subgroups.push_back(data_.groups.size());
    data_.groups[0].grading.max_score += group.grading.max_score;
    data_.groups.push_back(std::move(group));
    return absl::OkStatus();
  }

  std::map<std::string, std::vector<ProblemTest>> members;
  std::optional<double> full_points;

 private:
  absl::Status ReadPolicy(pugi::xml_node node, const std::vector<ProblemTest>& tests,
                          GroupScoring& grading) const {
    const std::string policy = Attribute(node, "points-policy");
    if (!IsOneOf(policy, std::array{"", "each-test", "complete-group"}))
      return xml_.Refusal(node, Cat("the points policy ", Quoted(policy), " is not supported"));
    grading.verdicts = GroupScoring::Verdicts::kFirstError;
    grading.stops_at_reject = policy == "complete-group";
    grading.max_score = 0;
    for (const ProblemTest& test : tests) grading.max_score += test.points.value_or(0);
    if (!grading.stops_at_reject) {
      return grading.max_score == 0 && node.attribute("points").as_double() > 0
                 ? xml_.Refusal(node,
                                "each test of this group counts by itself, but none has points")
                 : absl::OkStatus();
    }
    grading.scores = GroupScoring::Scores::kAllOrNothing;
    if (!node.attribute("points").empty()) {
      ASSIGN_OR_RETURN(grading.max_score,
                       xml_.Number(node, Attribute(node, "points"), 0, kMostPoints));
    }
    return absl::OkStatus();
  }

  const ProblemXml& xml_;
  pugi::xml_node groups_;
  TestData& data_;
  std::set<std::string> begun_;
  std::set<std::string> done_;
};

}  // namespace

absl::Status AddGroupedTests(const ProblemXml& xml, pugi::xml_node testset,
                             std::vector<ProblemTest> tests, Problem& problem) {
  TestData& data = problem.data;
  data.groups = {{.end = tests.size()}};
  data.groups[0].grading = {
      .stops_at_reject = false, .verdicts = GroupScoring::Verdicts::kAlwaysAccept, .max_score = 0};
  GroupOrder order(xml, testset, data);
  if (xml.problem().child("judging").attribute("treat-points-from-checker-as-percent").as_bool() ||
      testset.attribute("treat-points-from-checker-as-percent").as_bool())
    order.full_points = 100;
  std::vector<std::string> names;
  auto test = tests.begin();
  for (const pugi::xml_node node : testset.child("tests").children("test")) {
    ProblemTest& scored =
        order.members[names.emplace_back(Attribute(node, "group"))].emplace_back(*test++);
    ASSIGN_OR_RETURN(scored.points,
                     xml.Number(node, node.attribute("points").as_string("0"), 0, kMostPoints));
  }
  for (const std::string& name : names) RETURN_IF_ERROR(order.Add(name));
  problem.rules.scored = data.groups[0].grading.max_score > 0;
  if (!problem.rules.scored) {
    data.groups = {
        {.end = tests.size(), .grading = {.verdicts = GroupScoring::Verdicts::kFirstError}}};
    data.tests = std::move(tests);
  }
  for (size_t i = 0; i < data.tests.size(); ++i) data.tests[i].number = i;
  return absl::OkStatus();
}

}  // namespace crosscheck
