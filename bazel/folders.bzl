"""The order of the folders. Each may use only those before it, and visibility holds that."""

_ORDER = [
    "base",
    "results",
    "run/sandbox",
    "run",
    "toolchain",
    "intake",
    "task",
    "grading",
    "inputs",
    "statement",
    "ctd",
    "jury",
    "search",
    "packages",
    "packages/icpc",
    "packages/polygon",
    "packages/loose",
    "packages/any",
    "repair/edits",
    "repair",
    "contest",
    "audit",
    "chess/board",
    "chess/problems",
    "reference",
    "solvers",
    "chess/mistakes",
    "chess/proof",
    "corpus",
    "chess/harness",
    "props",
    "chess/task",
    "chess/export",
    "report",
    "fuzz",
    "chess/mutants",
    "bench",
    "cli",
    "cli/tests",
]

# These folders may use only the ones that are listed.
_MAY_USE = {
    "ctd": ["base", "inputs"],
    "inputs": ["base"],
    "reference": ["base", "chess/board", "chess/problems"],
    "repair/edits": ["base", "task", "toolchain"],
    "report": ["base", "results", "chess/board"],
    "solvers": ["base", "chess/board", "chess/problems"],
    "statement": ["base", "inputs"],
}

def later_folders(but = []):
    """The visibility of the calling folder's targets.

    Args:
      but: later folders that must not use the target.

    Returns:
      A list for `visibility`.
    """
    here = native.package_name()
    return [
        "//%s:__pkg__" % folder
        for folder in _ORDER[_ORDER.index(here) + 1:]
        if here in _MAY_USE.get(folder, [here]) and folder not in but
    ]
