// The parts of a statement that show the input's layout outright: a picture such as AtCoder's, and
// a list of the kinds of query.
#pragma once

#include <map>

#include "statement/sentence.h"

namespace crosscheck::statement {

// One kind of query, such as `2 l r`.
struct QueryKind {
  std::string word;
  std::vector<std::string> names;
};

// Empty unless the statement shows at least two.
std::vector<QueryKind> QueryKindsOf(const Document& document,
                                    const std::vector<Sentence>& sentences,
                                    const Notation& notation);

// Makes the shape's last repeated line a choice among `kinds`. False if it has no such line.
bool PutQueries(const std::vector<QueryKind>& kinds, inputs::Format& shape);

// Its values have names, and are all kAnyToken.
struct PicturedShape {
  inputs::Format shape;
  std::map<std::string, Formula> string_lengths;  // By name.
  std::map<std::string, int> first_indexes;       // 2 for p_2 ... p_n.
};

// S_1 ... S_N may be a list or one string, so there may be several. The likeliest is the first.
std::vector<PicturedShape> ShapesInPictures(const Document& document,
                                            const std::vector<QueryKind>& queries,
                                            const Notation& notation);

// As an input-format file can have it.
std::string FieldName(std::string_view name, std::string_view index = "");

}  // namespace crosscheck::statement
