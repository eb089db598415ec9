"""Precompiles the system's headers, which otherwise take two seconds in every file."""

load("@bazel_tools//tools/cpp:toolchain_utils.bzl", "find_cpp_toolchain", "use_cpp_toolchain")

# The rules_cc that comes with this Bazel does not export these yet.
# buildifier: disable=native-cc-common
# buildifier: disable=native-cc-info
def _precompiled_header(ctx):
    toolchain = find_cpp_toolchain(ctx)
    features = cc_common.configure_features(ctx = ctx, cc_toolchain = toolchain)
    output = ctx.actions.declare_file(ctx.label.name + ".pch")

    # It holds its own copy of each header, so an upgrade of the system cannot make it inconsistent.
    flags = ["-xc++-header", "-fpch-instantiate-templates", "-Xclang", "-fmodules-embed-all-files"]
    flags += ["--include=" + header for header in ctx.attr.headers]
    variables = cc_common.create_compile_variables(
        feature_configuration = features,
        cc_toolchain = toolchain,
        user_compile_flags = ctx.fragments.cpp.copts + ctx.fragments.cpp.cxxopts + ctx.attr.copts + flags,
        # An empty input. The path of a file of ours would be recorded as the sandbox had it.
        source_file = "-",
        output_file = output.path,
        use_pic = True,
    )
    ctx.actions.run(
        executable = cc_common.get_tool_for_action(feature_configuration = features, action_name = "c++-compile"),
        arguments = cc_common.get_memory_inefficient_command_line(feature_configuration = features, action_name = "c++-compile", variables = variables),
        inputs = toolchain.all_files,
        outputs = [output],
        mnemonic = "CppPrecompile",
    )
    return [CcInfo(compilation_context = cc_common.create_compilation_context(headers = depset([output])))]

precompiled_header = rule(
    implementation = _precompiled_header,
    attrs = {
        "copts": attr.string_list(doc = "Those of the targets that use it."),
        "headers": attr.string_list(),
        "_cc_toolchain": attr.label(default = "@bazel_tools//tools/cpp:current_cc_toolchain"),
    },
    fragments = ["cpp"],
    toolchains = use_cpp_toolchain(),
)
