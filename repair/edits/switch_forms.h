// How each language chooses among versions as it runs, and how it learns which one is wanted.
#pragma once

#include <array>
#include <string_view>

namespace crosscheck::edits {

// $EDIT stands for the wanted edit's number, $N for this one's, and $CODE for its text. Each
// version is on a line of its own, so that a compiler's error names the edit that is to blame.
struct Form {
  std::string_view open;
  std::string_view edited;
  std::string_view original;
};

struct SwitchForms {
  std::string_view language;
  std::array<Form, 4> forms;  // By SiteKind.
  std::string_view edit;      // What $EDIT is.
  std::string_view head;      // It goes after the line that holds `head_follows`, or first.
  std::string_view head_follows;
  std::string_view tail;
  // For a language whose process is kept warm, the number comes first on standard input, and this
  // name of that stream is replaced. Otherwise the time and the number are the last arguments.
  std::string_view standard_input;
};

// Null where the language has none.
const SwitchForms* SwitchFormsOf(std::string_view language);

// Python compiles as it runs, so this program reads the edited source before its input.
std::string_view PythonLauncher();

}  // namespace crosscheck::edits
