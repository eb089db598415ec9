// A sentence, with its formulas parsed. Nothing here knows what their names stand for.
#pragma once

#include "inputs/conditions.h"
#include "statement/document.h"
#include "statement/tokens.h"

namespace crosscheck::statement {

using inputs::Formula;
using inputs::kNone;

// One use of a name. A formula's `field` is its place among the sentence's mentions.
struct Mention {
  // "i", "j+1" or "i,j", and not a place such as "1" or "n".
  bool has_running_index() const;

  std::string name;
  std::string index;
  bool is_ordinal = false;
  bool is_in_list = false;  // With dots, as in a_1, ..., a_n.
};

// A formula, or several with commas between them.
struct Math {
  enum Kind {
    kTerms,  // With no comparison. They are the chain's only terms.
    kChain,
    kSet,          // The first terms are among the second.
    kOtherTuples,  // (a_i, b_i) != (a_j, b_j), as two lists of terms.
    kOtherSets,    // The same in braces.
    kUnparsed,
  };

  Kind kind = kTerms;
  inputs::Chain chain;             // A term of dots is an empty list.
  std::vector<int> mentions;       // In the order of the text.
  std::vector<std::string> words;  // The quoted members of a set.
};

struct Piece {
  enum Kind { kWord, kSign, kQuoted, kMath };

  Kind kind;
  std::string text;  // A word is in lower case.
  Math math;
};

struct Sentence {
  bool has_words() const;

  std::string text;
  Section::Role role = Section::kInput;
  std::vector<Piece> pieces;
  std::vector<Mention> mentions;
  std::vector<std::string> doubts;  // Such as "105 may be 10^5".
};

Sentence ParseSentence(std::string_view text, const Notation& notation);

// Of all the paragraphs that are no pictures.
std::vector<Sentence> SentencesOf(const Document& document, const Notation& notation);

}  // namespace crosscheck::statement
