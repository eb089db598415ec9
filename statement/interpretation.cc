#include "statement/interpretation.h"

#include "absl/strings/ascii.h"
#include "inputs/check.h"
#include "inputs/infer.h"
#include "inputs/notes.h"

namespace crosscheck::statement {
namespace {

void Forget(inputs::Format& format, bool is_guess) {
  std::erase_if(format.rules,
                [](const inputs::Rule& rule) { return rule.kind != inputs::Rule::kLongNumber; });
  for (inputs::Field& field : format.fields) {
    if (field.kind == inputs::Field::kVariant) {
      field.least = 0;
      field.most = std::ssize(field.words) - 1;
      continue;
    }
    field.least = inputs::kLargestNumber;
    field.most = -inputs::kLargestNumber;
    field.guessed_least = field.guessed_most = is_guess;
    field.guessed_decimals = is_guess && field.decimals > 0;
    field.seen.clear();
    if (field.width == 0) field.alphabet.clear();
  }
}

}  // namespace

Interpretation::Interpretation(NamedFormat named, std::span<const std::string> examples)
    : introductions(std::move(named.introductions)),
      first_indexes(std::move(named.first_indexes)),
      format_(std::move(named.format)),
      examples_(examples) {
  Forget(format_, true);
  // A length such as n-1 fits a few strings by chance. If it is meant, the statement says so.
  for (const int value : Values(IsText)) {
    if (field(value).kind == inputs::Field::kString &&
        !format_.PartOf(value).parts[0].tie.is_plain())
      format_.PartOf(value).parts[0].tie = {};
  }
  format_.Link();
  for (const int value : Values()) {
    const auto length = named.string_lengths.find(field(value).name);
    if (length == named.string_lengths.end() || !TryString(value)) continue;
    Try([&](inputs::Format& format) {
      return inputs::SetLength(format, format.PartOf(value).length(), length->second);
    });
  }
}

const inputs::Format& Interpretation::shown() {
  if (shown_) return *shown_;
  inputs::Format plain = format_;
  Forget(plain, false);
  // An empty string fits only if that is known to be allowed.
  for (size_t i = 0; i < plain.fields.size(); ++i) {
    if (plain.fields[i].kind == inputs::Field::kLength && format_.fields[i].least == 0)
      plain.fields[i].least = 0;
  }
  shown_ = inputs::FittedTo(plain, examples_).value_or(plain);
  if (examples_.empty()) shown_->rules.clear();
  return *shown_;
}

std::vector<int> Interpretation::Values(const FieldTest& wanted) const {
  std::vector<int> values;
  int letter = kNone;
  for (const inputs::Part* part : format_.Parts()) {
    const inputs::Field& facts = field(part->field);
    if (facts.kind == inputs::Field::kString) letter = part->letter();
    if ((IsNumber(facts) || IsText(facts)) && part->field != letter && facts.width == 0 &&
        (!wanted || wanted(facts)))
      values.push_back(part->field);
  }
  return values;
}

std::vector<int> Interpretation::FieldsOf(const Mention& mention) const {
  const auto called = [&](const std::string& name) {
    std::vector<int> fields =
        Values([&](const inputs::Field& facts) { return facts.name == name; });
    const auto is_other = [&](int value) { return !IsOneOf(value, preferred); };
    if (!std::ranges::all_of(fields, is_other)) std::erase_if(fields, is_other);
    return fields;
  };
  const std::string base = FieldName(mention.name);
  std::vector<int> fields = called(FieldName(mention.name, mention.index));
  if (fields.empty() && mention.index.size() == 3 && mention.index[1] == ',')
    fields = called(FieldName(mention.name, mention.index.substr(2)));
  const bool is_any = mention.index.empty() || mention.is_in_list || mention.has_running_index() ||
                      (mention.index.size() == 1 && absl::ascii_islower(mention.index[0]) &&
                       called(mention.index).empty());
  if (!is_any || (!fields.empty() && !mention.is_in_list)) return fields;
  if (fields = called(base); !fields.empty() || base.empty()) return fields;
  return Values([&](const inputs::Field& facts) {
    return facts.name.size() == base.size() + 1 && facts.name.starts_with(base) &&
           (absl::ascii_isdigit(facts.name.back()) || !mention.index.empty());
  });
}

int Interpretation::QueryOf(int value) const {
  int number = 0;
  for (const inputs::Part* part : format_.Parts()) {
    if (part->kind != inputs::Part::kChoice) continue;
    for (const inputs::Part& kind : part->parts) {
      ++number;
      if (std::ranges::count(kind.parts, value, &inputs::Part::field) > 0) return number;
    }
  }
  return 0;
}

Formula Interpretation::LengthOf(int repeat) const {
  const inputs::Tie& tie = format_.PartOf(repeat).tie;
  return tie.is_set() ? tie.AsFormula() : format_.FormulaOf(repeat);
}

bool Interpretation::Try(const std::function<absl::Status(inputs::Format&)>& change) {
  inputs::Format changed = format_;
  if (!change(changed).ok()) return false;
  for (const std::string& example : examples_) {
    if (!inputs::FlawIn(changed, example)) continue;
    example_broke_rule = true;
    return false;
  }
  const auto kinds = [](const inputs::Format& format) {
    return Mapped(format.fields,
                  [](const inputs::Field& one) { return std::pair(one.kind, one.decimals); });
  };
  if (changed.root != format_.root || kinds(changed) != kinds(format_)) shown_.reset();
  format_ = std::move(changed);
  return true;
}

bool Interpretation::TryChain(const inputs::Chain& chain) {
  return Try([&](inputs::Format& format) { return inputs::AddChain(format, chain); });
}

bool Interpretation::TryNote(const std::string& note, const std::vector<int>& fields) {
  inputs::Names names;
  for (const int value : fields) names.emplace(Cat("x", names.size()), value);
  return Try([&](inputs::Format& format) {
    inputs::LineReader line(note, format, names);
    inputs::ReadNotes(line, format, names, kNone);
    return line.status();
  });
}

bool Interpretation::TryString(int value) {
  if (field(value).kind == inputs::Field::kString) return true;
  return Try([&](inputs::Format& format) {
    if (inputs::IsRead(format, value)) return BadInput("it is a count");
    inputs::Part& part = format.PartOf(value);
    format.MakeString(part);
    for (const int added : {part.length(), part.letter()})
      format.fields[added].guessed_least = format.fields[added].guessed_most = true;
    format.Link();
    return absl::OkStatus();
  });
}

bool IsNumber(const inputs::Field& field) { return field.kind == inputs::Field::kNumber; }
bool IsText(const inputs::Field& field) {
  return field.kind == inputs::Field::kString || field.kind == inputs::Field::kLetter;
}
bool IsRepeated(const inputs::Field& field) { return field.repeat != kNone && !field.counts; }

}  // namespace crosscheck::statement
