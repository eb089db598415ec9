// What a script has stored while it runs.
#pragma once

#include <map>
#include <span>

#include "absl/container/flat_hash_map.h"
#include "absl/container/inlined_vector.h"
#include "ctd/value.h"

namespace crosscheck::ctd {

using Index = absl::InlinedVector<int64_t, 2>;

// All the values of one name. That of a plain variable has the empty index.
class Variable {
 public:
  // Null if it is not set. It lasts until the next change.
  const Value* Find(const Index& index) const;
  void Set(const Index& index, Value value);

  bool Holds(const Value& value);
  bool is_set() const { return plain_ || !items_.empty(); }
  // About how much memory it takes.
  size_t bytes() const { return bytes_; }

  // Whether all have the same indices, and no two indices the same tuple of values.
  static bool AreUnique(std::span<const Variable* const> variables);

 private:
  struct Less {
    bool operator()(const Value& a, const Value& b) const { return Compare(a, b) < 0; }
  };

  std::vector<Index> Indices() const;

  std::optional<Value> plain_;
  absl::flat_hash_map<Index, Value> items_;
  std::optional<std::map<Value, size_t, Less>> counts_;  // Kept from the first call of Holds on.
  size_t bytes_ = 0;
};

}  // namespace crosscheck::ctd
