#include "statement/document.h"

#include <map>
#include <span>

#include "base/pattern.h"
#include "base/unicode.h"
#include "statement/html.h"
#include "statement/pasted.h"

namespace crosscheck::statement {
namespace {

// Far more than any statement has, and little enough to read quickly.
constexpr size_t kMostProseBytes = 128 << 10;
constexpr size_t kLongestHeading = 120;

enum class Heading {
  kNone,
  kInput,
  kOutput,
  kConstraints,
  kScoring,
  kInteraction,
  kNote,
  kStory,
  kExamples,
  kSampleInput,
  kSampleOutput,
  kSamplePair
};

Heading HeadingOf(std::string_view line) {
  static const std::vector<std::pair<Heading, Pattern>> headings = [] {
    const std::string input =
        "(?:(?:standard )?input|indata|entr[ée]e|eingabe|entrada|invoer|syöte|wejście|ingresso|"
        "intrare|(?:формат )?(?:входны[ех] данны[ех]|входного файла|ввода?)|вхідні "
        "дані|入力|输入|입력)";
    const std::string output =
        "(?:(?:standard )?output|utdata|sortie|ausgabe|salida|saída|uitvoer|tuloste|wyjście|uscita|"
        "ieșire|(?:формат )?(?:выходны[ех] данны[ех]|выходного файла|вывода?)|вихідні "
        "дані|出力|输出|출력)";
    const std::string sample = "(?:sample|example|exemple|exempel|beispiel|ejemplo|пример)";
    const std::string number = R"((?: ?#?\d+)?)";
    const std::string format = "(?: ?(?:format|specification|description|data|格式))?";
    std::vector<std::pair<Heading, Pattern>> all;
    for (const auto& [heading, words] : std::vector<std::pair<Heading, std::string>>{
             {Heading::kSamplePair,
              Cat("(?:", sample, " )?", input, number, R"(\s+(?:)", sample, " )?", output, number)},
             {Heading::kSampleInput,
              Cat(sample, " ", input, number, "|", input, R"((?: ?(?:例|样例|example))? ?#?\d+)")},
             {Heading::kSampleOutput, Cat(sample, " ", output, number, "|", output,
                                          R"((?: ?(?:例|样例|example))? ?#?\d+)")},
             {Heading::kInput, input + format},
             {Heading::kOutput, output + format},
             {Heading::kExamples, Cat(sample, "[sы]?(?: tests?| test cases?)?", number)},
             {Heading::kConstraints,
              "(?:input )?(?:constraints?|limits|restrictions|bounds)(?: and "
              "(?:scoring|subtasks))?|contraintes|"
              "begränsningar|beschränkungen|restricciones|ограничения|制約|数据范围"},
             {Heading::kScoring,
              "scoring|subtasks?|grading|poängsättning|система оценки|подзадачи"},
             {Heading::kInteraction,
              "interaction(?: protocol)?|interactivity|interaktion|протокол взаимодействия"},
             {Heading::kNote,
              "notes?|(?:sample )?explanations?(?: (?:of|for) .*| "
              "\\d+)?|hints?|примечание|замечание"},
             {Heading::kStory, "problem(?: statement)?|statement|task|description"}})
      all.emplace_back(heading, *Pattern::Compile(Cat(R"((?i)^[\s#*_]*(?:)", words,
                                                      R"()[\s*_:#]*(?:copy)?\s*$)")));
    return all;
  }();
  if (line.size() > kLongestHeading) return Heading::kNone;
  for (const auto& [heading, pattern] : headings) {
    if (pattern.Search(line)) return heading;
  }
  return Heading::kNone;
}

bool IsFence(std::string_view line) {
  static const Pattern fence = *Pattern::Compile(R"(^\s*(?:```|~~~)\w*\s*$)");
  return fence.Search(line).has_value();
}

// Names, numbers and dots, with no comparison.
bool IsPictureLine(std::string_view line) {
  static const Pattern prose = *Pattern::Compile(
      R"((?<![\\\p{L}])(?!(?i:case|query|test|testcase)(?!\p{L}))\p{L}{3}|[<>=≤≥]|\\(?:le|ge|ne|lt)|\w[.:]\s*$|^\s*[-*•] )");
  return !prose.Search(line);
}

// The lines under one heading.
struct Passage {
  Heading heading = Heading::kStory;
  std::vector<std::string_view> lines;
};

std::vector<Passage> PassagesOf(std::string_view text) {
  static const Pattern other_heading = *Pattern::Compile(R"(^#{1,6} +\p{L}\p{L})");
  static const Pattern ornament = *Pattern::Compile(R"(^\s*(?:Copy|COPY|Скопировать|Copied!)\s*$)");
  static const Pattern run_in =
      *Pattern::Compile(R"(^[#* ]*(?:Input|Output|Constraints|Note)(?: [Ff]ormat)?\**[:.]\** +)");
  std::vector<Passage> passages(1);
  bool fenced = false;
  bool has_input = false;
  bool in_samples = false;
  for (const std::string_view line : Lines(text)) {
    fenced ^= IsFence(line);
    if (!fenced && ornament.Search(line)) continue;
    Heading heading = fenced ? Heading::kNone : HeadingOf(line);
    if (heading == Heading::kNone && !fenced && other_heading.Search(line))
      heading = passages.back().heading == Heading::kStory ? Heading::kStory : Heading::kNote;
    std::string_view rest;
    if (Pattern::Span label; heading == Heading::kNone && !fenced && run_in.Search(line, &label)) {
      heading = HeadingOf(line.substr(0, label.end));
      rest = line.substr(label.end);
    }
    if (heading == Heading::kNone) {
      passages.back().lines.push_back(line);
      continue;
    }
    // Codeforces has "input" and "output" at its top too, each with the name of a file.
    if (heading == Heading::kInput && !has_input) in_samples = false;
    if (in_samples && heading == Heading::kInput) heading = Heading::kSampleInput;
    if (in_samples && heading == Heading::kOutput) heading = Heading::kSampleOutput;
    has_input |= heading == Heading::kInput && !Contains(Lower(line), "standard") &&
                 !(Trim(line) == "input" || Trim(line) == "ввод");
    in_samples = heading >= Heading::kExamples || (in_samples && heading == Heading::kNote);
    passages.push_back({heading, {rest}});
  }
  return passages;
}

std::string AsFile(std::span<const std::string_view> lines) {
  while (!lines.empty() && Trim(lines.back()).empty()) lines = lines.first(lines.size() - 1);
  while (!lines.empty() && Trim(lines.front()).empty()) lines = lines.subspan(1);
  const bool is_indented = std::ranges::all_of(
      lines, [](std::string_view line) { return line.starts_with("    ") || Trim(line).empty(); });
  static const Pattern odd_space = *Pattern::Compile(R"(\x{A0})");
  std::string text;
  for (std::string_view line : lines) {
    line = line.substr(0, line.find_last_not_of(" \t") + 1);
    Append(text, is_indented && !line.empty() ? line.substr(4) : line, "\n");
  }
  return odd_space.Replace(text, " ");
}

std::vector<std::string> FencedIn(const Passage& passage) {
  std::vector<std::string> blocks;
  const auto end = passage.lines.end();
  for (auto open = std::find_if(passage.lines.begin(), end, IsFence); open != end;) {
    const auto close = std::find_if(open + 1, end, IsFence);
    blocks.push_back(AsFile({open + 1, close}));
    open = close == end ? end : std::find_if(close + 1, end, IsFence);
  }
  return blocks;
}

// Without fences, an explanation may follow an answer.
std::string UnfencedIn(const Passage& passage, bool is_answer) {
  static const Pattern prose = *Pattern::Compile(
      R"(\p{L}{2}\S* \S+ \S+ \S+|\p{L}{2}\S* .*[.:]\s*$|[\p{Hiragana}。，]|^\s*(?:\* \* \*|---+)\s*$)");
  std::span<const std::string_view> lines = passage.lines;
  while (!lines.empty() && Trim(lines.front()).empty()) lines = lines.subspan(1);
  if (lines.empty()) return "";
  size_t length = 1;
  const bool is_indented = lines[0].starts_with("    ");
  const bool has_words = prose.Search(lines[0]).has_value();
  for (bool after_gap = false; length < lines.size(); after_gap = Trim(lines[length++]).empty()) {
    const std::string_view line = lines[length];
    if (is_indented ? !line.starts_with("    ") && !Trim(line).empty()
                    : (after_gap || (is_answer && !has_words)) && prose.Search(line))
      break;
  }
  return AsFile(lines.first(length));
}

Sample FromTable(const Passage& passage) {
  const std::string text = UnfencedIn(passage, false);
  const size_t gap = text.find("\n\n");
  const size_t answer = text.find_first_not_of('\n', gap);
  if (answer == std::string::npos || Contains(text.substr(answer), "\n\n"))
    return {text, std::nullopt, true};
  return {text.substr(0, gap + 1), text.substr(answer)};
}

std::vector<Sample> SamplesIn(const std::vector<Passage>& passages) {
  std::vector<Sample> samples;
  bool wants_input = false;  // A table has both headings before the input.
  for (const Passage& passage : passages) {
    if (passage.heading < Heading::kExamples) continue;
    const std::vector<std::string> blocks = FencedIn(passage);
    const bool is_pair = passage.heading == Heading::kSamplePair ||
                         (passage.heading == Heading::kSampleOutput && wants_input);
    wants_input = false;
    if (is_pair || passage.heading == Heading::kExamples) {
      for (size_t i = 0; i + 1 < blocks.size(); i += 2)
        samples.push_back({blocks[i], blocks[i + 1]});
      if (is_pair && blocks.empty()) samples.push_back(FromTable(passage));
      continue;
    }
    const bool is_answer = passage.heading == Heading::kSampleOutput;
    const std::string text = blocks.empty() ? UnfencedIn(passage, is_answer) : blocks[0];
    wants_input = !is_answer && text.empty();
    if (!is_answer && !wants_input) samples.push_back({text});
    if (is_answer && !samples.empty() && !samples.back().answer) samples.back().answer = text;
  }
  std::erase_if(samples, [](const Sample& sample) { return Trim(sample.input).empty(); });
  return samples;
}

// Text is wrapped, and a browser may end a line after each formula.
bool GoesOn(std::string_view before, std::string_view line, bool is_list) {
  static const Pattern bullet = *Pattern::Compile(R"(^\s*(?:[-*+•]|\d+\.) +\S)");
  static const Pattern open_end = *Pattern::Compile(R"((?:\p{Ll}{2}|\ba|[,(<=≤—]|\\[a-z]+) ?$)");
  static const Pattern continuation =
      *Pattern::Compile(R"(^\s*(?:\p{Ll}{2,}(?![\d_≤<])\b|[),.;:(—–]|-(?:\s|th))|^ [^ ])");
  static const Pattern starts_with_tuple =
      *Pattern::Compile(R"(^\([^()<≤]*\) ?(?:[≠<≤=*]|\\[a-z]|is |are ))");
  if (bullet.Search(line) || (is_list && starts_with_tuple.Search(line))) return false;
  return std::ranges::count(before, '$') % 2 == 1 || continuation.Search(line) ||
         (!is_list && open_end.Search(before.substr(before.rfind(' ', before.size() - 2) + 1)));
}

std::vector<Paragraph> ParagraphsIn(const Passage& passage) {
  static const Pattern announces =
      *Pattern::Compile(R"((?i)(?:format|formats|follows|form)\W*$|形式|格式|:\s*$)");
  static const Pattern rule = *Pattern::Compile(R"(^\s*(?:\* \* \*|[-=_*]{3,})\s*$)");
  const bool has_bullets = std::ranges::any_of(passage.lines, [](std::string_view line) {
    return Trim(line).starts_with("* ") || Trim(line).starts_with("- ");
  });
  std::vector<Paragraph> paragraphs;
  bool fenced = false;
  bool after_gap = true;
  bool may_be_picture = passage.heading == Heading::kInput;
  for (const std::string_view line : passage.lines) {
    if (IsFence(line) || Trim(line).empty() || rule.Search(line)) {
      fenced ^= IsFence(line);
      after_gap |= !fenced || IsFence(line);
      continue;
    }
    const bool is_picture =
        fenced || (may_be_picture && passage.heading == Heading::kInput && IsPictureLine(line));
    if (!std::exchange(after_gap, false) && paragraphs.back().is_picture == is_picture &&
        (is_picture || GoesOn(paragraphs.back().text, line,
                              passage.heading == Heading::kConstraints && !has_bullets))) {
      Append(paragraphs.back().text, is_picture ? "\n" : " ", Trim(line));
    } else {
      paragraphs.push_back({std::string(Trim(line)), is_picture});
    }
    may_be_picture = is_picture || announces.Search(line);
  }
  return paragraphs;
}

// Constraints are often followed by the smaller ones of subtasks, under the same heading.
void AddSections(const Passage& passage, std::vector<Section>& sections) {
  static const Pattern subtasks = *Pattern::Compile(
      R"((?i)^\|(?:[ :-]|\p{L}{3}).*\|\s*$|\btest groups?\b|\bsubtasks?\b|(?:^|\(|\bfor|\bworth)\W*\d+\W* points\b|\bpartial score)");
  static const std::map<Heading, Section::Role> roles = {
      {Heading::kInput, Section::kInput},   {Heading::kConstraints, Section::kConstraints},
      {Heading::kOutput, Section::kOutput}, {Heading::kScoring, Section::kScoring},
      {Heading::kStory, Section::kStory},   {Heading::kInteraction, Section::kInteraction},
      {Heading::kNote, Section::kNote}};
  if (!roles.contains(passage.heading)) return;
  sections.push_back({roles.at(passage.heading)});
  for (Paragraph& paragraph : ParagraphsIn(passage)) {
    if (sections.back().role == Section::kConstraints && subtasks.Search(paragraph.text))
      sections.push_back({Section::kScoring});
    sections.back().paragraphs.push_back(std::move(paragraph));
  }
}

// For a statement without headings: the part from the first mention of the input or its lines.
void FindInputInStory(std::vector<Section>& sections) {
  static const Pattern input =
      *Pattern::Compile(R"((?i)\b(?:first|only|single|one) line\b|\binput\b)");
  static const Pattern output =
      *Pattern::Compile(R"(^\W*(?:(?:For each [^,]*, )?(?i:print|output|write)|The output)\b)");
  if (std::ranges::count(sections, Section::kInput, &Section::role) > 0) return;
  for (Section& section : std::exchange(sections, {})) {
    sections.push_back({section.role});
    for (Paragraph& paragraph : section.paragraphs) {
      const Section::Role role = sections.back().role;
      if (role == Section::kStory && input.Search(paragraph.text))
        sections.push_back({Section::kInput});
      if (role == Section::kInput && output.Search(paragraph.text))
        sections.push_back({Section::kOutput});
      sections.back().paragraphs.push_back(std::move(paragraph));
    }
  }
}

}  // namespace

std::vector<Paragraph> Document::ParagraphsOf(std::initializer_list<Section::Role> roles) const {
  std::vector<Paragraph> paragraphs;
  for (const Section& section : sections) {
    if (IsOneOf(section.role, roles)) Extend(paragraphs, section.paragraphs);
  }
  return paragraphs;
}

absl::StatusOr<Document> ReadDocument(std::string_view bytes, const ReadBeside& read_beside) {
  if (bytes.size() > kLargestStatement)
    return BadInput("it is larger than the limit of ", kLargestStatement >> 20, " MiB");
  if (bytes.starts_with("%PDF")) return BadInput("it is a PDF; copy its text into a file");
  std::string text = ValidUtf8(PlainText(bytes));
  const bool is_html = IsHtml(text);
  if (is_html) {
    ASSIGN_OR_RETURN(text, HtmlAsMarkdown(text));
  }
  if (text.size() > kMostProseBytes)
    return BadInput("its text is longer than the limit of ", kMostProseBytes >> 10, " KiB");
  if (!is_html && IsLatex(text)) {
    ASSIGN_OR_RETURN(text, LatexAsMarkdown(std::move(text), read_beside));
  }
  text = WithScriptsJoined(ValidUtf8(text));
  const std::vector<Passage> passages = PassagesOf(text);
  Document document = {.samples = SamplesIn(passages)};
  for (const Passage& passage : passages) AddSections(passage, document.sections);
  FindInputInStory(document.sections);
  bool repeats = false;
  for (Section& section : document.sections) {
    for (Paragraph& paragraph : section.paragraphs)
      repeats |= RepeatsFormulas(paragraph.text = WithPlainCharacters(paragraph.text));
  }
  for (Section& section : document.sections) {
    for (Paragraph& paragraph : section.paragraphs) {
      if (repeats) paragraph.text = WithFormulasOnce(paragraph.text);
    }
  }
  return document;
}

}  // namespace crosscheck::statement
