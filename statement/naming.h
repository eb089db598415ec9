// Finds the shape of the input, and which of its values each name of the statement stands for.
#pragma once

#include <set>
#include <span>

#include "statement/picture.h"

namespace crosscheck::statement {

// What a sentence does for the layout.
struct Introduction {
  std::vector<int> fields;       // The values that it is the first to speak of.
  std::set<int> counts;          // Its mentions that say how many there are, as in "n lines".
  bool has_stray_count = false;  // The shape has no repeat of that length.
};

struct NamedFormat {
  inputs::Format format;                    // Its tokens have kinds, but its bounds mean nothing.
  std::vector<Introduction> introductions;  // By sentence.
  std::map<std::string, int> first_indexes;
  std::map<std::string, Formula> string_lengths;
  int score = 0;          // How well the statement and the shape agree.
  bool is_exact = false;  // Each name has a value, and each value a name.
};

// A picture gives the shape if it fits the examples. Otherwise they give it, and names go to their
// values in the order in which the input section brings them in. Without examples, that section
// gives the shape too, if it can.
std::optional<NamedFormat> NameTheValues(const Document& document,
                                         const std::vector<Sentence>& sentences,
                                         const Notation& notation,
                                         std::span<const std::string> examples);

}  // namespace crosscheck::statement
