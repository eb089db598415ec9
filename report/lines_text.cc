#include "report/lines_text.h"

#include <map>

#include "base/display.h"
#include "base/strings.h"

namespace crosscheck {
namespace {

constexpr size_t kLongestLine = 160;

std::string Labelled(std::string_view label, std::string_view text) {
  return Cat(label, std::string(label.size() < 10 ? 10 - label.size() : 1, ' '), text, "\n");
}

// A long line is cut around the first change.
std::string Shown(std::string_view line, std::string_view other) {
  const size_t change = std::ranges::mismatch(line, other).in1 - line.begin();
  const size_t start =
      line.size() <= kLongestLine || change < kLongestLine / 2 ? 0 : change - kLongestLine / 2;
  return PrintableLines(Cat(start > 0 ? "..." : "", Head(line.substr(start), 1, kLongestLine)));
}

// Only the indentation that all its lines share is left out, since in Python the rest matters.
std::string DiffText(const Suggestion& fix) {
  size_t margin = SIZE_MAX;
  for (const LineEdit& edit : fix.edits) {
    for (const std::optional<std::string>& line : {edit.before, edit.after})
      margin = std::min(margin, line.value_or("").find_first_not_of(" \t"));
  }
  const auto body = [&](const std::optional<std::string>& line) {
    return line && margin < line->size() ? line->substr(margin) : "";
  };
  std::string text;
  for (const auto& [line, before, after] : fix.edits) {
    const std::string label = Cat("line ", line);
    if (before) text += Labelled(label, "- " + Shown(body(before), body(after)));
    if (after) text += Labelled(before ? "" : label, "+ " + Shown(body(after), body(before)));
  }
  return text;
}

}  // namespace

std::string AdviceText(const Graded& graded) {
  const std::vector<std::string_view> lines = Lines(graded.source);
  std::string text;
  for (const LineHint& hint : graded.hints) {
    const bool is_known = hint.line > 0 && std::cmp_less_equal(hint.line, lines.size());
    Append(text,
           Labelled(Cat("line ", hint.line),
                    is_known ? Head(Trim(lines[hint.line - 1]), 1, kLongestLine) : ""),
           Labelled("hint", hint.text));
  }
  return graded.suggestion ? Cat(text, text.empty() ? "" : "\n", DiffText(*graded.suggestion))
                           : text;
}

std::string FixedLines(const Suggestion& fix) {
  std::vector<std::string> lines =
      Mapped(fix.edits, [](const LineEdit& edit) { return Cat(edit.line); });
  lines.erase(std::ranges::unique(lines).begin(), lines.end());
  return Cat(lines.size() == 1 ? "line " : "lines ", ListInWords(lines));
}

std::string FixOnOneLine(const Suggestion& fix) {
  if (fix.edits.size() == 1 && fix.edits[0].before && fix.edits[0].after)
    return std::string(Trim(*fix.edits[0].after));
  const auto in_words = [](const LineEdit& edit) {
    if (!edit.after) return Cat("delete line ", edit.line);
    return Cat(edit.before ? "line " : "above line ", edit.line, ": ", Trim(*edit.after));
  };
  return Join(Mapped(fix.edits, in_words), " | ");
}

std::vector<std::vector<size_t>> SameWrongAnswers(const std::vector<Graded>& submissions) {
  std::map<std::string, size_t> set_of;
  std::vector<std::vector<size_t>> sets;
  for (size_t i = 0; i < submissions.size(); ++i) {
    const Graded& graded = submissions[i];
    if (graded.answers_digest.empty() || graded.diagnosis || graded.output_fault) continue;
    if (set_of.try_emplace(graded.answers_digest, sets.size()).second) sets.emplace_back();
    sets[set_of[graded.answers_digest]].push_back(i);
  }
  std::erase_if(sets, [](const std::vector<size_t>& set) { return set.size() < 2; });
  return sets;
}

std::string EditText(const EditScore& edit) {
  const std::string_view before = Trim(edit.before);
  const std::string_view after = Trim(edit.after);
  return Labelled(Cat("line ", edit.line), Shown(before, after)) +
         Labelled("becomes", Shown(after, before));
}

std::string ScoreText(const MutantsResult& result) {
  const auto count = [&](std::string_view status) -> uint64_t {
    return std::ranges::count(result.edits, status, &EditScore::status);
  };
  const uint64_t wrong = count(kKilled) + count(kMissed);
  const auto equivalent = std::ranges::count(result.edits, true, &EditScore::equivalent);
  return Cat("The score of ", Count(result.tests, "test"), " is ", WithCommas(count(kKilled)),
             " of ", Count(wrong, "wrong edit"),
             wrong == 0 ? "" : Cat(" (", 100 * count(kKilled) / wrong, "%)"), ": ",
             WithCommas(count(kKilled)), " killed, ", WithCommas(count(kMissed)), " missed, ",
             count(kSuspect) == 0 ? "" : WithCommas(count(kSuspect)) + " suspect, ",
             WithCommas(count(kSurvived)), " survived",
             equivalent == 0 ? "" : Cat(" (", equivalent, " of them equivalent)"), ", ",
             WithCommas(count(kUnbuilt)), " unbuilt.");
}

}  // namespace crosscheck
