#include "base/pattern.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <array>

#include "base/unicode.h"

namespace crosscheck {
namespace {

std::vector<std::string> GroupNames(const pcre2_code* code) {
  uint32_t groups = 0;
  uint32_t named = 0;
  uint32_t entry_size = 0;
  PCRE2_SPTR entry = nullptr;
  pcre2_pattern_info(code, PCRE2_INFO_CAPTURECOUNT, &groups);
  pcre2_pattern_info(code, PCRE2_INFO_NAMECOUNT, &named);
  pcre2_pattern_info(code, PCRE2_INFO_NAMEENTRYSIZE, &entry_size);
  pcre2_pattern_info(code, PCRE2_INFO_NAMETABLE, static_cast<void*>(&entry));
  std::vector<std::string> names;
  for (uint32_t number = 1; number <= groups; ++number) names.push_back(Cat(number));
  // An entry is the group's number in two bytes, and then its name.
  for (uint32_t i = 0; i < named; ++i, entry += entry_size)
    names[(entry[0] << 8 | entry[1]) - 1] = reinterpret_cast<const char*>(entry + 2);
  return names;
}

}  // namespace

absl::StatusOr<Pattern> Pattern::Compile(const std::string& text) {
  int error = 0;
  size_t offset = 0;
  Pattern pattern;
  pattern.code_.reset(
      pcre2_compile(reinterpret_cast<PCRE2_SPTR>(text.data()), text.size(),
                    PCRE2_UTF | PCRE2_UCP | PCRE2_DUPNAMES, &error, &offset, nullptr),
      pcre2_code_free);
  if (pattern.code_ == nullptr) {
    std::array<PCRE2_UCHAR, 256> message = {};
    pcre2_get_error_message(error, message.data(), message.size());
    return BadInput(reinterpret_cast<const char*>(message.data()), " at byte ", offset);
  }
  pattern.group_names_ = GroupNames(pattern.code_.get());
  return pattern;
}

std::optional<Pattern::Groups> Pattern::Search(std::string_view text, Span* whole) const {
  Span unused;
  return SearchFrom(text, 0, whole != nullptr ? *whole : unused);
}

void Pattern::ForEach(std::string_view text,
                      const std::function<void(Groups&, Span)>& visit) const {
  Span span;
  for (size_t start = 0; start <= text.size();) {
    std::optional<Groups> groups = SearchFrom(text, start, span);
    if (!groups) return;
    (*groups)["0"] = text.substr(span.begin, span.end - span.begin);
    visit(*groups, span);
    start = span.end;
    if (span.end == span.begin)
      start += start < text.size() ? FirstCharacter(text.substr(start)).bytes : 1;
  }
}

std::string Pattern::Replace(std::string_view text,
                             const std::function<std::string(Groups&)>& replacement) const {
  std::string replaced;
  size_t done = 0;
  ForEach(text, [&](Groups& groups, Span span) {
    Append(replaced, text.substr(done, span.begin - done), replacement(groups));
    done = span.end;
  });
  return Cat(replaced, text.substr(done));
}

std::string Pattern::Replace(std::string_view text, std::string_view replacement) const {
  return Replace(text, [&](Groups& groups) {
    std::string filled;
    for (size_t i = 0; i < replacement.size(); ++i) {
      const bool is_escaped = replacement[i] == '$';
      i += is_escaped ? 1 : 0;
      const std::string letter(1, replacement[i]);
      filled += is_escaped && letter != "$" ? groups[letter] : letter;
    }
    return filled;
  });
}

std::optional<Pattern::Groups> Pattern::SearchFrom(std::string_view text, size_t start,
                                                   Span& whole) const {
  const std::unique_ptr<pcre2_match_data, void (*)(pcre2_match_data*)> match(
      pcre2_match_data_create_from_pattern(code_.get(), nullptr), pcre2_match_data_free);
  // The search from the start has found the text to be UTF-8.
  const int count =
      pcre2_match(code_.get(), reinterpret_cast<PCRE2_SPTR>(text.empty() ? "" : text.data()),
                  text.size(), start, start > 0 ? PCRE2_NO_UTF_CHECK : 0, match.get(), nullptr);
  if (count <= 0) return std::nullopt;
  const size_t* ends = pcre2_get_ovector_pointer(match.get());
  whole = {ends[0], ends[1]};
  Groups groups;
  for (size_t i = 1; i < static_cast<size_t>(count); ++i) {
    if (ends[2 * i] != PCRE2_UNSET)
      groups[group_names_[i - 1]] = text.substr(ends[2 * i], ends[2 * i + 1] - ends[2 * i]);
  }
  return groups;
}

}  // namespace crosscheck
