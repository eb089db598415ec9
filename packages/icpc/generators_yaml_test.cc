#include "packages/icpc/generators_yaml.h"

#include "base/testing.h"

namespace crosscheck {
namespace {

absl::StatusOr<GeneratorsYaml> Listed(std::string_view yaml) {
  const fs::path folder = NewTestFolder();
  Must(WriteFile(folder / "problem.yaml", ""));
  Must(WriteFile(folder / "g.yaml", yaml));
  return ReadGeneratorsYaml(Must(PackageFolder::Open(folder, folder)), folder / "g.yaml",
                            {{"{{n}}", "5"}});
}

std::string NamesIn(std::string_view yaml) {
  return Join(Mapped(Must(Listed(yaml)).cases,
                     [](const ListedCase& one) {
                       return Cat(one.name, one.source.empty() ? "" : "=", one.source);
                     }),
              " ");
}

TEST(GeneratorsYaml, NumbersCasesAcrossGroups) {
  EXPECT_EQ(NamesIn("data: {secret: {data: [{g: {data: [{a: x}, {'': x}]}}, {b: {in: x, count: "
                    "7}}]}, sample: {data: [{s: x}]}}"),
            "sample/01-s secret/1-g/02-a secret/1-g/03 secret/04-b-1 secret/05-b-2 secret/06-b-3 "
            "secret/07-b-4 "
            "secret/08-b-5 secret/09-b-6 secret/10-b-7");
  EXPECT_EQ(
      NamesIn("data: {secret: {data: {b: {in: x, count: [10, -3]}, a: {in: x, count: 9..=10}}}}"),
      "secret/a-09 secret/a-10 secret/b-10 secret/b--3");
}

TEST(GeneratorsYaml, IncludesEarlierCasesAndGroups) {
  EXPECT_EQ(NamesIn("data: {sample: {data: {s: x}}, secret: {data: {g: {include: [s], data: {a: "
                    "x}}, h: {include: [g]}}}}"),
            "sample/s secret/g/a secret/g/s=sample/s secret/h/a=secret/g/a secret/h/s=sample/s");
}

// The seeds are from Python's hashlib, by BAPCtools' formula.
TEST(GeneratorsYaml, GivesBapctoolsSeeds) {
  const std::vector<ListedCase> cases = Must(Listed(R"(
retries: 3
data:
  secret:
    data:
      a: " g.py {seed} "
      b: {generate: "g.py  {seed:7} {count}", count: [2], random_salt: pepper}
      c: {generate: "g.py {seed}", count: [-2]}
      d: g.py {{n}} 'a b' {name}.in x\ y
)"))
                                            .cases;
  EXPECT_THAT(Mapped(std::span(cases).first(3), &ListedCase::seed),
              testing::ElementsAre(522329072, 405071746, 1898339136));
  EXPECT_THAT(cases[1].command, testing::ElementsAre("g.py", "{seed}", "2"));
  EXPECT_THAT(cases[3].command, testing::ElementsAre("g.py", "5", "a b", "testcase.in", "x y"));
  EXPECT_EQ(cases[3].tries, 3);
}

TEST(GeneratorsYaml, RefusesByLine) {
  for (const char* child :
       {"a: {in: x, cuont: 2}", "a: {in: x, count: 101}", "../a: x", "a: {include: [b]}", "a: g 'x",
        "a-1: x, a: {in: x, count: 1}", "a: &a {data: {b: *a}}"})
    EXPECT_THAT(MessageOf(Listed(Cat("data:\n  secret: {data: {", child, "}}")).status()),
                HasSubstr("g.yaml:2: "))
        << child;
}

}  // namespace
}  // namespace crosscheck
