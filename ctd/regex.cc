#include "ctd/regex.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <array>

#include "base/pattern.h"
#include "base/strings.h"

namespace crosscheck::ctd {
namespace {

// PCRE2 counts only to 65,535.
constexpr int64_t kLargestCount = 60'000;
constexpr size_t kWorkspaceInts = 20'000;

[[noreturn]] void Refuse(int error) {
  std::array<PCRE2_UCHAR, 200> message = {};
  pcre2_get_error_message(error, message.data(), message.size());
  throw ScriptError(Cat("in the regular expression: ", reinterpret_cast<char*>(message.data())));
}

// In only one way for each length, which keeps matching linear.
std::string Repeated(const std::string& atom, int64_t least, std::optional<int64_t> most) {
  const auto exactly = [&](int64_t count) {
    return Cat("(?:", atom, "{", kLargestCount, "}){", count / kLargestCount, "}");
  };
  const std::string start = Cat(exactly(least), atom, "{", least % kLargestCount, "}");
  if (!most) return Cat(start, atom, "*");
  const int64_t more = *most - least;
  const std::string longest = Cat(exactly(more), atom, "{0,", more % kLargestCount, "}");
  if (more < kLargestCount) return start + longest;
  return Cat(start, "(?:", longest, "|(?:", atom, "{", kLargestCount, "}){0,",
             more / kLargestCount - 1, "}", atom, "{0,", kLargestCount - 1, "})");
}

std::string WithSmallCounts(const std::string& pattern) {
  static const Pattern counted = *Pattern::Compile(
      R"((?s)(?<atom>\[\^?\]?(?:\[:\w+:\]|\\.|[^\]])*+\]|\\.|[^)])(?:\{(?<least>\d{1,9})(?<comma>,(?<most>\d{1,9})?)?\})?)");
  static const Pattern large = *Pattern::Compile(R"(\d{5},?\d*\})");
  if (!large.Search(pattern)) return pattern;
  return counted.Replace(pattern, [](Pattern::Groups& groups) {
    if (!groups.contains("least")) return groups["0"];
    const int64_t least = std::stoll(groups["least"]);
    std::optional<int64_t> most = groups.contains("comma") ? std::nullopt : std::optional(least);
    if (groups.contains("most")) most = std::stoll(groups["most"]);
    const int64_t top = most.value_or(least);
    return top <= kLargestCount || top < least ? groups["0"]
                                               : Repeated(groups["atom"], least, most);
  });
}

}  // namespace

Regex::Regex(const std::string& pattern) : workspace_(kWorkspaceInts) {
  PCRE2_UCHAR* converted = nullptr;
  PCRE2_SIZE size = 0;
  int error = pcre2_pattern_convert(reinterpret_cast<PCRE2_SPTR>(pattern.data()), pattern.size(),
                                    PCRE2_CONVERT_POSIX_EXTENDED, &converted, &size, nullptr);
  if (error != 0) Refuse(error);
  const std::string text = WithSmallCounts({reinterpret_cast<char*>(converted), size});
  pcre2_converted_pattern_free(converted);
  code_ = {pcre2_compile(reinterpret_cast<PCRE2_SPTR>(text.data()), text.size(),
                         PCRE2_ANCHORED | PCRE2_DOTALL | PCRE2_DOLLAR_ENDONLY |
                             PCRE2_NO_AUTO_CAPTURE | PCRE2_NO_START_OPTIMIZE | PCRE2_NEVER_UTF,
                         &error, &size, nullptr),
           pcre2_code_free};
  if (!code_) Refuse(error);
  match_ = {pcre2_match_data_create(1, nullptr), pcre2_match_data_free};
}

std::optional<size_t> Regex::LongestMatch(std::string_view text) {
  const int result =
      pcre2_dfa_match(code_.get(), reinterpret_cast<PCRE2_SPTR>(text.data()), text.size(), 0, 0,
                      match_.get(), nullptr, workspace_.data(), workspace_.size());
  if (result == PCRE2_ERROR_NOMATCH) return std::nullopt;
  if (result < 0) Refuse(result);
  return pcre2_get_ovector_pointer(match_.get())[1];
}

}  // namespace crosscheck::ctd
