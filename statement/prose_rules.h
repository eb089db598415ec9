// The rules that English statements give in words. Each function uses up the words that it could
// turn into a rule, and leaves the others for IsUnderstood.
#pragma once

#include "statement/prose.h"

namespace crosscheck::statement {

// Strings and decimals. This comes before any formula is applied, since those depend on kinds.
void ReadKinds(Prose& prose);

// Ranges, lengths, signs, sums and sets of values.
void ReadBounds(Prose& prose);

// Distinct and sorted values, permutations, and letters that stand once.
void ReadListRules(Prose& prose);

// An alphabet may be spread over many sentences, so they are read together.
void ReadAlphabets(std::span<Prose> sentences);

// What the statement as a whole says of its graph.
struct GraphContext {
  static GraphContext Of(std::span<const Prose> sentences);

  bool is_graph = false;
  bool is_directed = false;
  bool may_have_loops = false;
  bool may_repeat_edges = false;
  std::optional<int> first_vertex;
};

// With `guessed`, the rules shape new inputs but reject none.
void ReadGraphRules(Prose& prose, const GraphContext& context, bool guessed = false);

// Gives the ends of edges their range, and makes no loop or double edge unless something shows that
// the problem has them.
void CompleteGraph(const GraphContext& context, Interpretation& reading);

// Whether what is left of the sentence says nothing more of which inputs are allowed.
bool IsUnderstood(const Prose& prose);

}  // namespace crosscheck::statement
