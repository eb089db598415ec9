#include "packages/test_recipes.h"

namespace crosscheck {

std::optional<std::vector<std::string>> ShellWords(std::string_view command) {
  std::vector<std::string> words;
  bool is_in_word = false;
  char quote = 0;
  for (size_t i = 0; i < command.size(); ++i) {
    const char letter = command[i];
    const bool parts_words = quote == 0 && Trim({&letter, 1}).empty();
    if (!std::exchange(is_in_word, !parts_words) && !parts_words) words.emplace_back();
    if (parts_words) continue;
    if (letter == '\\' && i + 1 < command.size() &&
        (quote == 0 || (quote == '"' && (command[i + 1] == '"' || command[i + 1] == '\\')))) {
      words.back() += command[++i];
    } else if (quote == 0 ? letter == '"' || letter == '\'' : letter == quote) {
      quote = quote == 0 ? letter : '\0';
    } else {
      words.back() += letter;
    }
  }
  return quote == 0 ? std::optional(words) : std::nullopt;
}

std::vector<std::string> GeneratorCommand::ArgumentsFor(uint64_t any_seed) const {
  return Mapped(arguments, [&](const std::string& word) {
    return ReplaceAll(word, kSeedWord, Cat(any_seed % (uint64_t{1} << 31)));
  });
}

}  // namespace crosscheck
