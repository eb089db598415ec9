workspace(name = "crosscheck")

# Debian's bazel-rules-cc and bazel-skylib packages.
local_repository(
    name = "rules_cc",
    path = "/usr/share/bazel/rules/cc",
)

local_repository(
    name = "bazel_skylib",
    path = "/usr/share/bazel/tools/skylib",
)

local_repository(
    name = "rules_python",
    path = "third_party/rules_python",
)

load("//third_party:libraries.bzl", "system_libraries")

system_libraries()
