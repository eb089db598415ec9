#include "run/sandbox/sandbox.h"

#include <csignal>

#include "base/helpers.h"
#include "base/testing.h"

namespace crosscheck {
namespace {

class SandboxTest : public testing::Test {
 protected:
  std::string Output(const std::string& command) { return Must(runner_.Run(command)).output; }
  Ending EndingOf(const std::string& command) { return Must(runner_.Run(command)).ending; }

  fs::path work_ = NewTestFolder();
  Sandbox sandbox_ = Must(Sandbox::Find(work_));
  Runner runner_{sandbox_,
                 {.argv = {"/program"},
                  .mounts = {{Must(FindHelper("run/sandbox/misbehave")), "/program"}},
                  .limits = {.cpu_ms = 700, .memory_kib = 64 << 10, .threads = 16}}};
};

TEST_F(SandboxTest, HidesTheHost) {
  Must(WriteFile(work_ / "answers", "secret"));
  EXPECT_EQ(Output(Cat("read ", work_ / "answers")), "denied");
  for (const char* command : {"read /etc/passwd", "read /proc/1/environ", "write /new",
                              "write /dev/new", "write /dev/shm/new", "socket", "fork", "memfd",
                              "limit-supervisor", "environment", "descriptor", "root"}) {
    EXPECT_EQ(Output(command), "denied") << command;
  }
}

TEST_F(SandboxTest, AllowsWhatContestProgramsDo) {
  for (const char* command :
       {"read /dev/stdin", "write /dev/stdout", "write /dev/null", "write notes", "thread"}) {
    EXPECT_EQ(Output(command), "allowed") << command;
  }
}

TEST_F(SandboxTest, KeepsNoFileFromOneRunToTheNext) {
  EXPECT_EQ(Output("write /tmp/notes"), "allowed");
  EXPECT_EQ(Output("read /tmp/notes"), "denied");
}

TEST_F(SandboxTest, GivesAndTakesFilesForOneRunOnly) {
  Must(WriteFile(work_ / "large", std::string(size_t{70} << 20, 'x')));
  const Execution run =
      Must(runner_.Invoke({{"read large"},
                           {},
                           {{"large", {.file = work_ / "large"}}, {"note", {"hi"}}},
                           {"note", "no"}}));
  EXPECT_EQ(run.output, "allowed");
  EXPECT_EQ(run.files, (std::map<std::string, std::string>{{"note", "hi"}}));
  EXPECT_FALSE(run.spent);
  EXPECT_LT(run.memory_kib, 8 << 10);
  EXPECT_EQ(Output("read note"), "denied");
}

TEST_F(SandboxTest, NamesTheLimitThatWasBroken) {
  EXPECT_EQ(EndingOf("spin"), Ending::kOutOfTime);
  EXPECT_EQ(EndingOf("sleep"), Ending::kIdle);
  EXPECT_EQ(EndingOf("hog"), Ending::kOutOfMemory);
  EXPECT_EQ(EndingOf("hog-without-main"), Ending::kOutOfMemory);
  EXPECT_EQ(EndingOf("flood"), Ending::kTooMuchOutput);
  EXPECT_EQ(EndingOf("threads"), Ending::kTooManyThreads);
  const Execution aborted = Must(runner_.Run("abort"));
  EXPECT_EQ(aborted.ending, Ending::kSignalled);
  EXPECT_EQ(aborted.code, SIGABRT);
  EXPECT_LT(aborted.memory_kib, 8 << 10);
}

TEST_F(SandboxTest, DrainsErrorsAndNeedsNoReader) {
  const Execution run = Must(runner_.Run("chatter x" + std::string(size_t{1} << 20, ' ')));
  EXPECT_TRUE(run.Succeeded());
  EXPECT_THAT(run.errors, testing::EndsWith("last words"));
  EXPECT_LT(run.errors.size(), 20000);
}

TEST_F(SandboxTest, AProgramThatCannotStartIsOurFault) {
  EXPECT_THAT(MessageOf(Runner(sandbox_, {.argv = {"/missing"}}).Run("").status()),
              HasSubstr("cannot start /missing"));
}

}  // namespace
}  // namespace crosscheck
