// Each program reads a number and prints the next, and does something that a warm run could trip
// on.

#include "base/testing.h"
#include "toolchain/toolchain.h"

namespace crosscheck {
namespace {

Toolchain& TheToolchain() {
  setenv("XDG_CACHE_HOME", testing::TempDir().c_str(), 0);
  static const std::unique_ptr<Toolchain> toolchain = Must(Toolchain::Open({}));
  return *toolchain;
}

struct Trial {
  Trial(const Language& language, const std::string& source, const RunLimits& limits = {})
      : built(Must(TheToolchain().builder().Build(language, source, limits))),
        pool(TheToolchain().builder().sandbox(), built.job, built.warm_job) {
    EXPECT_EQ(built.compiler_output, "");
    for (size_t i = 0; i < RunPool::kWitnesses; ++i)
      EXPECT_EQ(Trim(Must(pool.Fresh({{Cat(i, "\n")}})).output), Cat(i + 1));
  }

  // How many of the inputs ran warm before the first that could not. All those must be right.
  size_t CountWarm(const std::vector<int>& numbers) {
    std::vector<std::string> texts(numbers.size());
    std::ranges::transform(numbers, texts.begin(), [](int number) { return Cat(number, "\n"); });
    const std::vector<std::string_view> inputs(texts.begin(), texts.end());
    size_t done = 0;
    for (size_t before = 1; before != done && done < inputs.size();) {
      before = done;
      for (const Execution& run : Must(pool.Warm(std::span(inputs).subspan(done)))) {
        EXPECT_TRUE(run.Succeeded());
        EXPECT_EQ(Trim(run.output), Cat(numbers[done++] + 1));
      }
    }
    return done;
  }

  Built built;
  RunPool pool;
};

const Language& Named(const std::string& extension) {
  return *LanguageByExtension(TheToolchain().languages(), "a." + extension);
}

TEST(Warm, ServesWhatItCanAndLeavesTheRestToFreshProcesses) {
  const std::vector<fs::path> files = FilesUnder("examples/submissions/warm");
  ASSERT_GE(files.size(), 12U);
  const std::vector<int> numbers = {1000, 7, 123'456, 0, 99, 7, 5000, 1};
  for (const fs::path& file : files) {
    SCOPED_TRACE(file.native());
    const Language& language = *LanguageByExtension(TheToolchain().languages(), file);
    const size_t expected = Contains(file.native(), "/fresh_") ? 0 : numbers.size();
    EXPECT_EQ(Trial(language, Must(ReadFile(file, 1))).CountWarm(numbers), expected);
    if (language.name != "python") continue;
    Language cpython = language;
    cpython.compile[0] = cpython.run[0] = "python3";
    EXPECT_EQ(Trial(cpython, Must(ReadFile(file, 1))).CountWarm(numbers), expected);
  }
}

TEST(Warm, ReportsNoInputThatBreaksALimitOrDies) {
  const std::string source = R"(
    #include <stdio.h>
    #include <string.h>
    #include <unistd.h>
    char big[40 << 20];
    int main(void) {
      int n;
      scanf("%d", &n);
      printf("%d\n", n + 1);
      for (volatile int spin = n == 100; spin;) {}
      if (n == 101) memset(big, 1, sizeof big);
      if (n == 102) *(volatile int*)0 = 0;
      if (n == 103) sleep(100);
      if (n == 104) fopen("note", "w");
      while (n == 105) puts("more");
      return big[n] == 2;
    })";
  for (int bad = 100; bad <= 105; ++bad) {
    Trial trial(Named("c"), source, {.time_ms = 400, .memory_mib = 32});
    EXPECT_EQ(trial.CountWarm({20, 21}), 2U);
    EXPECT_EQ(trial.CountWarm({bad, 22}), 0U) << bad;
    EXPECT_EQ(trial.CountWarm({23}), 1U) << bad;
  }
}

TEST(Warm, ReportsCoverage) {
  Language traced = Named("c");
  traced.compile.emplace_back(kCoverageFlag);
  Trial trial(traced,
              "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); if (n > 50) "
              "fflush(stdout); printf(\"%d\", n + 1); }");
  const std::vector<Execution> runs =
      Must(trial.pool.Warm(std::vector<std::string_view>{"10", "60", "11"}));
  ASSERT_EQ(runs.size(), 3U);
  EXPECT_THAT(CoverageIn(runs[0].errors), Not(IsEmpty()));
  EXPECT_EQ(CoverageIn(runs[0].errors), CoverageIn(runs[2].errors));
  EXPECT_NE(CoverageIn(runs[0].errors), CoverageIn(runs[1].errors));
}

}  // namespace
}  // namespace crosscheck
