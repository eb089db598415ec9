problem_format_version: 2025-09
name: Best Stretch
uuid: 6f1c1a0e-52d4-4c4b-9a57-1f0d6f3f8a21
limits:
  time_limit: 1
  memory: 256
