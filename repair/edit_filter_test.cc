// With the real compilers, since each language's switched program is text that only they can judge.
#include "repair/edit_filter.h"

#include "base/testing.h"
#include "toolchain/toolchain.h"

namespace crosscheck {
namespace {

class SameWords : public TestSet {
 public:
  size_t size() const override { return 0; }
  Test At(size_t) const override { return {}; }
  std::unique_ptr<Checker> NewChecker() const override { return std::make_unique<Comparer>(); }
  absl::StatusOr<Assessment> Assess(const RunLog&, const Program&, absl::Duration,
                                    Graded&) const override {
    return Assessment();
  }

 private:
  struct Comparer : Checker {
    absl::StatusOr<Ruling> Check(const Test& test, const std::string& output) override {
      return Ruling{Words(output) == Words(test.answer.text)};
    }
  };
};

struct Case {
  const char* file;
  const char* input;
  const char* fatal;     // An edit that changes the output, as OLD>NEW.
  const char* harmless;  // One that does not, on this input. It may be null.
};

class EditFilterTest : public testing::TestWithParam<Case> {};

TEST_P(EditFilterTest, HoldsMostEditsAndRunsEachAsItsOwn) {
  const auto& [file, input, fatal, harmless] = GetParam();
  static const std::unique_ptr<Toolchain> toolchain = Must(Toolchain::Open({}));
  const fs::path path = fs::path("examples/submissions") / file;
  const ProgramSource given = {*LanguageByExtension(toolchain->languages(), path),
                               {Must(ReadFile(path, 1))}};
  const auto original = Must(BuiltProgram::Build(toolchain->builder(), given));
  crosscheck::Test test = {"", {input}};
  test.answer.text = Must(original->program->NewRunner()->Run(test)).execution.output;
  ASSERT_THAT(test.answer.text, Not(IsEmpty()));

  const edits::Outline outline(given.source.text, edits::SyntaxOf(given.language.name));
  const std::vector<edits::Edit> found = FindEdits(outline, edits::Purpose::kBreak);
  EditFilter filter(given, outline, found);
  Must(filter.Build(toolchain->builder(), absl::InfiniteFuture()));
  ASSERT_TRUE(Must(filter.Add({test, std::make_shared<SameWords>()}, TestRun())));
  EXPECT_FALSE(Must(filter.Add({test, std::make_shared<SameWords>()}, {Verdict::kWA})));

  std::map<std::string, size_t> held;
  size_t count = 0;
  for (size_t i = 0; i < found.size(); ++i) {
    const edits::Edit& edit = found[i];
    if (!filter.Holds(i)) continue;
    held.emplace(Cat(outline.source.substr(edit.begin, edit.end - edit.begin), ">", edit.text), i);
    ++count;
  }
  EXPECT_GE(10 * count, 6 * found.size());
  EXPECT_NE(Must(filter.Try(held.at(fatal), true)), Verdict::kAC);
  if (harmless == nullptr) return;
  EXPECT_EQ(Must(filter.Try(held.at(harmless), true)), Verdict::kAC);
}

constexpr const char* kRook = "1\na1\n";
constexpr const char* kQueens = "a2\nc1\na1\nh5\n";

INSTANTIATE_TEST_SUITE_P(EachLanguage, EditFilterTest,
                         testing::Values(Case{"languages/rook.c", kRook, "!=>==", "64>63"},
                                         Case{"languages/rook.cs", kRook, "8>7", nullptr},
                                         Case{"languages/rook.go", kRook, "!=>==", "64>63"},
                                         Case{"languages/rook.js", kRook, "!==>===", "1>-1"},
                                         Case{"languages/rook.kt", kRook, "'8'>'7'", "'a'>'b'"},
                                         Case{"languages/rook.rs", kRook, "!=>==", nullptr},
                                         Case{"queens/right.cpp", kQueens, "'1'>'2'", "7>6"},
                                         Case{"queens/Right.java", kQueens, "++>--", "8>7"},
                                         Case{"queens/through_queen.py", kQueens, "or>and",
                                              "8>7"}));

}  // namespace
}  // namespace crosscheck
