#include "run/dialogue_log.h"

#include <utility>

#include "base/display.h"

namespace crosscheck {
namespace {

constexpr size_t kKeptLines = 200;
constexpr size_t kKeptBytes = 16 << 10;
constexpr size_t kLongestLine = 200;

}  // namespace

void DialogueLog::EndLine() {
  if (std::exchange(line_bytes_, 0) > 0) text_ += '\n';
}

void DialogueLog::Add(Speaker speaker, std::string_view text) {
  if (!text.empty() && std::exchange(speaker_, speaker) != speaker) EndLine();
  for (const char letter : text) {
    if (line_bytes_++ == 0) text_ += static_cast<char>(speaker);
    if (letter == '\n') {
      EndLine();
    } else if (line_bytes_ <= kLongestLine) {
      text_ += letter;
    } else if (line_bytes_ == kLongestLine + 1) {
      text_ += "...";
    }
    if (text_.size() > 4 * kKeptBytes) text_.erase(0, text_.find('\n', 2 * kKeptBytes) + 1);
  }
}

void DialogueLog::StartNextPass() {
  EndLine();
  text_ += "---\n";
}

std::string DialogueLog::End() const { return PrintableLines(Tail(text_, kKeptLines, kKeptBytes)); }

}  // namespace crosscheck
