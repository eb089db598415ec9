problem_format_version: 2025-09
type: interactive
name: Guess the number
limits:
  time_limit: 1
