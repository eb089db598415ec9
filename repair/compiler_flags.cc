#include "repair/compiler_flags.h"

#include <array>

namespace crosscheck {
namespace {

struct Flags {
  std::string_view language;
  std::string_view all_errors;
  std::string_view warnings;
  std::string_view checks;
  std::string_view garbage;
};

// The last flag silences the notes, which would crowd the errors out.
constexpr std::string_view kGccErrors =
    "-fmax-errors=0 -fno-diagnostics-show-caret -fcompare-debug-second";

constexpr std::string_view kGccWarnings =
    "-Werror=uninitialized -Werror=maybe-uninitialized -Werror=return-type -Werror=format "
    "-Wno-unused-result -Werror=array-bounds -Werror=overflow -Werror=shift-count-overflow "
    "-Werror=aggressive-loop-optimizations -Werror=div-by-zero -Werror=empty-body "
    "-Werror=sequence-point -Werror=bool-compare -Werror=tautological-compare";

constexpr std::string_view kGccGarbage = "-ftrivial-auto-var-init=pattern";

constexpr auto kFlags = std::to_array<Flags>({
    {"cpp", kGccErrors, kGccWarnings, "", kGccGarbage},
    {"c", kGccErrors, kGccWarnings, "", kGccGarbage},
    {"java", "-Xmaxerrs 10000"},
    {"go", "-gcflags=-e"},
    {"rust", "-Copt-level=0 --error-format=short", "", "-Coverflow-checks=on"},
    {"pascal", "", "", "-O- -gl -Cr -Co"},
    {"csharp", "", "", "-optimize- -debug"},
});

Flags FlagsOf(const Language& language) {
  const auto* found = std::ranges::find(kFlags, language.name, &Flags::language);
  return found != kFlags.end() && !language.compile.empty() ? *found : Flags();
}

// What stands before the source belongs to the precompiled header, which is worth keeping.
void AddFlags(Language& language, std::string_view flags) {
  std::vector<std::string>& command = language.compile;
  const std::vector<std::string_view> words = Words(flags);
  command.insert(
      language.precompiled_header.empty() ? std::ranges::find(command, "{source}") : command.end(),
      words.begin(), words.end());
}

}  // namespace

Language ListingAllErrors(Language language) {
  AddFlags(language, FlagsOf(language).all_errors);
  return language;
}

std::optional<Language> FailingOnWarnings(Language language) {
  const std::string_view warnings = FlagsOf(language).warnings;
  if (warnings.empty()) return std::nullopt;
  std::erase(language.compile, "-w");
  AddFlags(language, warnings);
  language.sanitize.clear();
  return language;
}

std::optional<Language> WithGarbageInVariables(Language language) {
  const std::string_view garbage = FlagsOf(language).garbage;
  if (garbage.empty()) return std::nullopt;
  AddFlags(language, garbage);
  return language;
}

std::optional<Language> WithRunTimeChecks(Language language) {
  if (!language.sanitize.empty()) return language;
  const std::string_view checks = FlagsOf(language).checks;
  if (checks.empty()) return std::nullopt;
  AddFlags(language, checks);
  language.sanitize = language.compile;
  if (language.run.front() == "mono") language.run.insert(language.run.begin() + 1, "--debug");
  return language;
}

}  // namespace crosscheck
