// A script in the checktestdata language, which says exactly what a valid input holds.
#pragma once

#include <vector>

#include "base/status.h"
#include "ctd/value.h"

namespace crosscheck::ctd {

inline constexpr size_t kLargestScript = 1 << 20;

struct Expression {
  enum Kind {
    kConstant,
    kVariable,    // Its operands are the indices.
    kArithmetic,  // -x is 0 - x.
    kLength,
    // The rest are tests.
    kComparison,
    kNot,
    kAnd,
    kOr,
    kIsEof,
    kMatch,
    kUnique,
    kInArray,
  };

  bool is_test() const { return kind >= kComparison; }

  Kind kind = kConstant;
  std::string text;  // The operator, the name or the constant, as it is written.
  std::vector<Expression> operands;
  Value constant;
  size_t variable = 0;  // Each name has a number.
  int height = 1;
};

struct Command {
  enum Kind {
    kSpace,
    kNewline,
    kEof,
    kInt,
    kFloat,  // FLOATP has four arguments.
    kString,
    kRegex,
    kAssert,
    kSet,  // The arguments are a variable and its value, in turn.
    kUnset,
    kRepeat,
    kWhile,
    kIf,
  };
  enum Notation { kEither, kFixed, kScientific };

  Kind kind = kEof;
  std::vector<Expression> arguments;
  std::optional<Expression> target;  // Gets what was read, or the number of a loop's round.
  Notation notation = kEither;
  std::vector<Command> separator;  // At most one.
  std::vector<Command> body;
  std::vector<Command> otherwise;
  int line = 0;
  std::string text;  // Its start, printable.
};

struct Script {
  std::vector<Command> commands;  // The last is the EOF that every script implies.
  size_t variables = 0;
};

// An error starts with "LINE: ".
absl::StatusOr<Script> ParseScript(std::string_view text);

}  // namespace crosscheck::ctd
