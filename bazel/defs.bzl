"""The project's few build macros."""

load("@rules_cc//cc:defs.bzl", "cc_binary", "cc_library", "cc_test")
load(":folders.bzl", "later_folders")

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

# For code that never runs in a loop over tests. It compiles in two thirds of the time.
COLD_COPTS = ["-Oz"]

# The ways in which a joined file is built. Each has its own precompiled header.
COPTS = {
    "instrumented": INSTRUMENTED_COPTS,
    "plain": [],
    # A test's own code is never hot, and optimising it would double its compile time.
    "test": ["-O0", "-U_FORTIFY_SOURCE"],
}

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

def _joined(rule, name, srcs, build = "plain", deps = [], copts = [], **kwargs):
    files = [src for src in srcs if src.endswith(".cc")]
    native.genrule(
        name = name + ".joined",
        srcs = files,
        outs = [name + ".joined.cc"],
        cmd = "$(location //bazel:join.sh) $(SRCS) >$@",
        tools = ["//bazel:join.sh"],
        visibility = ["//visibility:private"],
    )
    joining = lambda yes, no: select({"//bazel:join_sources": yes, "//conditions:default": no})
    precompiled = ["-include-pch", "$(BINDIR)/bazel/%s.pch" % build, "-Xclang", "-fno-validate-pch"]
    rule(
        name = name,
        srcs = [src for src in srcs if src not in files] + joining([name + ".joined.cc"], files),
        copts = COPTS[build] + copts + joining(precompiled, []),
        deps = deps + joining(["//bazel:" + build], []),
        **kwargs
    )

def joined_library(name, **kwargs):
    """A cc_library whose files are compiled as one, so that their headers are parsed only once."""
    _joined(cc_library, name, linkstatic = True, **kwargs)

def joined_binary(name, **kwargs):
    """As `joined_library`, for a program."""
    _joined(cc_binary, name, **kwargs)

def fuzzed_library(name, deps = [], joined = False, **kwargs):
    """A library, and its twin NAME.instrumented with sanitizers and coverage feedback.

    Args:
      name: the library's.
      deps: libraries that have such twins too, or those of //third_party.
      joined: whether both are `joined_library`s.
      **kwargs: as for cc_library.
    """
    rule = joined_library if joined else cc_library
    rule(name = name, deps = deps, **kwargs)
    kwargs.update({"build": "instrumented"} if joined else {"copts": INSTRUMENTED_COPTS})
    rule(name = name + ".instrumented", deps = instrumented(deps), tags = ["manual"], **kwargs)

def folder_library(name, srcs = [], exclude = [], fuzzed = False, **kwargs):
    """Joins the folder's sources into a library that later folders may use.

    Args:
      name: the folder's.
      srcs: further sources.
      exclude: patterns for the files that belong to other targets.
      fuzzed: whether it is a `fuzzed_library`.
      **kwargs: as for cc_library.
    """
    kwargs.setdefault("visibility", later_folders())
    kwargs["srcs"] = native.glob(["*.cc"], exclude = exclude + ["*_test.cc"]) + srcs
    kwargs["hdrs"] = native.glob(["*.h"], exclude = exclude)
    if fuzzed:
        fuzzed_library(name = name, joined = True, **kwargs)
    else:
        joined_library(name = name, **kwargs)

def folder_test(name, deps, size = "medium", **kwargs):
    """One GoogleTest program with all of the folder's *_test.cc."""
    _joined(
        cc_test,
        name = name,
        srcs = native.glob(["*_test.cc"]),
        build = "test",
        size = size,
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
