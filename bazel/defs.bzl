"""The project's few build macros."""

load("@rules_cc//cc:defs.bzl", "cc_library", "cc_test")

SANITIZERS = [
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
]

# The toolchain's own -pie then goes unused.
STATIC_LINKOPTS = [
    "-static-pie",
    "-Wno-unused-command-line-argument",
]

INSTRUMENTED_COPTS = SANITIZERS + [
    "-fsanitize=fuzzer-no-link",
    # Tracing comparisons took 40% of the time, and no input here has a magic number to guess.
    "-fno-sanitize-coverage=trace-cmp",
    "-gline-tables-only",
    "-U_FORTIFY_SOURCE",
]

def instrumented(labels):
    """Maps each label to the twin that `fuzzed_library` made for it.

    Args:
      labels: libraries of this project, or of //third_party, which have no twin.

    Returns:
      The labels that a fuzz target links.
    """
    twins = []
    for label in labels:
        if label.startswith("//third_party"):
            twins.append(label)
        elif ":" in label:
            twins.append(label + ".instrumented")
        else:
            twins.append("%s:%s.instrumented" % (label, label.split("/")[-1]))
    return twins

def fuzzed_library(name, deps = [], copts = [], **kwargs):
    """A cc_library, and its twin NAME.instrumented with sanitizers and coverage feedback."""
    cc_library(name = name, deps = deps, copts = copts, **kwargs)
    cc_library(
        name = name + ".instrumented",
        deps = instrumented(deps),
        copts = copts + INSTRUMENTED_COPTS,
        tags = ["manual"],
        **kwargs
    )

def unit_test(name, deps, size = "small", **kwargs):
    """A GoogleTest program built from NAME.cc."""
    cc_test(
        name = name,
        srcs = [name + ".cc"],
        size = size,
        # A test's own code is never hot, and optimising it would double its compile time.
        copts = ["-O0", "-U_FORTIFY_SOURCE"],
        deps = deps + ["//base:testing", "//third_party:gtest_main"],
        **kwargs
    )

def embedded_files(name, function, srcs, prefix):
    """Generates NAME.cc, in which `function` returns `srcs` as EmbeddedFile values."""
    native.genrule(
        name = name,
        srcs = srcs,
        outs = [name + ".cc"],
        cmd = "$(location //bazel:embed.sh) %s %s $(SRCS) >$@" % (function, prefix),
        tools = ["//bazel:embed.sh"],
    )
