#include "statement/picture.h"

#include <span>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "base/pattern.h"
#include "inputs/line_reader.h"

namespace crosscheck::statement {
namespace {

using inputs::Field;
using inputs::Part;
using Row = std::vector<Token>;

constexpr size_t kMostRows = 60;
constexpr size_t kLongestRow = 60;
constexpr size_t kMostQueryKinds = 10;

// Every word is taken for a name.
Row RowOf(std::string_view line, const Notation& notation) {
  Row row = TokensOf(Cat("$", ReplaceAll(line, "$", ""), "$"), notation);
  std::erase_if(row, [](const Token& token) { return token.Is("{") || token.Is("}"); });
  return row;
}

bool IsDots(const Token& token) { return token.Is("...") || token.Is("⋮") || token.Is(":"); }

bool IsPlaceholder(const Row& row, std::string_view names) {
  return row.size() == 1 && std::ranges::any_of(Words(names), [&](std::string_view name) {
           return Lower(row[0].text).starts_with(name);
         });
}

std::optional<QueryKind> QueryKindOf(std::span<const Token> row, bool is_whole_line) {
  if (row.empty() || row[0].text.empty() || !row[0].index.empty()) return std::nullopt;
  const bool is_word = row[0].kind == Token::kQuoted ||
                       (is_whole_line && row[0].kind == Token::kName && row[0].text.size() > 2);
  if (!is_word && !(row[0].kind == Token::kNumber && row[0].text.size() == 1) && !row[0].Is("+") &&
      !row[0].Is("-") && !row[0].Is("?") && !row[0].Is("!"))
    return std::nullopt;
  QueryKind kind = {row[0].text};
  for (row = row.subspan(1); !row.empty() && row[0].kind == Token::kName; row = row.subspan(1)) {
    const Mention mention = {row[0].text, row[0].index};
    kind.names.push_back(FieldName(mention.name, mention.has_running_index() ? "" : mention.index));
  }
  if (row.empty()) return is_whole_line || !kind.names.empty() ? std::optional(kind) : std::nullopt;
  const bool is_explained =
      row[0].Is(":") || row[0].Is("—") || row[0].Is("(") || (row[0].Is("-") && !row[0].is_joined) ||
      (!kind.names.empty() && (row[0].Is(",") || row[0].kind == Token::kWord));
  return is_explained && !is_whole_line && (!is_word || !kind.names.empty()) ? std::optional(kind)
                                                                             : std::nullopt;
}

class PictureReader {
 public:
  PictureReader(std::vector<std::vector<Row>> pictures, const std::vector<QueryKind>& queries,
                bool lists_are_strings)
      : pictures_(std::move(pictures)), queries_(queries), lists_are_strings_(lists_are_strings) {}

  std::optional<PicturedShape> Run() {
    if (!AddRows(pictures_[0], false)) return std::nullopt;
    format_.ForgetKinds();
    return std::move(result_);
  }

 private:
  Part& Body() { return format_.OpenBlock(depth_); }

  Part NewValue(const std::string& name) {
    const int field = names_[name] = format_.Add(Field::kNumber);
    format_.fields[field].name = name;
    return {Part::kValue, field};
  }

  // How many there are from `first` to `last`, by their first index or by their last.
  std::optional<Formula> CountOf(const Token& first, const Token& last, bool by_first) {
    static const Pattern inner_index = *Pattern::Compile(R"(_\w)");
    const auto part = [&](std::string index) {
      if (!Contains(index, ",") && index.size() == 2 && absl::ascii_isdigit(first.index[0]) &&
          first.index.size() == 2)
        index.insert(1, ",");
      const std::vector<std::string_view> parts = Split(index, ',');
      return inner_index.Replace(by_first ? parts.front() : parts.back(), "");
    };
    int start = 0;
    if (first.index.empty() || !last.text.starts_with(first.text) ||
        !absl::SimpleAtoi(part(first.index), &start))
      return std::nullopt;
    result_.first_indexes.try_emplace(FieldName(first.text), start);
    const std::string end =
        part(last.index.empty() ? last.text.substr(first.text.size()) : last.index);
    inputs::LineReader line(start == 0 && end.ends_with("-1") ? end.substr(0, end.size() - 2)
                            : start == 1                      ? end
                            : start == 0                      ? end + "+1"
                                                              : Cat(end, "-", start - 1),
                            format_, names_);
    const Formula count = line.ReadSum();
    return line.status().ok() && line.AtEnd() ? std::optional(count) : std::nullopt;
  }

  bool AddLine(const Row& row, bool in_block) {
    Body().parts.push_back({Part::kLine});
    for (size_t i = 0; i < row.size(); ++i) {
      const Token& first = row[i];
      if (first.kind != Token::kName) return false;
      size_t dots = i;
      while (dots < row.size() && row[dots].text == first.text) ++dots;
      std::vector<Part>& values = Body().parts.back().parts;
      if (dots + 1 >= row.size() || !IsDots(row[dots])) {
        const std::string place =
            in_block ? first.index.substr(std::min(first.index.size(), first.index.find(',')))
                     : first.index;
        values.push_back(
            NewValue(FieldName(first.text, Mention{"", place}.has_running_index() ? "" : place)));
        continue;
      }
      for (i = dots + 1; i + 1 < row.size() && row[i + 1].text == first.text;) ++i;
      const std::optional<Formula> count = CountOf(first, row[i], false);
      if (!count) return false;
      values.push_back(NewValue(FieldName(first.text)));
      if (lists_are_strings_ && (in_block || row.size() == i + 1) && values.size() == 1) {
        result_.string_lengths[FieldName(first.text)] = *count;
        continue;
      }
      values.back() = {Part::kRepeat, format_.Add(Field::kLength), {values.back()}};
      format_.Link();
      if (!inputs::SetLength(format_, values.back().field, *count).ok()) return false;
    }
    return true;
  }

  bool AddBlock(std::span<const Row> body, const Row& last) {
    const std::optional<Formula> count = CountOf(body[0][0], last[0], true);
    const int repeat = format_.Add(Field::kLength);
    Body().parts.push_back({Part::kRepeat, repeat, {{Part::kGroup}}});
    format_.Link();
    if (!count || !inputs::SetLength(format_, repeat, *count).ok()) return false;
    ++depth_;
    bool fits = false;
    if (!IsPlaceholder(body[0], "case test query")) {
      fits = AddRows(body, true);
    } else if (IsPlaceholder(body[0], "query") && !queries_.empty()) {
      Body().parts.push_back({Part::kLine});
      fits = PutQueries(queries_, format_);
    } else if (next_picture_ < pictures_.size()) {
      fits = AddRows(pictures_[next_picture_++], false);
    }
    --depth_;
    return fits;
  }

  bool AddRows(std::span<const Row> rows, bool in_block) {
    const auto is_alike = [](const Row& first, const Row& later) {
      return !first[0].index.empty() && later[0].text.starts_with(first[0].text);
    };
    for (size_t i = 0; i < rows.size(); ++i) {
      size_t dots = i;
      while (dots < rows.size() && !std::ranges::all_of(rows[dots], IsDots)) ++dots;
      if (dots == i) return false;
      if (dots + 1 >= rows.size() || !is_alike(rows[i], rows[dots + 1])) {
        if (!AddLine(rows[i], in_block)) return false;
        continue;
      }
      size_t end = i + 1;
      while (end < dots && !is_alike(rows[i], rows[end])) ++end;
      if (!AddBlock(rows.subspan(i, end - i), rows[dots + 1])) return false;
      i = dots + end - i;
    }
    return true;
  }

  std::vector<std::vector<Row>> pictures_;
  const std::vector<QueryKind>& queries_;
  bool lists_are_strings_;
  size_t next_picture_ = 1;
  int depth_ = 0;
  PicturedShape result_;
  inputs::Format& format_ = result_.shape;
  inputs::Names names_;
};

std::vector<std::vector<Row>> PicturesOf(const Document& document, const Notation& notation) {
  std::vector<std::vector<Row>> pictures;
  size_t rows = 0;
  for (const Paragraph& paragraph : document.ParagraphsOf({Section::kInput})) {
    if (!paragraph.is_picture) continue;
    pictures.emplace_back();
    for (const std::string_view line : Lines(paragraph.text)) {
      Row row = RowOf(line, notation);
      if (++rows > kMostRows || row.size() > kLongestRow) return {};
      if (!row.empty()) pictures.back().push_back(std::move(row));
    }
    if (pictures.back().empty()) pictures.pop_back();
  }
  return pictures;
}

}  // namespace

std::vector<QueryKind> QueryKindsOf(const Document& document,
                                    const std::vector<Sentence>& sentences,
                                    const Notation& notation) {
  std::vector<QueryKind> kinds;
  const auto add = [&](const std::optional<QueryKind>& kind) {
    if (kind && !Contains(kind->word, " ") &&
        std::ranges::count(kinds, kind->word, &QueryKind::word) == 0)
      kinds.push_back(*kind);
  };
  for (const std::vector<Row>& picture : PicturesOf(document, notation)) {
    for (const Row& row : picture)
      add(IsPlaceholder(row, "case test query") ? std::nullopt : QueryKindOf(row, true));
  }
  for (const Section::Role role : {Section::kInput, Section::kStory}) {
    if (kinds.size() > 1) break;
    kinds.clear();
    for (const Sentence& sentence : sentences) {
      for (const Piece& piece : sentence.role == role ? sentence.pieces : std::vector<Piece>()) {
        if (piece.kind == Piece::kQuoted && Contains(piece.text, " "))
          add(QueryKindOf(RowOf(piece.text, notation), true));
      }
      if (sentence.role != role || sentence.pieces.empty() ||
          sentence.pieces[0].kind == Piece::kWord)
        continue;
      add(QueryKindOf(TokensOf(sentence.text, notation), false));
    }
  }
  // Beside numbered kinds, other quotations are titles and the like.
  const auto is_numbered = [](const QueryKind& kind) { return absl::ascii_isdigit(kind.word[0]); };
  if (std::ranges::count_if(kinds, is_numbered) > 1) std::erase_if(kinds, std::not_fn(is_numbered));
  return kinds.size() > 1 && kinds.size() <= kMostQueryKinds ? kinds : std::vector<QueryKind>();
}

bool PutQueries(const std::vector<QueryKind>& kinds, inputs::Format& shape) {
  Part* line = &shape.root;
  while (line->kind != Part::kLine && !line->parts.empty()) {
    if (line->kind == Part::kRepeat && line->parts[0].parts.size() == 1 &&
        line->parts[0].parts[0].kind == Part::kLine) {
      Part choice = {Part::kChoice, shape.Add(Field::kVariant)};
      for (const QueryKind& kind : kinds) {
        shape.fields[choice.field].words.push_back(kind.word);
        Part& values = choice.parts.emplace_back(Part::kGroup);
        for (const std::string& name : kind.names) {
          values.parts.push_back({Part::kValue, shape.Add(Field::kAnyToken)});
          shape.fields.back().name = name;
        }
      }
      line->parts[0].parts[0].parts = {std::move(choice)};
      return true;
    }
    line = &line->parts.back();
  }
  return false;
}

std::vector<PicturedShape> ShapesInPictures(const Document& document,
                                            const std::vector<QueryKind>& queries,
                                            const Notation& notation) {
  const std::vector<std::vector<Row>> pictures = PicturesOf(document, notation);
  if (pictures.empty()) return {};
  bool has_joined_names = false;
  for (const Row& row : pictures[0])
    has_joined_names |= row.size() > 2 && row[1].kind == Token::kName && row[1].is_joined;
  std::vector<PicturedShape> shapes;
  for (const bool lists_are_strings : {has_joined_names, !has_joined_names}) {
    if (std::optional<PicturedShape> shape =
            PictureReader(pictures, queries, lists_are_strings).Run())
      shapes.push_back(*std::move(shape));
  }
  return shapes;
}

std::string FieldName(std::string_view name, std::string_view index) {
  std::string joined = Cat(name, index);
  std::erase_if(joined, [](char letter) { return !absl::ascii_isalnum(letter); });
  return inputs::IsKeyword(joined) ? joined + "_" : joined;
}

}  // namespace crosscheck::statement
