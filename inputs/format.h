// The format of a problem's inputs. Examples, a validator, a statement and a file all fill it in.
#pragma once

#include <optional>
#include <string_view>

#include "inputs/formula.h"

namespace crosscheck::inputs {

// Larger numbers are taken for strings. The difference of two still fits in 64 bits.
inline constexpr int64_t kLargestNumber = 4'000'000'000'000'000'000;
inline constexpr int kMostDecimals = 15;

using IsValid = std::function<bool(const std::string&)>;

// One place in the format, such as "the second number of each edge".
struct Field {
  enum Kind {
    kAnyToken,  // Only while the shape is being inferred.
    kNumber,
    kLetter,
    kLength,   // Of a repeat. It is not written down.
    kString,   // A whole token of letters.
    kVariant,  // Which kind of line a choice is.
  };

  Kind kind = kAnyToken;
  // Of a number, times 10 to the power of `decimals`. They cross while nothing has been seen.
  int64_t least = kLargestNumber;
  int64_t most = -kLargestNumber;
  int decimals = 0;
  bool keeps_zeros = false;        // After the point.
  int width = 0;                   // Zeros in front fill it.
  std::string alphabet;            // Sorted.
  std::vector<std::string> words;  // Strings that were seen, or the first word of each variant.
  std::vector<int64_t> seen;       // A few numbers.
  bool counts = false;             // Whether it decides the length of a repeat.
  bool may_widen = false;    // Whether a validator checks it, and so can vouch for new values.
  bool needs_items = false;  // The length of a string that could not be told from what follows.
  int repeat = kNone;        // The field of the innermost repeat around it.
  std::string name;          // Empty until it is given one.
  // Inputs are made within a guessed bound, but not held to it. For letters, the second covers the
  // alphabet.
  bool guessed_least = false;
  bool guessed_most = false;
  bool guessed_decimals = false;  // An input may have more, which are rounded off.

  int64_t unit() const;  // What stands for 1.
};

// A length that earlier numbers give.
struct Tie {
  // With `field` if that can express it, since items can then be dropped along with their count.
  static Tie To(const Formula& length);

  int field = kNone;
  int factor = 1;
  int offset = 0;
  std::optional<Formula> formula;

  bool is_set() const { return field != kNone || formula; }
  Formula AsFormula() const;
  int64_t LengthFor(int64_t number) const;
  // Negative if the numbers give none.
  int64_t LengthFor(const Values& values) const;
  bool is_plain() const { return factor == 1 && offset == 0; }
  bool operator==(const Tie&) const = default;
};

struct Node;

struct Part {
  enum Kind {
    kValue,
    kGroup,   // Its parts, one after the other.
    kLine,    // The same, on one line.
    kToken,   // The same, with nothing between them.
    kText,    // A token that takes the rest of its line, spaces included.
    kRepeat,  // Its one part, many times.
    kChoice,  // A line's first word, and then the part for that word.
  };

  Kind kind = kGroup;
  int field = kNone;
  std::vector<Part> parts;
  Tie tie;  // Without one, a repeat goes on to the end of its token, line or file.

  // The part that an item of `node` has the shape of.
  const Part& PartOf(const Node& node, size_t item) const;
  // Of a string.
  int length() const { return parts[0].field; }
  int letter() const { return parts[0].parts[0].field; }
  bool operator==(const Part&) const = default;
};

// Something that holds in every valid input.
struct Rule {
  enum Kind {
    kAtMost,   // field <= other + offset
    kAtLeast,  // field >= other + offset
    kDiffers,  // From `other`.
    // These hold among the items of the field's repeat.
    kDistinct,
    kRising,
    kFalling,
    kDistinctPairs,  // Of `other` and the field, and of `third` if there is one.
    kDistinctEdges,  // The same, in either order.
    // They are edges that join all `third` vertices, which are numbered from `offset`. Without
    // `other`, the field is the parent of each vertex from the second on.
    kConnected,
    kAcyclic,  // As directed edges.
    kForest,
    kKnownWord,
    kLongNumber,  // A string without a zero in front. Unless `offset` is 0, at most 10^offset.
    kOnce,        // The letter `offset` stands exactly once in the repeat `other`.
    kCondition,   // `formula`, of which the field is the last to be read.
    kSum,         // The same, with one sum over the repeat `other`, or over the whole input.
  };

  Kind kind;
  int field;
  int other = kNone;
  int64_t offset = 0;
  int third = kNone;
  Formula formula;
  bool guessed = false;      // As a bound may be.
  bool may_be_zero = false;  // Of a long number.

  bool operator==(const Rule&) const = default;
};

// 0 or 1 if the field stands alone on that side of a comparison, and not on the other. Else kNone.
int SideOf(int field, const Formula& comparison);

struct Format {
  Part root;
  std::vector<Field> fields;
  std::string ending;  // A last line such as "0 0".
  std::vector<Rule> rules;

  int Add(Field::Kind kind);
  // Turns a value into a string of any length, which keeps its field.
  void MakeString(Part& value);
  // Sets `repeat`, `counts` and `needs_items` of every field from the parts.
  void Link();

  // While it is being built: the group within the last `depth` repeats.
  Part& OpenBlock(size_t depth);
  // Leaves it to the examples to show which of its numbers are words.
  void ForgetKinds();

  // The parts that have a field, in the order of the text.
  std::vector<const Part*> Parts() const;
  // Those that have a range of their own: the numbers, and the lengths that no number gives.
  std::vector<const Part*> RangedParts() const;
  const Part& PartOf(int field) const;
  Part& PartOf(int field);

  Formula FormulaOf(int field) const {
    return {Formula::kField, static_cast<Real>(fields[field].unit()), field};
  }
  // Within the bounds of its fields. A guessed bound is open unless `with_guesses`.
  Interval IntervalOf(const Formula& formula, bool with_guesses = true) const;
};

// An input, in the shape of a Part.
struct Node {
  int64_t number = kBlank;  // A number, a letter, a length or a variant.
  std::vector<Node> items;
  bool pinned = false;  // No bound or rule changes it.

  bool operator==(const Node&) const = default;
};

// A node that belongs to a field.
struct Site {
  Node* node;
  const Part* part;
  Node* count;  // For a repeat: the node that gives its length, which may be its own.
};

// In the order of the text.
std::vector<Site> SitesOf(const Format& format, Node& input);

std::string NumberText(const Field& field, int64_t number);

// Each of the letters once, in order.
std::string AlphabetOf(std::string_view letters);

// The letters of a token.
std::string Spelling(const Node& token);

// Stands for a string wherever values are compared for equality.
int64_t NumberOfWord(std::string_view word);

}  // namespace crosscheck::inputs
