#include "toolchain/syntax.h"

#include <algorithm>
#include <array>

namespace crosscheck::lexing {
namespace {

constexpr Syntax Native(std::string_view language) {
  return {.language = language,
          .has_preprocessor = true,
          .types_come_first = true,
          .wider_types = "int long~long short int float double int32_t int64_t uint32_t uint64_t",
          .wide_suffix = "LL",
          .huge = "(long long)1e18"};
}

constexpr Syntax Managed(std::string_view language) {
  return {.language = language,
          .quotes = R"(""" " ')",
          .types_come_first = true,
          .wider_types = "int long short int float double",
          .wide_suffix = "L",
          .huge = "(long)1e18"};
}

constexpr std::array kSyntaxes = {
    Native("cpp"),
    Native("c"),
    Managed("java"),
    Managed("csharp"),
    Syntax{.language = "python",
           .line_comments = "#",
           .block_comments = "",
           .quotes = R"(""" ''' " ')",
           .newline_ends_statement = true,
           .huge = "10**18"},
    Syntax{.language = "go",
           .quotes = "\" ' `",
           .raw_quotes = "`",
           .newline_ends_statement = true,
           .wider_types = "int32 int64 int16 int32 int8 int32 float32 float64",
           .huge = "1000000000000000000"},
    Syntax{.language = "rust",
           .comments_nest = true,
           .wider_types = "i32 i64 u32 u64 i16 i32 u16 u32 u8 u32 i8 i32 f32 f64",
           .huge = "1_000_000_000_000_000_000"},
    Syntax{.language = "javascript",
           .line_comments = "// #!",
           .quotes = "\" ' `",
           .newline_ends_statement = true,
           .wider_types = "Int32Array Float64Array Int16Array Int32Array Uint8Array Int32Array",
           .huge = "Infinity"},
    Syntax{.language = "pascal",
           .block_comments = "{ } (* *)",
           .comments_nest = true,
           .quotes = "'",
           .raw_quotes = "'",
           .ignores_case = true,
           .equal = "=",
           .unequal = "<>",
           .wider_types = "integer int64 longint int64 smallint longint word longint byte longint "
                          "single double",
           .huge = "1000000000000000000"},
    Syntax{.language = "kotlin",
           .comments_nest = true,
           .quotes = R"(""" " ')",
           .raw_quotes = R"(""")",
           .newline_ends_statement = true,
           .wider_types = "Int Long Float Double toInt toLong IntArray LongArray",
           .wide_suffix = "L",
           .huge = "1_000_000_000_000_000_000L"}};

constexpr Syntax kUnknown = {.line_comments = "// # --",
                             .block_comments = "/* */ (* *) {- -} =begin =end",
                             .quotes = R"(""" " ')",
                             .newline_ends_statement = true};

}  // namespace

const Syntax& SyntaxOf(std::string_view language) {
  const auto* found = std::ranges::find(kSyntaxes, language, &Syntax::language);
  return found != kSyntaxes.end() ? *found : kUnknown;
}

}  // namespace crosscheck::lexing
