#include "inputs/writer.h"

#include <array>
#include <charconv>

#include "base/strings.h"

namespace crosscheck::inputs {

void Writer::StartToken() {
  if (open_tokens_ == 0 && !text.empty() && text.back() != '\n') text += ' ';
}

void Writer::Begin(const Part& part, int64_t number) {
  if (part.kind == Part::kChoice) text += format_.fields[part.field].words[number];
  if (part.kind == Part::kToken || part.kind == Part::kText) {
    StartToken();
    ++open_tokens_;
  }
  if (part.kind != Part::kValue) return;
  const Field& field = format_.fields[part.field];
  StartToken();
  if (field.kind == Field::kLetter) return text.push_back(static_cast<char>(number));
  if (field.decimals > 0 || field.width > 0) return Append(text, NumberText(field, number));
  std::array<char, 20> digits;
  text.append(digits.data(),
              std::to_chars(digits.begin(), digits.end(), number).ptr - digits.data());
}

void Writer::End(const Part& part) {
  if (part.kind == Part::kLine) text += '\n';
  if (part.kind == Part::kToken || part.kind == Part::kText) --open_tokens_;
  // An empty string leaves no space.
  if (part.kind == Part::kToken && text.ends_with(' ')) text.pop_back();
}

void Writer::Write(const Part& part, const Node& node) {
  if (part.kind == Part::kText && node.items[0].items.empty()) return;
  Begin(part, node.number);
  for (size_t i = 0; i < node.items.size(); ++i) Write(part.PartOf(node, i), node.items[i]);
  End(part);
}

std::string Writer::Finish() {
  if (!format_.ending.empty()) Append(text, format_.ending, "\n");
  return std::move(text);
}

std::string Render(const Format& format, const Node& input) {
  Writer writer(format);
  writer.Write(format.root, input);
  return writer.Finish();
}

}  // namespace crosscheck::inputs
