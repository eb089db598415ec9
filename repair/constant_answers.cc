#include "repair/constant_answers.h"

#include <set>

#include "repair/differences.h"
#include "repair/edits/formats.h"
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

// What decides and computes, as against what is printed as it stands.
std::vector<std::string> LogicOf(const edits::Outline& outline) {
  std::vector<std::string> logic;
  for (int i = 0; i < outline.size(); ++i) {
    if (outline.VariableAt(i) != nullptr || outline.Is(i, "if elif else for while return pass { }"))
      logic.push_back(outline.text(i));
  }
  return logic;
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
  const LineSet old = ConstantsOf(original);
  std::vector<std::string> removed;
  std::ranges::set_difference(old, constants, std::back_inserter(removed));
  // As against a literal that was there, perhaps misspelt or within a sentence.
  const auto is_new = [&](const std::string& line) {
    return constants.contains(line) && !old.contains(line) &&
           std::ranges::none_of(removed, [&](const std::string& was) {
             return AreSpeltAlike(was, line) || Contains(Cat(" ", was, " "), Cat(" ", line, " "));
           });
  };
  if (std::ranges::count(lines, lines[0]) == std::ssize(lines) &&
      std::ranges::includes(constants, lines[0])) {
    const auto is_yes_or_no = [](const std::string& line) { return YesOrNo(line).has_value(); };
    return std::ranges::any_of(lines[0], is_new) || std::ranges::any_of(removed, is_yes_or_no) ||
           LogicOf(original) != LogicOf(mended);
  }
  return !is_hunted && std::ranges::any_of(lines, [&](const LineSet& answer) {
    return std::ranges::any_of(
        answer, [&](const std::string& line) { return is_new(line) && !YesOrNo(line); });
  });
}

bool AddsTextBeyond(const edits::Outline& mended, std::span<const std::string> known) {
  std::set<std::string> pieces;
  for (const std::string& text : known) {
    for (const OutputPiece& piece : PiecesOf(text)) pieces.insert(Lower(piece.text));
  }
  for (int i = 0; i < mended.size(); ++i) {
    const std::optional<edits::FormatString> format = edits::FormatString::At(mended, i);
    if (!format || Contains(known[0], mended.token(i).text)) continue;
    const std::string text = ReplaceAll(Join(format->texts, " "), "\\n", " ");
    for (const OutputPiece& piece : PiecesOf(text)) {
      if (!pieces.contains(Lower(piece.text)) && !YesOrNo(piece.text)) return true;
    }
  }
  return false;
}

}  // namespace crosscheck
