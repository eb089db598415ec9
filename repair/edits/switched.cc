#include "repair/edits/switched.h"

#include <functional>

#include "absl/strings/escaping.h"
#include "base/strings.h"
#include "repair/edits/switch_forms.h"

namespace crosscheck::edits {
namespace {

constexpr size_t kDigits = 8;

std::string Hex(std::string_view bytes) { return absl::BytesToHexString(ForAbseil(bytes)); }

std::string WithConstants(std::string_view text) {
  return ReplaceAll(ReplaceAll(text, "$DIGITS", Cat(kDigits)), "$TIME_IS_UP", kTimeIsUp);
}

// 0 is the original.
size_t NumberOf(size_t edit) { return edit + 1; }

}  // namespace

Switched::Switched(const Outline& outline, std::span<const Edit> edits)
    : outline_(outline),
      edits_(edits),
      site_of_(edits.size()),
      held_(edits.size(), outline.syntax.language == "python") {
  if (SwitchFormsOf(outline.syntax.language) != nullptr) sites_ = FindSites(outline);
  for (size_t i = 0; i < edits.size(); ++i) {
    const auto after = std::ranges::upper_bound(sites_, edits[i].begin, {}, &Site::begin);
    if (after == sites_.begin() || edits[i].end > after[-1].end) continue;
    // The two kinds of range have different types.
    if (outline.syntax.language == "rust" && edits[i].text.starts_with("..")) continue;
    site_of_[i] = after - 1 - sites_.begin();
    held_[i] = true;
  }
  Write();
}

bool Switched::empty() const { return !IsOneOf(true, held_); }

Choice Switched::Choose(size_t edit, int64_t time_ms) const {
  const SwitchForms* forms = SwitchFormsOf(outline_.syntax.language);
  if (forms != nullptr && forms->standard_input.empty()) return {"", {Cat(NumberOf(edit))}};
  return {Cat(absl::Dec(NumberOf(edit), absl::kZeroPad8), absl::Dec(time_ms, absl::kZeroPad8))};
}

bool Switched::Drop(std::span<const int> lines, bool whole_sites) {
  std::vector<Version> blamed = versions_;
  std::erase_if(blamed, [&](const Version& version) {
    return std::ranges::none_of(
        lines, [&](int line) { return line >= version.first_line && line <= version.last_line; });
  });
  // An error in a macro is reported at its name, on the line before its arguments' versions.
  for (size_t i = 0; blamed.empty() && i < lines.size(); ++i) {
    const auto next = std::ranges::find(versions_, lines[i] + 1, &Version::first_line);
    if (next != versions_.end()) blamed.push_back({0, 0, next->site, kOriginal});
  }
  // Go's values are taken for integers. One that is not causes errors wherever it is used.
  const auto is_misread_value = [&](const Version& version) {
    return version.edit == kOriginal && sites_[version.site].kind == SiteKind::kValue;
  };
  if (outline_.syntax.language == "go" && std::ranges::any_of(blamed, is_misread_value))
    std::erase_if(blamed, std::not_fn(is_misread_value));
  // An error in an edit often causes another at the end of its site.
  whole_sites |=
      std::ranges::all_of(blamed, [](const Version& version) { return version.edit == kOriginal; });
  for (const Version& version : blamed) {
    for (size_t i = 0; i < edits_.size(); ++i) {
      if (i == version.edit || (whole_sites && site_of_[i] == version.site)) held_[i] = false;
    }
  }
  Write();
  return !blamed.empty();
}

void Switched::Put(std::string_view text) {
  text_ += text;
  line_ += static_cast<int>(std::ranges::count(text, '\n'));
}

void Switched::WritePython() {
  std::string table = "(0,0,''),";
  for (const Edit& edit : edits_)
    Append(table, "(", edit.begin, ",", edit.end, ",'", Hex(edit.text), "'),");
  Put(ReplaceAll(ReplaceAll(WithConstants(PythonLauncher()), "$EDITS", table), "$SOURCE",
                 Hex(outline_.source)));
}

void Switched::WriteSite(size_t site, std::span<const size_t> edits) {
  const SwitchForms& forms = *SwitchFormsOf(outline_.syntax.language);
  const auto& [kind, begin, end] = sites_[site];
  const Form& form = forms.forms[static_cast<size_t>(kind)];
  const std::string_view code = outline_.source.substr(begin, end - begin);
  const auto put = [&](std::string_view pattern, size_t edit, std::string_view text) {
    const std::string filled =
        ReplaceAll(ReplaceAll(pattern, "$EDIT", forms.edit), "$N", Cat(NumberOf(edit)));
    const int first_line = line_ + 1;
    Put(ReplaceAll(filled, "$CODE", text));
    versions_.push_back({first_line, line_, site, edit});
  };
  Put(" ");
  Put(form.open);
  for (const size_t i : edits) {
    put(form.edited, i,
        Apply(code, {edits_[i].begin - begin, edits_[i].end - begin, edits_[i].text}));
  }
  put(form.original, kOriginal, code);
}

void Switched::Write() {
  text_.clear();
  line_ = 1;
  versions_.clear();
  if (outline_.syntax.language == "python") return WritePython();
  const SwitchForms* forms = SwitchFormsOf(outline_.syntax.language);
  if (forms == nullptr) return;
  const std::string_view source = outline_.source;
  const size_t mark =
      forms->head_follows.empty() ? std::string::npos : source.find(forms->head_follows);
  size_t done = mark == std::string::npos ? 0 : source.find('\n', mark) + 1;
  Put(source.substr(0, done));
  Put(forms->head);
  std::map<size_t, std::vector<size_t>> by_site;
  for (size_t i = 0; i < edits_.size(); ++i) {
    if (held_[i] && sites_[site_of_[i]].begin < done) held_[i] = false;
    if (held_[i]) by_site[site_of_[i]].push_back(i);
  }
  for (const auto& [site, edits] : by_site) {
    Put(source.substr(done, sites_[site].begin - done));
    WriteSite(site, edits);
    done = sites_[site].end;
  }
  Put(source.substr(done));
  if (!forms->standard_input.empty())
    text_ = ReplaceAll(text_, forms->standard_input, "CrosscheckEdit.in");
  Put(WithConstants(forms->tail));
}

}  // namespace crosscheck::edits
