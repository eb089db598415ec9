#include "inputs/graph_shapes.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "inputs/style.h"

namespace crosscheck::inputs {
namespace {

constexpr int64_t kMostShuffledVertices = 5'000'000;
constexpr int64_t kReachOfADeepTree = 5;

int64_t WidthOfGrid(int64_t vertices) {
  return std::max<int64_t>(2, std::llround(std::sqrt(vertices)));
}

}  // namespace

int64_t ParentIn(Shape::Kind kind, int64_t vertex, int64_t vertices, Choices& choices) {
  switch (kind) {
    case Shape::kRandomTree: return Uniform(choices, 0, vertex - 1);
    case Shape::kStar:
    case Shape::kDense: return 0;
    case Shape::kCaterpillar: return (vertex - 1) / 2 * 2;
    case Shape::kBinaryTree: return (vertex - 1) / 2;
    case Shape::kBroom: return std::min(vertex - 1, vertices / 2);
    case Shape::kDeepTree:
      return Uniform(choices, std::max<int64_t>(0, vertex - kReachOfADeepTree), vertex - 1);
    case Shape::kGrid: return vertex - (vertex < WidthOfGrid(vertices) ? 1 : WidthOfGrid(vertices));
    default: return vertex - 1;
  }
}

ShapedEdges::Edge ShapedEdges::BeyondTheTree(int64_t index, int64_t vertices, Choices& choices) {
  auto& [from, to] = latest_;
  Edge edge = {0, vertices};
  if (shape_.kind == Shape::kCycle && index == 0) return {vertices - 1, 0};
  if (shape_.kind == Shape::kGrid) {
    const int64_t width = WidthOfGrid(vertices);
    edge.first = (1 + index / (width - 1)) * width + index % (width - 1);
    edge.second = edge.first + 1;
  } else if (shape_.kind == Shape::kBand) {
    edge = latest_ = index == 0          ? Edge(0, 2)
                     : to + 1 < vertices ? Edge(from + 1, to + 1)
                                         : Edge(0, to - from + 1);
  } else if (shape_.kind == Shape::kDense) {
    edge = latest_ = index == 0 ? Edge(1, 2) : from + 1 < to ? Edge(from + 1, to) : Edge(1, to + 1);
  }
  if (edge.second < vertices) return edge;
  const int64_t later = Uniform(choices, 1, vertices - 1);
  return {Uniform(choices, 0, later - 1), later};
}

int64_t ShapedEdges::LabelOf(int64_t vertex, int64_t vertices, Choices& choices) {
  const int64_t order = shape_.number % 3;
  if (order == 1) return vertices - 1 - vertex;
  if (order == 2 || vertices > kMostShuffledVertices) return vertex;
  if (std::ssize(labels_) != vertices) {
    labels_.resize(vertices);
    std::iota(labels_.begin(), labels_.end(), 0);
    choices.Shuffle(labels_);
  }
  return labels_[vertex];
}

ShapedEdges::Edge ShapedEdges::At(int64_t index, int64_t vertices, Choices& choices) {
  if (vertices < 2) return {0, 0};
  Edge edge;
  if (index < vertices - 1) {
    edge.second = (shape_.seed & 2) != 0 ? vertices - 1 - index : index + 1;
    edge.first = ParentIn(shape_.kind, edge.second, vertices, choices);
  } else {
    edge = BeyondTheTree(index - (vertices - 1), vertices, choices);
  }
  if ((shape_.seed & 1) != 0) std::swap(edge.first, edge.second);
  return {LabelOf(edge.first, vertices, choices), LabelOf(edge.second, vertices, choices)};
}

}  // namespace crosscheck::inputs
