name: Rook Moves
source: After Codeforces 1907A
validation: custom
limits:
  memory: 256
