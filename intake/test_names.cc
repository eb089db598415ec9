#include "intake/test_names.h"

#include <ranges>

#include "absl/strings/ascii.h"
#include "base/strings.h"

namespace crosscheck {
namespace {

// Runs of letters and runs of digits, without the marks between them.
std::vector<std::string> WordsOfName(std::string_view name) {
  std::vector<std::string> words;
  char last = '.';
  for (const char c : Lower(name)) {
    const auto is_mark = [](char one) { return Contains("._- ", {&one, 1}); };
    if (!is_mark(c) && (is_mark(last) || absl::ascii_isdigit(c) != absl::ascii_isdigit(last)))
      words.emplace_back();
    if (!is_mark(c)) words.back() += c;
    last = c;
  }
  return words;
}

// Short words are also names of problems, and count only where judges put them.
TestName::Role RoleOf(std::string_view word, bool is_extension, bool is_before_number) {
  const auto among = [&](std::string_view list) { return IsOneOf(word, Words(list)); };
  if (among("in inp input inputs stdin") || (is_extension && among("dat i")) ||
      (is_before_number && word == "i"))
    return TestName::kInput;
  if (among("out output outputs ans answer answers expected stdout") ||
      (is_extension && among("a ok sol res result exp")) || (is_before_number && word == "o"))
    return TestName::kAnswer;
  return TestName::kUnknown;
}

}  // namespace

TestName ReadTestName(const fs::path& path) {
  TestName name;
  const std::vector<fs::path> parts(path.begin(), path.end());
  const std::string extension = Lower(path.extension().native());
  for (const fs::path& part : parts | std::views::reverse) {
    const bool is_file = &part == &parts.back();
    const std::vector<std::string> words = WordsOfName(part.native());
    for (size_t i = words.size(); i-- > 0;) {
      const bool is_extension = is_file && i + 1 == words.size() && extension == "." + words[i];
      const bool is_before_number = is_file && i + 2 == words.size() &&
                                    absl::ascii_isdigit(words.back()[0]) &&
                                    extension == Cat(".", i == 0 ? "" : words[i], words.back());
      const TestName::Role role = RoleOf(words[i], is_extension, is_before_number);
      // A program or a page, such as read_input.py, is no test whatever it is called.
      if (is_extension && role == TestName::kUnknown && words[i] != "txt" &&
          !absl::ascii_isdigit(words[i][0]))
        return {};
      if (name.role == TestName::kUnknown) name.role = role;
      if (role == TestName::kUnknown && !(is_extension && words[i] == "txt"))
        Append(name.key, words[i], " ");
    }
    name.key += '/';
  }
  return name;
}

}  // namespace crosscheck
