// What a program needs, besides its own files, to run warm or to report its coverage.
#pragma once

#include "run/run_pool.h"

namespace crosscheck {

// A language's `warm` is one of these, or empty.
inline constexpr std::string_view kNativeWarm = "native";
inline constexpr std::string_view kPythonWarm = "python";
inline constexpr std::array<std::string_view, 3> kWarmKinds = {kNativeWarm, kPythonWarm, "java"};

// A compile command with this word gets the file that reports coverage.
inline constexpr std::string_view kCoverageFlag = "-fsanitize-coverage=trace-pc";

// One of our own files, which the language's compiler builds once.
struct SupportFile {
  std::string name;
  std::string text;
  std::vector<std::string> command;  // Without the compiler. Empty when it runs as it is.
};

SupportFile WarmSupport(std::string_view kind);
SupportFile CoverageSupport();

// The built form of a native support file, and the flag that a program is linked with.
inline constexpr const char* kSupportObject = "support.o";
inline constexpr const char* kWarmLinkFlag = "-Wl,--wrap=main,--wrap=_exit,--wrap=abort";

// `support` is the folder of the built WarmSupport. Only Python can be `Warmth::kForked`.
Job AsWarmJob(Job job, std::string_view kind, Warmth warmth, const fs::path& support,
              const Sandbox& sandbox);

// The numbers of the bits that coverage.c set. They are below kCoverageBits.
inline constexpr uint32_t kCoverageBits = 4096;
std::vector<uint32_t> CoverageIn(std::string_view errors);
// How many basic blocks ran. Unlike time, that is the same on a busy machine.
std::optional<uint64_t> BlocksRunIn(std::string_view errors);

}  // namespace crosscheck
