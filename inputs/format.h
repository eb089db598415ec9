// The format of a problem's inputs, as far as examples and a validator show it.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <string>
#include <vector>

namespace crosscheck::inputs {

// Larger numbers are taken for strings. The difference of two still fits in 64 bits.
inline constexpr int64_t kLargestNumber = 4'000'000'000'000'000'000;
inline constexpr int kNone = -1;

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
  bool may_widen = false;  // Whether a validator checks it, and so can vouch for new values.
  int repeat = kNone;      // The field of the innermost repeat around it.

  int64_t unit() const;  // What stands for 1.
};

// A length that an earlier number gives.
struct Tie {
  int field = kNone;
  int factor = 1;
  int offset = 0;

  int64_t LengthFor(int64_t number) const;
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
  bool operator==(const Part&) const = default;
};

// Something that held in every valid input so far.
struct Rule {
  enum Kind {
    kAtMost,   // field <= other + offset
    kAtLeast,  // field >= other + offset
    kDiffers,  // From `other`.
    // These hold among the items of the field's repeat.
    kDistinct,
    kRising,
    kFalling,
    kDistinctPairs,  // Of `other` and the field.
    kDistinctEdges,  // The same, in either order.
    kConnected,      // They are edges that join all `vertices`, which are numbered from `offset`.
    kKnownWord,
    kOnce,  // The letter `offset` stands exactly once in the repeat `other`.
  };

  Kind kind;
  int field;
  int other = kNone;
  int64_t offset = 0;
  int vertices = kNone;

  bool operator==(const Rule&) const = default;
};

struct Format {
  Part root;
  std::vector<Field> fields;
  std::string ending;  // A last line such as "0 0".
  std::vector<Rule> rules;

  int Add(Field::Kind kind);
};

// An input, in the shape of a Part.
struct Node {
  static constexpr int64_t kBlank = std::numeric_limits<int64_t>::min();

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

std::string Render(const Format& format, const Node& input);
std::string NumberText(const Field& field, int64_t number);

// The letters of a token.
std::string Spelling(const Node& token);

}  // namespace crosscheck::inputs
