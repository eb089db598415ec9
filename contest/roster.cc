#include "contest/roster.h"

#include <csv.h>

#include "base/display.h"
#include "base/names.h"
#include "base/unicode.h"

namespace crosscheck {
namespace {

using Rows = std::vector<std::vector<std::string>>;

// Nothing if a quote is never closed, which would swallow every name after it.
std::optional<Rows> ReadRows(std::string_view text, char separator) {
  const auto add_cell = [](void* cell, size_t size, void* rows) {
    static_cast<Rows*>(rows)->back().emplace_back(std::string_view(static_cast<char*>(cell), size));
  };
  const auto end_row = [](int, void* rows) { static_cast<Rows*>(rows)->emplace_back(); };
  Rows rows(1);
  csv_parser parser = {};
  csv_init(&parser, CSV_REPALL_NL);
  csv_set_delim(&parser, separator);
  csv_set_space_func(&parser, [](unsigned char c) { return static_cast<int>(c == ' '); });
  csv_parse(&parser, text.data(), text.size(), add_cell, end_row, &rows);
  csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
  const bool whole = csv_fini(&parser, add_cell, end_row, &rows) == 0;
  csv_free(&parser);
  return whole ? std::optional(rows) : std::nullopt;
}

struct Heading {
  size_t row;
  size_t column;
};

std::optional<Heading> FindHeading(const Rows& rows) {
  for (size_t row = 0; row < rows.size(); ++row) {
    for (size_t column = 0; column < rows[row].size(); ++column) {
      if (NameKey(rows[row][column]) == "name") return Heading{row, column};
    }
  }
  return std::nullopt;
}

std::string LooseKey(std::string_view name) {
  const std::string plain = PlainNameKey(ReplaceAll(name, ".", " "));
  std::vector<std::string_view> words = Words(plain);
  std::ranges::sort(words);
  return Join(words, " ");
}

}  // namespace

absl::StatusOr<Roster> Roster::Parse(std::string_view file, std::string_view bytes) {
  const std::string text = PlainText(bytes);
  const std::string shown = Printable(file);
  const auto fault =
      std::min(std::ranges::mismatch(text, ValidUtf8(text)).in1, std::ranges::find(text, '\0'));
  if (fault != text.end()) {
    return BadInput(shown, ":", 1 + std::count(text.begin(), fault, '\n'),
                    ": this is not UTF-8 text; save the roster as \"CSV UTF-8\"");
  }
  // With a single column any separator fits, and a tab leaves "Silva, Ana" whole.
  Rows rows;
  std::optional<Heading> heading;
  for (const char separator : {'\t', ';', ','}) {
    const Rows tried = ReadRows(text, separator).value_or(Rows());
    const std::optional<Heading> found = FindHeading(tried);
    if (!found || (heading && tried[found->row].size() <= rows[heading->row].size())) continue;
    rows = tried;
    heading = found;
  }
  if (!heading && !ReadRows(text, ','))
    return BadInput(shown, ": a quotation mark is never closed");
  if (!heading) return BadInput(shown, ": no column has the heading \"name\"");

  Roster roster;
  for (size_t row = heading->row + 1; row < rows.size(); ++row) {
    const std::vector<std::string>& cells = rows[row];
    if (NameKey(ReplaceAll(Join(cells, ""), ";", "")).empty()) continue;
    roster.Add(heading->column < cells.size() ? Join(Words(cells[heading->column]), " ") : "",
               Cat(shown, ", row ", row + 1));
  }
  if (roster.names_.empty()) return BadInput(shown, ": the column \"name\" holds no name");
  return roster;
}

void Roster::Add(const std::string& name, const std::string& place) {
  const std::string key = NameKey(name);
  if (key.empty()) {
    warnings_.push_back(Cat(place, " has no name"));
  } else if (!by_key_.emplace(key, Printable(name)).second) {
    warnings_.push_back(Cat(place, " repeats the name ", Printable(name), ", which has one row"));
  } else {
    names_.push_back(Printable(name));
    by_loose_key_.emplace(LooseKey(name), names_.back());
  }
}

std::optional<std::string> Roster::Find(std::string_view name) const {
  if (const auto exact = by_key_.find(NameKey(name)); exact != by_key_.end()) return exact->second;
  const std::string loose = LooseKey(name);
  if (by_loose_key_.count(loose) != 1) return std::nullopt;
  return by_loose_key_.find(loose)->second;
}

}  // namespace crosscheck
