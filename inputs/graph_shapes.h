// The edges of graphs with a given shape. Vertices count from 0.
#pragma once

#include "inputs/value_shapes.h"

namespace crosscheck::inputs {

// An earlier vertex, in a tree that spans the shape. `vertex` is at least 1.
int64_t ParentIn(Shape::Kind kind, int64_t vertex, int64_t vertices, Choices& choices);

// That tree comes first, so that the graph is connected if it has enough edges. The shape's number
// and seed say how the vertices are labelled, and which end of an edge is the first.
class ShapedEdges {
 public:
  using Edge = std::pair<int64_t, int64_t>;

  explicit ShapedEdges(const Shape& shape) : shape_(shape) {}

  Edge At(int64_t index, int64_t vertices, Choices& choices);

 private:
  Edge BeyondTheTree(int64_t index, int64_t vertices, Choices& choices);
  int64_t LabelOf(int64_t vertex, int64_t vertices, Choices& choices);

  Shape shape_;
  std::vector<int> labels_;
  Edge latest_;  // Of the shapes that go through pairs in order.
};

}  // namespace crosscheck::inputs
