// Finds out whether a repeated line is a query, whose first word decides what follows.
#pragma once

#include <map>

#include "inputs/parse.h"

namespace crosscheck::inputs {

// How many values follow each first word. It is empty for lines that are no queries.
using Queries = std::map<std::string_view, size_t>;

// Whether an example stays valid when `token`, which lies within it, is replaced.
using AllowsToken = std::function<bool(std::string_view token, std::string_view instead)>;

Queries QueriesOfManyLengths(const Tokens& lines);

// `1 i v` and `2 l r` look like one record. Only a validator shows that their bounds differ.
Queries QueriesOfOneLength(const Part& record, const Sightings& sightings,
                           const AllowsToken& allows);

}  // namespace crosscheck::inputs
