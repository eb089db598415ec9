"""Macros for libFuzzer targets."""

load("@rules_cc//cc:defs.bzl", "cc_binary")
load("//bazel:defs.bzl", "INSTRUMENTED_COPTS", "SANITIZERS", "instrumented")

def fuzzer(name, deps, **kwargs):
    """Builds NAME_fuzzer from targets/NAME.cc."""
    cc_binary(
        name = name + "_fuzzer",
        srcs = ["targets/%s.cc" % name],
        copts = INSTRUMENTED_COPTS,
        linkopts = SANITIZERS + ["-fsanitize=fuzzer", "-fsanitize-link-c++-runtime"],
        deps = [":target_runtime"] + instrumented(deps),
        **kwargs
    )

def fuzz_target(name, deps, dictionary, runs = 10000):
    """A fuzzer, and NAME_fuzz_test, which replays its seeds and makes a short seeded run.

    Args:
      name: the target's name, as `crosscheck fuzz --list` prints it.
      deps: the libraries under test, without ".instrumented".
      dictionary: a libFuzzer dictionary.
      runs: the length of the seeded run.
    """
    fuzzer(name, deps)
    seeds = native.glob(["seeds/%s/*" % name])
    files = [":%s_fuzzer" % name, dictionary] + seeds
    native.sh_test(
        name = name + "_fuzz_test",
        size = "small",
        srcs = ["smoke_test.sh"],
        args = [name] + ["$(rootpath %s)" % file for file in files],
        env = {"RUNS": str(runs)},
        data = files + ["//corpus:inputs"],
    )
