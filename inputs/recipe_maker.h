// Chooses recipes for a format: a setter's usual ones, random ones, and small changes to others.
#pragma once

#include "inputs/recipe.h"
#include "inputs/roles.h"

namespace crosscheck::inputs {

// The hash tables that a program may use.
struct HashTables {
  // By the words in its source.
  static HashTables In(std::string_view source);

  bool cpp = false;
  bool python = false;
};

class RecipeMaker {
 public:
  explicit RecipeMaker(Format format, std::span<const std::string> examples = {},
                       HashTables tables = {});

  // Every size as small as it can be, and all items random.
  Recipe Smallest() const;
  // One case, as large as it can be.
  Recipe Largest() const;

  // `base`, with the items of each of a few examples.
  std::vector<Recipe> Stretched(const Recipe& base) const;

  // They reach each bound, alone and together. The likeliest to fail come first.
  std::vector<Recipe> AtTheBounds() const;
  // The largest input in each shape, and with each single number at other places in its range.
  std::vector<Recipe> InEveryShape() const;

  Recipe Random(Choices& choices) const;
  Recipe Changed(Recipe recipe, Choices& choices) const;

 private:
  bool Suits(Shape::Kind kind, int field) const;
  Shape AnyShape(int field, Choices& choices) const;
  // `base`, with the shape in each of `fields` that it suits.
  Recipe With(Recipe base, const Shape& shape, const std::vector<int>& fields) const;
  std::vector<int> FieldsOf(std::initializer_list<Role::Kind> kinds) const;

  Format format_;
  HashTables tables_;
  std::vector<Role> roles_;
  std::vector<std::vector<Shape>> of_examples_;  // By example, and then by field.
};

}  // namespace crosscheck::inputs
