#include "audit/input_changes.h"

#include "base/strings.h"
#include "inputs/parse.h"

namespace crosscheck {
namespace {

using enum InputChange::Family;

bool HasOnlyNumbers(std::string_view line) {
  return !Trim(line).empty() && line.find_first_not_of("0123456789 .-") == std::string_view::npos;
}

// The first token of each field that is a whole number, and stands by itself.
std::vector<std::pair<std::string_view, const inputs::Field*>> NumbersIn(
    const inputs::Format& format, std::string_view text) {
  inputs::Sightings sightings(format.fields.size());
  std::vector<std::pair<std::string_view, const inputs::Field*>> numbers;
  if (!inputs::AddSightings(format, text, sightings)) return numbers;
  for (const std::string_view token : Words(text.substr(0, 4096))) {
    for (size_t i = 0; i < sightings.size(); ++i) {
      const inputs::Field& field = format.fields[i];
      if (field.kind == inputs::Field::kNumber && field.decimals == 0 && field.width == 0 &&
          !sightings[i].empty() && sightings[i][0].data() == token.data() &&
          sightings[i][0] == token)
        numbers.emplace_back(token, &field);
    }
  }
  return numbers;
}

}  // namespace

std::vector<InputChange> InvalidChanges(const inputs::Format& format, bool is_stated,
                                        const std::string& text) {
  std::vector<InputChange> changes;
  if (Trim(text).empty()) return changes;
  const auto add_if_misshapen = [&](InputChange::Family family, const char* what,
                                    std::string changed) {
    if (!inputs::Parse(format, changed)) changes.push_back({family, what, std::move(changed)});
  };
  const std::string bare = text.substr(0, text.size() - 1);
  const size_t last_line = bare.rfind('\n') + 1;
  const auto numbers = NumbersIn(format, text);
  // A few examples of text do not show that it must end where they do.
  if (!numbers.empty()) {
    add_if_misshapen(kNoInput, "a garbled input", "~garbled? #!% @@\n");
    add_if_misshapen(kSurplus, "text after the end of the input", text + "~surplus?\n");
    if (HasOnlyNumbers(bare.substr(last_line)))
      add_if_misshapen(kSurplus, "a surplus token on the last line", bare + " ~surplus?\n");
  }
  if (std::ranges::any_of(numbers, [](const auto& number) { return number.second->counts; })) {
    add_if_misshapen(kSurplus, "the last line twice", text + text.substr(last_line));
    add_if_misshapen(kCut, "an input without its last line", text.substr(0, last_line));
    if (const size_t space = bare.rfind(' ');
        space != std::string::npos && space > last_line && HasOnlyNumbers(bare.substr(last_line))) {
      add_if_misshapen(kCut, "an input without its last token", bare.substr(0, space) + "\n");
      add_if_misshapen(kSurplus, "the last token twice", bare + text.substr(space));
    }
  }
  if (!Trim(bare.substr(last_line)).empty()) {
    changes.push_back({kSpacing, "no line break at the end", bare});
    changes.push_back({kSpacing, "an empty line at the end", text + "\n"});
  }
  changes.push_back({kSpacing, "Windows line ends", ReplaceAll(text, "\n", "\r\n")});
  for (const auto& [token, field] : numbers) {
    const size_t begin = token.data() - text.data();
    const size_t end = begin + token.size();
    const auto add = [&](InputChange::Family family, const char* what, size_t at,
                         const char* more) {
      changes.push_back({family, what, std::string(text).insert(at, more)});
    };
    const size_t line = begin == 0 ? 0 : text.rfind('\n', begin) + 1;
    if (HasOnlyNumbers(text.substr(line, text.find('\n', begin) - line))) {
      add(kSpacing, begin == line ? "a space at the start of a line" : "two spaces for one", begin,
          " ");
      add(kSpacing, "a space at the end of a line", text.find('\n', begin), " ");
      if (text[end] == ' ')
        changes.push_back({kSpacing, "a tab for a space", std::string(text).replace(end, 1, "\t")});
    }
    // Any other may be a string of digits, or a real number that happens to be whole.
    if (!field->counts && (!is_stated || field->guessed_most || field->guessed_decimals)) continue;
    const size_t digits = begin + (token[0] == '-' ? 1 : 0);
    add(kSpelling, "a number with a zero in front", digits, "0");
    if (digits == begin)
      add(kSpelling, "a number with a sign in front", begin, token == "0" ? "-" : "+");
  }
  return changes;
}

}  // namespace crosscheck
