#include "run/warm_builds.h"

#include "base/embedded.h"

namespace crosscheck {

// Built from the C, Python and Java files of this folder.
std::span<const EmbeddedFile> WarmSources();

namespace {

SupportFile Support(const std::string& name, std::vector<std::string> command) {
  return {name, std::string(std::ranges::find(WarmSources(), name, &EmbeddedFile::path)->text),
          std::move(command)};
}

SupportFile NativeSupport(const std::string& name) {
  return Support(name, {"-x", "c", "-O2", "-ffreestanding", "-fno-stack-protector", "-fno-pie",
                        "-c", name, "-o", kSupportObject});
}

// Without its mark. Empty if there is none.
std::string_view CoverageLine(std::string_view errors) {
  constexpr std::string_view kMark = "\ncoverage ";
  const size_t mark = errors.rfind(kMark);
  return mark == std::string_view::npos ? "" : errors.substr(mark + kMark.size());
}

}  // namespace

SupportFile WarmSupport(std::string_view kind) {
  if (kind == kNativeWarm) return NativeSupport("warm_main.c");
  if (kind == kPythonWarm) return Support("warm_main.py", {});
  return Support("WarmMain.java", {"-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1",
                                   "-J-XX:-UsePerfData", "-proc:none", "WarmMain.java"});
}

SupportFile CoverageSupport() { return NativeSupport("coverage.c"); }

Job AsWarmJob(Job job, std::string_view kind, Warmth warmth, const fs::path& support,
              const Sandbox& sandbox) {
  if (kind == kNativeWarm) {
    // All that malloc hands out is then in the one heap that is put back.
    job.environment.emplace_back("MALLOC_MMAP_MAX_=0");
    return job;
  }
  const std::string folder = sandbox.PathOf(job.mounts.emplace_back(support, "/warm"));
  job.limits.forks_runs = warmth == Warmth::kForked;
  if (kind == kPythonWarm)
    job.argv.insert(job.argv.end() - 1,
                    {folder + "/warm_main.py", job.limits.forks_runs ? "fork" : "reuse"});
  // The command ends with -cp, the folder and the class.
  if (kind == "java" && job.argv.size() > 2)
    job.argv.insert(job.argv.end() - 2, {folder, "WarmMain"});
  return job;
}

std::vector<uint32_t> CoverageIn(std::string_view errors) {
  const std::string_view letters = CoverageLine(errors).substr(0, kCoverageBits / 4);
  std::vector<uint32_t> bits;
  for (uint32_t i = 0; i < letters.size(); ++i) {
    for (uint32_t bit = 0; letters[i] != '@' && bit < 4; ++bit) {
      if ((letters[i] >> bit & 1) != 0) bits.push_back(4 * i + bit);
    }
  }
  return bits;
}

std::optional<uint64_t> BlocksRunIn(std::string_view errors) {
  constexpr size_t kCountLetters = 16;
  const std::string_view line = CoverageLine(errors);
  if (line.size() < kCoverageBits / 4 + kCountLetters) return std::nullopt;
  uint64_t blocks = 0;
  for (size_t i = 0; i < kCountLetters; ++i)
    blocks |= uint64_t{line[kCoverageBits / 4 + i] & 15U} << 4 * i;
  return blocks;
}

}  // namespace crosscheck
