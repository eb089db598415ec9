"""The catalogue of problems. Every per-problem target and list is derived from it."""

PROBLEMS = [
    "rook",
    "sacrifice",
    "queens",
]
