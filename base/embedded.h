#pragma once

#include <span>
#include <string_view>

namespace crosscheck {

// A file built into the program by `embedded_files` in bazel/defs.bzl.
struct EmbeddedFile {
  std::string_view path;
  std::string_view text;
};

}  // namespace crosscheck
