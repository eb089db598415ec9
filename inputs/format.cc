#include "inputs/format.h"

#include <algorithm>

#include "base/strings.h"

namespace crosscheck::inputs {
namespace {

void CollectSites(const Part& part, Node& node, std::vector<Node*>& latest,
                  std::vector<Site>& sites) {
  if (part.field != kNone) {
    latest[part.field] = &node;
    sites.push_back({&node, &part, part.tie.field != kNone ? latest[part.tie.field] : &node});
  }
  for (size_t i = 0; i < node.items.size(); ++i)
    CollectSites(part.PartOf(node, i), node.items[i], latest, sites);
}

void StartToken(std::string& text) {
  if (!text.empty() && text.back() != '\n') text += ' ';
}

void Write(const Format& format, const Part& part, const Node& node, bool in_token,
           std::string& text) {
  if (part.kind == Part::kValue) {
    const Field& field = format.fields[part.field];
    if (!in_token) StartToken(text);
    if (field.kind == Field::kLetter) text += static_cast<char>(node.number);
    if (field.kind != Field::kLetter) text += NumberText(field, node.number);
    return;
  }
  if (part.kind == Part::kChoice) text += format.fields[part.field].words[node.number];
  const bool is_token = part.kind == Part::kToken || part.kind == Part::kText;
  if (is_token) StartToken(text);
  for (size_t i = 0; i < node.items.size(); ++i)
    Write(format, part.PartOf(node, i), node.items[i], in_token || is_token, text);
  if (part.kind == Part::kLine) text += '\n';
}

}  // namespace

int64_t Field::unit() const {
  int64_t unit = 1;
  for (int i = 0; i < decimals; ++i) unit *= 10;
  return unit;
}

int64_t Tie::LengthFor(int64_t number) const {
  return std::max<int64_t>(0, number * factor + offset);
}

const Part& Part::PartOf(const Node& node, size_t item) const {
  return parts[kind == kRepeat ? 0 : kind == kChoice ? static_cast<size_t>(node.number) : item];
}

int Format::Add(Field::Kind kind) {
  fields.push_back({kind});
  return static_cast<int>(fields.size()) - 1;
}

std::vector<Site> SitesOf(const Format& format, Node& input) {
  std::vector<Node*> latest(format.fields.size());
  std::vector<Site> sites;
  CollectSites(format.root, input, latest, sites);
  return sites;
}

std::string NumberText(const Field& field, int64_t number) {
  std::string digits = Cat(std::abs(number));
  const auto width = static_cast<size_t>(std::max(field.width, field.decimals + 1));
  if (digits.size() < width) digits.insert(0, width - digits.size(), '0');
  if (field.decimals > 0) {
    digits.insert(digits.size() - field.decimals, ".");
    if (!field.keeps_zeros) digits.erase(digits.find_last_not_of('0') + 1);
    if (digits.back() == '.') digits.pop_back();
  }
  return number < 0 ? "-" + digits : digits;
}

std::string Render(const Format& format, const Node& input) {
  std::string text;
  Write(format, format.root, input, false, text);
  return format.ending.empty() ? text : Cat(text, format.ending, "\n");
}

std::string Spelling(const Node& token) {
  std::string letters;
  for (const Node& letter : token.items.at(0).items) letters += static_cast<char>(letter.number);
  return letters;
}

}  // namespace crosscheck::inputs
