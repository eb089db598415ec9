name: Rook Sacrifice
source: After Codeforces Gym 105819B
validator_flags: case_sensitive
limits:
  memory: 256
