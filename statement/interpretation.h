// The format as far as the statement has been read. Every change is held against the examples: a
// rule that one of them breaks was misread.
#pragma once

#include "statement/naming.h"

namespace crosscheck::statement {

using FieldTest = std::function<bool(const inputs::Field&)>;

class Interpretation {
 public:
  // All of the format's bounds and alphabets start out unknown.
  Interpretation(NamedFormat named, std::span<const std::string> examples);

  const inputs::Format& format() const { return format_; }
  const inputs::Field& field(int number) const { return format_.fields[number]; }
  // With the examples' bounds and every common rule that they keep. It has the same fields.
  const inputs::Format& shown();

  // The values, in the order of the text, without the letters and lengths of strings.
  std::vector<int> Values(const FieldTest& wanted = nullptr) const;
  // x_i stands for x, or else for x1, x2 and so on. Each kind of query may have its own x.
  std::vector<int> FieldsOf(const Mention& mention) const;
  // The kind of query that has the field, as a number of its own. 0 for none.
  int QueryOf(int value) const;
  // The repeat's length, as a formula.
  Formula LengthOf(int repeat) const;

  // Each keeps the change, and says so, only if it works and every example still fits.
  bool Try(const std::function<absl::Status(inputs::Format&)>& change);
  bool TryChain(const inputs::Chain& chain);
  // In the language of input-format files, in which x0, x1 and so on stand for `fields`.
  bool TryNote(const std::string& note, const std::vector<int>& fields);
  bool TryString(int value);
  // A change that needs no check.
  inputs::Format& Edit() { return format_; }

  bool has_examples() const { return !examples_.empty(); }

  std::vector<Introduction> introductions;  // By sentence.
  std::map<std::string, int> first_indexes;
  std::map<std::string, int> length_names;     // The string of each n in "a string of length n".
  std::map<std::string, std::set<int>> nouns;  // The values whose names follow each word.
  std::vector<int> preferred;       // Of several values with one name, those that a name means now.
  bool example_broke_rule = false;  // Since it was last reset.

 private:
  inputs::Format format_;
  std::span<const std::string> examples_;
  std::optional<inputs::Format> shown_;
};

bool IsNumber(const inputs::Field& field);
bool IsText(const inputs::Field& field);
bool IsRepeated(const inputs::Field& field);

}  // namespace crosscheck::statement
