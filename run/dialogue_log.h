// The end of a dialogue, as in a .interaction file: "<" starts a line of the jury's, ">" one of the
// submission's, and "---" parts two passes.
#pragma once

#include <string>
#include <string_view>

namespace crosscheck {

class DialogueLog {
 public:
  enum Speaker : char { kJury = '<', kSubmission = '>' };

  void Add(Speaker speaker, std::string_view text);
  void StartNextPass();

  // Printable.
  std::string End() const;

 private:
  void EndLine();

  std::string text_;
  Speaker speaker_ = kJury;
  size_t line_bytes_ = 0;  // 0 between lines.
};

}  // namespace crosscheck
