// What each field of a format means for the cost of an input.
#pragma once

#include "inputs/format.h"

namespace crosscheck::inputs {

struct Role {
  enum Kind {
    kNothing,
    kCases,   // It counts blocks that have sizes of their own.
    kSize,    // It counts items, or the vertices that they point to.
    kSingle,  // Any other number of which a case has one.
    kItem,
    kLetter,  // Or the kind of a query.
    kEdge,    // The first of two vertices.
    kParent,
  };

  bool is_size() const { return kind == kCases || kind == kSize; }

  Kind kind = kNothing;
  bool is_distinct = false;
  bool is_connected = false;  // Of an edge or a parent: only a graph's shape meets its rules.
  bool is_ordered = false;    // Of an edge: its second end is the larger.
  int second = kNone;         // Of an edge.
  int first = kNone;          // Of its second end.
  int vertices = kNone;       // Of an edge or a parent.
};

// By field.
std::vector<Role> RolesOf(const Format& format);

// The format in which every size has that share of its bound, as have their sums and products.
// Where nothing is counted, each number is a size.
Format Scaled(Format format, double share);

// The fields that Scaled changes.
std::vector<int> ScaledFields(const Format& format);

}  // namespace crosscheck::inputs
