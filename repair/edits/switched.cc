#include "repair/edits/switched.h"

#include <functional>

#include "base/strings.h"
#include "repair/edits/switch_forms.h"

namespace crosscheck::edits {
namespace {

constexpr size_t kDigits = 8;
// The source comes before the input, and an interactor's pipe must have room for it.
constexpr size_t kLargestPythonSource = 56 << 10;
// Of the copies of functions. A Java method has a limit of its own.
constexpr size_t kNativeCopyBytes = 64 << 10;
constexpr size_t kOtherCopyBytes = 16 << 10;

std::string WithConstants(std::string_view text) {
  return ReplaceAll(ReplaceAll(text, "$DIGITS", Cat(kDigits)), "$TIME_IS_UP", kTimeIsUp);
}

// 0 is the original.
size_t NumberOf(size_t edit) { return edit + 1; }

// A removal may take the space around a statement with it, which lies outside the site.
Edit WithoutSpace(std::string_view source, Edit edit) {
  const std::string_view old = Trim(source.substr(edit.begin, edit.end - edit.begin));
  if (!edit.text.empty() || old.empty()) return edit;
  edit.begin = old.begin() - source.begin();
  edit.end = edit.begin + old.size();
  return edit;
}

}  // namespace

Switched::Switched(const Outline& outline, std::span<const Edit> edits, Purpose purpose)
    : outline_(outline),
      edits_(edits),
      purpose_(purpose),
      site_of_(edits.size()),
      held_(edits.size(),
            outline.syntax.language == "python" && outline.source.size() <= kLargestPythonSource),
      put_off_(edits.size()),
      blamed_(edits.size()) {
  const bool has_more_sites =
      purpose == Purpose::kMend && Among(outline.syntax.language, "c cpp java csharp javascript");
  if (SwitchFormsOf(outline.syntax.language) != nullptr)
    sites_ = has_more_sites ? FindSitesAndGaps(outline) : FindSites(outline);
  first_function_ = sites_.size();
  if (has_more_sites) Extend(sites_, FindFunctionSites(outline));
  size_t copied = 0;
  for (size_t i = 0; i < edits.size(); ++i) {
    // The two kinds of range have different types.
    if (outline.syntax.language == "rust" && edits[i].text.starts_with("..")) continue;
    if (Place(i, 0, first_function_)) {
      held_[i] = true;
    } else if (Place(i, first_function_, sites_.size())) {
      put_off_[i] = copied > (outline.syntax.has_preprocessor ? kNativeCopyBytes : kOtherCopyBytes);
      held_[i] = !put_off_[i];
      copied += sites_[site_of_[i]].end - sites_[site_of_[i]].begin;
    }
  }
  Write();
}

bool Switched::Place(size_t edit, size_t first_site, size_t end_site) {
  const Edit tight = WithoutSpace(outline_.source, edits_[edit]);
  const std::span sites = std::span(sites_).subspan(first_site, end_site - first_site);
  const auto after = std::ranges::upper_bound(sites, tight.begin, {}, &Site::begin);
  if (after == sites.begin() || tight.end > after[-1].end) return false;
  site_of_[edit] = first_site + (after - 1 - sites.begin());
  return true;
}

bool Switched::empty() const { return !IsOneOf(true, held_); }

Choice Switched::Choose(size_t edit, int64_t time_ms) const {
  const SwitchForms* forms = SwitchFormsOf(outline_.syntax.language);
  if (forms != nullptr && forms->standard_input.empty())
    return {"", {Cat(purpose_ == Purpose::kMend ? time_ms : 0), Cat(NumberOf(edit))}};
  const absl::Dec time(time_ms, absl::kZeroPad8);
  if (forms != nullptr) return {Cat(absl::Dec(NumberOf(edit), absl::kZeroPad8), time)};
  const std::string source = Apply(outline_.source, edit == kOriginal ? Edit() : edits_[edit]);
  return {Cat(absl::Dec(source.size(), absl::kZeroPad8), source, time)};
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
    if (version.edit != kOriginal) blamed_[version.edit] = true;
    for (size_t i = 0; i < edits_.size(); ++i) {
      const bool is_alike =
          version.edit == kOriginal || edits_[i].kind == edits_[version.edit].kind;
      if (i == version.edit || (whole_sites && site_of_[i] == version.site && is_alike))
        held_[i] = false;
    }
  }
  Write();
  return !blamed.empty();
}

void Switched::Put(std::string_view text) {
  text_ += text;
  line_ += static_cast<int>(std::ranges::count(text, '\n'));
}

void Switched::WriteVersion(size_t site, std::string_view form, size_t edit,
                            std::string_view code) {
  const std::string_view chosen = SwitchFormsOf(outline_.syntax.language)->edit;
  const std::string filled =
      ReplaceAll(ReplaceAll(form, "$EDIT", chosen), "$N", Cat(NumberOf(edit)));
  const int first_line = line_ + 1;
  Put(ReplaceAll(filled, "$CODE", code));
  versions_.push_back({first_line, line_, site, edit});
}

// The unedited code of a function is left open, since it has sites of its own.
void Switched::WriteEdits(size_t site, std::span<const size_t> edits) {
  const auto& [kind, begin, end] = sites_[site];
  const Form& form = SwitchFormsOf(outline_.syntax.language)->forms[static_cast<size_t>(kind)];
  const std::string_view code = outline_.source.substr(begin, end - begin);
  Put(" ");
  Put(form.open);
  for (const size_t i : edits) {
    const Edit edit = WithoutSpace(outline_.source, edits_[i]);
    WriteVersion(site, form.edited, i,
                 Apply(code, {edit.begin - begin, edit.end - begin, edit.text}));
  }
  if (site >= first_function_) return Put("\n{");
  WriteVersion(site, form.original, kOriginal, code);
}

void Switched::Write() {
  text_.clear();
  line_ = 1;
  versions_.clear();
  if (outline_.syntax.language == "python") return Put(WithConstants(PythonLauncher()));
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
  const auto copy_to = [&](size_t end) {
    Put(source.substr(done, end - done));
    done = end;
  };
  const auto functions = by_site.lower_bound(first_function_);
  auto next = by_site.begin();
  const auto write_sites_before = [&](size_t end) {
    for (; next != functions && sites_[next->first].begin < end; ++next) {
      copy_to(sites_[next->first].begin);
      WriteEdits(next->first, next->second);
      done = sites_[next->first].end;
    }
  };
  for (auto function = functions; function != by_site.end(); ++function) {
    const Site& site = sites_[function->first];
    write_sites_before(site.begin);
    copy_to(std::max(done, site.begin));
    WriteEdits(function->first, function->second);
    write_sites_before(site.end + 1);
    copy_to(std::max(done, site.end));
    Put("}");
  }
  write_sites_before(SIZE_MAX);
  copy_to(source.size());
  if (!forms->standard_input.empty())
    text_ = ReplaceAll(text_, forms->standard_input, "CrosscheckEdit.in");
  Put(WithConstants(forms->tail));
}

}  // namespace crosscheck::edits
