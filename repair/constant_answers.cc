#include "repair/constant_answers.h"

#include <set>

#include "repair/differences.h"
#include "repair/edits/mending.h"
#include "task/output_pieces.h"

namespace crosscheck {
namespace {

using LineSet = std::set<std::string>;

void AddLines(std::string_view text, LineSet& lines) {
  for (const std::string_view line : Lines(text)) {
    if (!Trim(line).empty()) lines.insert(Lower(Join(Words(line), " ")));
  }
}

// The lines of its literals, and the numbers that it prints as they stand.
LineSet ConstantsOf(const edits::Outline& outline) {
  LineSet lines;
  for (int i = 0; i < outline.size(); ++i) {
    const edits::Token& token = outline.token(i);
    if (token.kind == edits::TokenKind::kString && token.text.size() > 2)
      AddLines(ReplaceAll(token.text.substr(1, token.text.size() - 2), "\\n", "\n"), lines);
    const int first = outline.Is(i - 1, "-") ? i - 1 : i;
    const bool is_printed = (outline.Is(first - 1, "<<") && outline.Is(i + 1, "<< ;")) ||
                            (edits::Prints(outline, outline.parent(i) - 1) &&
                             outline.Is(first - 1, "( ,") && outline.Is(i + 1, ") ,"));
    if (token.kind == edits::TokenKind::kNumber && is_printed)
      AddLines(outline.TextOf({first, i + 1}), lines);
  }
  return lines;
}

}  // namespace

bool PrintsAnswerAsConstant(const edits::Outline& original, const edits::Outline& mended,
                            std::span<const std::string> answers, bool is_hunted) {
  const LineSet constants = ConstantsOf(mended);
  const std::vector<LineSet> lines = Mapped(answers, [](const std::string& answer) {
    LineSet own;
    AddLines(answer, own);
    return own;
  });
  if (lines.empty()) return false;
  if (std::ranges::count(lines, lines[0]) == std::ssize(lines))
    return !lines[0].empty() && std::ranges::includes(constants, lines[0]);
  const LineSet old = ConstantsOf(original);
  return !is_hunted && std::ranges::any_of(constants, [&](const std::string& constant) {
    return std::ranges::count_if(lines,
                                 [&](const LineSet& own) { return own.contains(constant); }) == 1 &&
           !YesOrNo(constant) && std::ranges::none_of(old, [&](const std::string& was) {
             return AreSpeltAlike(was, constant);
           });
  });
}

}  // namespace crosscheck
