name: Rook Moves
source: After Codeforces 1907A
validation: custom
validator_flags: case_sensitive
limits:
  memory: 256
