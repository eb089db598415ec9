problem_format_version: 2025-09
name: Shopping
uuid: 6f1c1f0e-3d0b-4c55-9a55-7d1f0c2b8e41
limits:
  time_limit: 1
