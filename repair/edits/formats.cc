#include "repair/edits/formats.h"

#include "absl/strings/str_replace.h"
#include "base/strings.h"

namespace crosscheck::edits {
namespace {

constexpr std::string_view kPrintfForm = "-+#0123456789.*";

// 0 if none starts there.
size_t FieldLength(std::string_view text, bool has_braces) {
  if (has_braces && (text.starts_with('{') || text.starts_with("${"))) return text.find('}') + 1;
  const size_t type = text.find_first_not_of(Cat(kPrintfForm, "lhzL"), 1);
  return text.starts_with('%') && type < text.size() &&
                 Contains("diufFegGscxXo", text.substr(type, 1))
             ? type + 1
             : 0;
}

std::string WithForm(const std::string& field, std::string_view form, bool is_real) {
  if (field.starts_with('{'))
    return Cat(field.substr(0, field.find_first_of(":}")), ":", form, is_real ? "f}" : "d}");
  if (!Contains(is_real ? "fFegG" : "diu", field.substr(field.size() - 1))) return field;
  const size_t size = field.find_first_not_of(kPrintfForm, 1);
  return Cat("%", form, field.substr(size, field.size() - size - 1),
             is_real ? "f" : field.substr(field.size() - 1));
}

}  // namespace

std::optional<FormatString> FormatString::At(const Outline& outline, int token) {
  const std::string_view text = outline.token(token).text;
  if (outline.token(token).kind != TokenKind::kString || text.size() < 2 ||
      text.front() != text.back() || !Contains("\"'`", text.substr(0, 1)) || Contains(text, "\n") ||
      (text.size() > 2 && text[1] == text[0]))
    return std::nullopt;
  FormatString format = {text[0], {""}};
  for (std::string_view rest = text.substr(1, text.size() - 2); !rest.empty();) {
    const size_t field = FieldLength(rest, !outline.syntax.has_preprocessor);
    const size_t length = field > 0                                          ? field
                          : rest.starts_with("%%") || rest.starts_with('\\') ? 2
                                                                             : 1;
    (field > 0 ? format.fields.emplace_back() : format.texts.back()) += rest.substr(0, length);
    if (field > 0) format.texts.emplace_back();
    rest.remove_prefix(std::min(length, rest.size()));
  }
  return format;
}

std::string FormatString::Written() const {
  std::string written = quote + texts[0];
  for (size_t i = 0; i < fields.size(); ++i) Append(written, fields[i], texts[i + 1]);
  return written + quote;
}

std::string FormatString::Escaped(std::string_view text) const {
  const std::string mark(1, quote);
  const bool is_printf = !fields.empty() && fields[0].starts_with('%');
  return absl::StrReplaceAll(ForAbseil(text), {{"\\", "\\\\"},
                                               {"\n", "\\n"},
                                               {"\r", ""},
                                               {mark, "\\" + mark},
                                               {"%", is_printf ? "%%" : "%"}});
}

std::string WithDecimals(const std::string& field, int decimals) {
  return WithForm(field, Cat(".", decimals), true);
}

std::string WithZerosInFront(const std::string& field, size_t width) {
  return WithForm(field, Cat("0", width), false);
}

}  // namespace crosscheck::edits
