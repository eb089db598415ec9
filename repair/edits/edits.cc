#include "repair/edits/edits.h"

#include <set>

#include "base/strings.h"
#include "repair/edits/blocks.h"
#include "repair/edits/slips.h"

namespace crosscheck::edits {
namespace {

// One slip is often made twice on a line, as in `x <= n && y <= n`.
std::vector<Edit> RepeatedOnALine(std::string_view source, const std::vector<Edit>& edits) {
  std::map<std::tuple<int, std::string_view, std::string>, Edit> repeated;
  for (const Edit& edit : edits) {
    if (edit.odds != Odds::kCommon) continue;
    Edit& all =
        repeated
            .try_emplace({edit.line, source.substr(edit.begin, edit.end - edit.begin), edit.text},
                         edit)
            .first->second;
    if (edit.begin < all.end) continue;
    Append(all.text, source.substr(all.end, edit.begin - all.end), edit.text);
    all.end = edit.end;
    all.odds = Odds::kFair;
  }
  std::vector<Edit> found;
  for (auto& [key, all] : repeated) {
    if (all.odds == Odds::kFair) found.push_back(std::move(all));
  }
  return found;
}

}  // namespace

void Slips::Replace(int first, int last, std::string text, Odds odds) {
  Replace({first, last + 1}, std::move(text), odds);
}

void Slips::Replace(Range range, std::string text, Odds odds) {
  Edit edit = Replacement(outline, range, std::move(text));
  edit.odds = odds;
  Add(std::move(edit));
}

void Slips::Add(Edit edit) {
  const std::string_view old = outline.source.substr(edit.begin, edit.end - edit.begin);
  if (edit.begin < edit.end && old != edit.text && !Contains(old, "\n"))
    found.push_back(std::move(edit));
}

std::vector<std::string> Slips::Partners(int token, std::string_view pairs, Way way) const {
  const std::vector<std::string_view> words = Words(pairs);
  std::vector<std::string> partners;
  for (size_t i = 0; i < words.size(); ++i) {
    const bool is_first = i % 2 == 0;
    if (way != (is_first ? Way::kBackward : Way::kForward) &&
        ReplaceAll(words[i], "~", " ") == outline.text(token))
      partners.push_back(ReplaceAll(words[i ^ 1], "~", " "));
  }
  return partners;
}

std::vector<Edit> FindEdits(const Outline& outline, Purpose purpose) {
  Slips slips = {outline, purpose};
  for (int i = 0; i < outline.size(); ++i) {
    for (const auto find : {FindOperatorSlips, FindConstantSlips, FindStorageSlips, FindNameSlips})
      find(slips, i);
    if (!slips.mends()) continue;
    for (const auto find : {FindBeginnersSlips, FindExpressionSlips, FindPythonSlips})
      find(slips, i);
  }
  if (slips.mends())
    std::ranges::move(RepeatedOnALine(outline.source, slips.found),
                      std::back_inserter(slips.found));
  DropRepeats(slips.found);
  return std::move(slips.found);
}

void DropRepeats(std::vector<Edit>& edits) {
  std::set<std::tuple<size_t, size_t, std::string>> seen;
  std::erase_if(edits, [&](const Edit& edit) {
    return !seen.emplace(edit.begin, edit.end, edit.text).second;
  });
}

std::string Apply(std::string_view source, const Edit& edit) {
  return Cat(source.substr(0, edit.begin), edit.text, source.substr(edit.end));
}

Edit EditBetween(std::string_view source, std::string_view changed) {
  const size_t begin = std::ranges::mismatch(source, changed).in1 - source.begin();
  for (; source.size() > begin && changed.size() > begin && source.back() == changed.back();
       source.remove_suffix(1))
    changed.remove_suffix(1);
  return {begin, source.size(), std::string(changed.substr(begin))};
}

std::string_view LineAround(std::string_view source, size_t place) {
  const size_t begin = source.substr(0, place).rfind('\n') + 1;
  const std::string_view line = source.substr(begin, source.find('\n', place) - begin);
  return line.substr(0, line.size() - (line.ends_with('\r') ? 1 : 0));
}

}  // namespace crosscheck::edits
