#include "packages/polygon/problem_xml.h"

#include "absl/strings/str_format.h"
#include "base/display.h"
#include "base/pattern.h"
#include "base/unicode.h"

namespace crosscheck {
namespace {

constexpr size_t kMostMib = 16;

}  // namespace

absl::Status ProblemXml::Load() {
  ASSIGN_OR_RETURN(const fs::path file, folder_.Use("problem.xml"));
  const absl::StatusOr<std::string> bytes = ReadFile(file, kMostMib);
  if (!bytes.ok()) return RefusalAt(0, Cat("cannot be read, or is over ", kMostMib, " MiB"));
  text_ = ValidUtf8(PlainText(*bytes));
  const pugi::xml_parse_result parsed =
      document_.load_buffer(text_.data(), text_.size(), pugi::parse_default, pugi::encoding_utf8);
  if (!parsed) return RefusalAt(parsed.offset, Cat("not XML: ", Lower(parsed.description())));
  if (problem().child("assets").empty())
    return RefusalAt(0, "this is not from Polygon, since it has no <problem> with <assets>");
  return absl::OkStatus();
}

absl::Status ProblemXml::RefusalAt(ptrdiff_t offset, std::string_view why) const {
  const std::string_view before = std::string_view(text_).substr(0, std::max<ptrdiff_t>(0, offset));
  return BadInput(folder_.Shown(folder_.root / "problem.xml"), ":",
                  std::ranges::count(before, '\n') + 1, ": ", Printable(why));
}

absl::Status ProblemXml::Refusal(pugi::xml_node at, std::string_view why) const {
  return RefusalAt(at.offset_debug(), why);
}

absl::StatusOr<double> ProblemXml::Number(pugi::xml_node at, std::string_view text, double least,
                                          double most) const {
  const std::optional<double> number = ParseNumber(Trim(text));
  if (number && *number >= least && *number <= most) return *number;
  return Refusal(at,
                 Cat("expected a number from ", least, " to ", most, ", but found ", Quoted(text)));
}

absl::StatusOr<fs::path> ProblemXml::TestPath(pugi::xml_node testset, const char* pattern,
                                              size_t number) const {
  static const Pattern form =
      *Pattern::Compile(R"(^(?![/%])(?!.*\.\.)([^%]*)%(?:0(\d))?d([^%]*)$)");
  std::optional<Pattern::Groups> parts = form.Search(Trim(testset.child_value(pattern)));
  if (!parts) return Refusal(testset, Cat("expected a <", pattern, "> such as tests/%02d"));
  const int width = parts->contains("2") ? std::stoi(parts->at("2")) : 0;
  return absl::StrFormat("%s%0*d%s", (*parts)["1"], width, number, (*parts)["3"]);
}

}  // namespace crosscheck
