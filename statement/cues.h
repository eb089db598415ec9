// What the input section says of the layout, in order: the names that it brings in, and the
// numbers that it uses as counts.
#pragma once

#include <map>

#include "statement/picture.h"

namespace crosscheck::statement {

struct Cue {
  enum Kind { kName, kCount };
  enum Counted { kUnknown, kLines, kItems, kLetters };

  // `count`, with the field of each name. Nothing if that is kNone for one.
  std::optional<Formula> CountBy(const std::vector<Sentence>& sentences,
                                 const std::function<int(const std::string&)>& field_of) const;

  Kind kind = kName;
  size_t sentence = 0;

  std::string name;
  bool is_indexed = false;
  bool is_string = false;
  bool counts_cases = false;
  bool is_doubtful = false;  // An earlier value has the name too, or the sentence gives no layout.
  inputs::Interval bounds;   // As far as numbers anywhere in the statement give them.

  Formula count;  // Of the sentence's mentions.
  Counted counted = kUnknown;
  bool counts_blocks = false;  // As in "n pictures follow. Each picture has h lines".
};

struct Cues {
  std::vector<Cue> list;
  std::map<std::string, int> first_indexes;
};

// The names of `queries` are left out, since they have their places.
Cues CuesIn(const std::vector<Sentence>& sentences, const std::vector<QueryKind>& queries);

}  // namespace crosscheck::statement
