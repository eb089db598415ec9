// Numbers, characters and strings.
#include <charconv>

#include "absl/strings/ascii.h"
#include "base/strings.h"
#include "repair/edits/slips.h"

namespace crosscheck::edits {
namespace {

constexpr std::string_view kFormats = "%d %lld %d %ld %f %lf %u %llu %c ~%c";
constexpr std::string_view kLargestInts = "INT_MAX MAX_VALUE MaxValue maxint 0x3f3f3f3f 1e9 2e9";

void ChangeInteger(Slips& slips, int i) {
  const Outline& outline = slips.outline;
  const std::string_view text = outline.token(i).text;
  int64_t value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  const std::string_view suffix(end, text.end());
  if (error != std::errc() || value == INT64_MAX ||
      (!suffix.empty() && !Among(Lower(suffix), "l ll u ull n")))
    return;
  const bool follows_sign = outline.Is(i - 1, "+ -");
  const bool is_negative = outline.Is(i - 1, "-") && !outline.EndsValue(i - 2);
  slips.Replace(i, i, Cat(value + 1, suffix), Odds::kCommon);
  // Without a `+ 1` or a `- 1` is an edit of its own.
  if (!follows_sign || value > 1)
    slips.Replace(i, i, Cat(value - 1, suffix), value == 0 ? Odds::kFair : Odds::kCommon);
  if (is_negative && value == 1) slips.Replace(i - 1, i, Cat(0, suffix), Odds::kCommon);
  if (value != 0 && !follows_sign && !outline.Is(i - 1, "[ % << >>"))
    slips.Replace(i, i, Cat("-", text), value == 1 ? Odds::kFair : Odds::kRare);
  if (outline.Is(i - 1, "[") && value == 1 && outline.Is(i + 1, ","))
    slips.Replace(i, i, "-1", Odds::kFair);
  const std::string_view wide = outline.syntax.wide_suffix;
  if (!wide.empty() && slips.mends() == suffix.empty() &&
      (outline.Is(i + 1, "<< *") || !suffix.empty()))
    slips.Replace(i, i, Cat(value, slips.mends() ? wide : ""), Odds::kFair);
}

// A maximum that starts at 0, or a minimum that starts too low.
void ChangeStart(Slips& slips, int i) {
  const Outline& outline = slips.outline;
  const int first = outline.Is(i - 1, "-") ? i - 1 : outline.Is(i - 1, ".") ? i - 2 : i;
  const bool ends = outline.Is(i + 1, ", ;") || outline.StartsLine(i + 1);
  if (!slips.mends() || outline.syntax.huge.empty() || !outline.Is(first - 1, "= :=") || !ends ||
      outline.Is(outline.parent(i) - 1, "for") || outline.Is(first - 3, "for"))
    return;
  const bool is_narrow = outline.Is(outline.type(first - 2), "int");
  const std::string_view huge = is_narrow ? "2000000000" : outline.syntax.huge;
  const bool is_large = outline.Is(i, kLargestInts) ||
                        (outline.token(i).kind == TokenKind::kNumber && outline.text(i).size() > 2);
  if (!is_large && !outline.Is(i, "0 0L 0LL 1")) return;
  const bool is_low = !is_large || outline.Is(first, "-");
  slips.Replace(first, i, Cat(is_low ? "-" : "", huge), Odds::kFair);
}

void ChangeFormats(Slips& slips, int i) {
  const Token& token = slips.outline.token(i);
  const std::vector<std::string_view> pairs = Words(kFormats);
  // The first of each pair is the usual slip.
  for (size_t k = slips.mends() ? 0 : 1; k < pairs.size(); k += slips.mends() ? 1 : 2) {
    const std::string from = ReplaceAll(pairs[k], "~", " ");
    const std::string to = ReplaceAll(pairs[k ^ 1], "~", " ");
    const Odds odds = k % 2 == 0 ? Odds::kCommon : Odds::kRare;
    for (size_t at = token.text.find(from); at != std::string::npos;
         at = token.text.find(from, at + 1))
      slips.Replace(i, i, std::string(token.text).replace(at, from.size(), to), odds);
    slips.Replace(i, i, ReplaceAll(token.text, from, to), odds);
  }
}

// As in "a", and in "abcdefgh".
void ChangeRun(Slips& slips, int i, std::string_view run) {
  const std::string_view quote = slips.outline.token(i).text.substr(0, 1);
  const auto offer = [&](const std::string& text) {
    if (std::ranges::all_of(text, absl::ascii_isalnum))
      slips.Replace(i, i, Cat(quote, text, quote), Odds::kCommon);
  };
  const std::string before(1, static_cast<char>(run.front() - 1));
  const std::string after(1, static_cast<char>(run.back() + 1));
  offer(run.size() == 1 ? before : Cat(before, run));
  offer(run.size() == 1 ? after : Cat(run, after));
  if (run.size() == 1) return;
  offer(std::string(run.substr(1)));
  offer(std::string(run.substr(0, run.size() - 1)));
}

void ChangeString(Slips& slips, int i) {
  const Outline& outline = slips.outline;
  const std::string_view text = outline.token(i).text;
  if (text.size() < 3 || text.front() != text.back() || text[1] == text.front()) return;
  if (outline.syntax.has_preprocessor &&
      outline.Is(outline.parent(i) - 1, "scanf printf fscanf sscanf"))
    ChangeFormats(slips, i);
  std::string_view inside = text.substr(1, text.size() - 2);
  if (std::ranges::adjacent_find(inside, [](char a, char b) { return b != a + 1; }) == inside.end())
    ChangeRun(slips, i, inside);
  if (inside.ends_with("\\n")) inside.remove_suffix(2);
  if (!slips.mends() || inside.size() < 2 || !std::ranges::all_of(inside, absl::ascii_isalpha))
    return;
  for (const std::string& word :
       {Upper(inside), Lower(inside), Upper(inside.substr(0, 1)) + Lower(inside.substr(1))})
    slips.Replace(i, i, std::string(text).replace(1, inside.size(), word), Odds::kFair);
}

}  // namespace

void FindConstantSlips(Slips& slips, int token) {
  const Outline& outline = slips.outline;
  const TokenKind kind = outline.token(token).kind;
  const bool ends_program =
      outline.Is(token, "0") &&
      (outline.Is(token - 2, "exit Exit halt") || outline.Is(token - 2, "sync_with_stdio tie"));
  if (kind == TokenKind::kString) ChangeString(slips, token);
  if (ends_program || IsInArraySize(outline, token)) return;
  if (kind == TokenKind::kNumber) ChangeInteger(slips, token);
  ChangeStart(slips, token);
}

}  // namespace crosscheck::edits
